package dev.objclab.objc.refs;

import dev.objclab.cpu.engine.flat.Bulk;
import dev.objclab.memory.Memory;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Pointer;
import dev.objclab.objc.abi.PoolPage;
import dev.objclab.objc.classes.ClassNames;
import dev.objclab.objc.support.Log;
import dev.objclab.objc.support.Option;
import dev.objclab.objc.support.Options;
import dev.objclab.objc.support.RuntimeHeap;
import dev.objclab.objc.support.ThreadData;
import dev.objclab.objc.support.Threads;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.Origin;
import dev.objclab.target.Feature;
import dev.objclab.target.Target;
import java.util.ArrayList;
import java.util.List;

/// The pages under the pools, and the entries on them. From objc4-818 on, an entry's top 16 bits
/// count further autoreleases of the same object.
@Origin("NSObject.mm")
public final class PoolPages {
  private static final int SMALLEST_PAGE = 4096;
  private static final long SCRIBBLE = 0xA3A3_A3A3_A3A3_A3A3L;
  private static final int COUNT_SHIFT = 48;
  private static final long MOST_RELEASES = 1 << 16;
  private static final int LOOK_BACK = 4;

  private final GuestProcess process;
  private final Memory memory;
  private final RuntimeHeap heap;
  private final Threads threads;
  private final Options options;
  private final int size;
  private final boolean coalesces;

  PoolPages(GuestProcess process) {
    this.process = process;
    memory = process.memory();
    heap = process.module(RuntimeHeap.class);
    threads = process.module(Threads.class);
    options = process.module(Options.class);
    coalesces = process.target().has(Feature.POOL_COALESCING);
    size = sizeOn(process.target());
  }

  public static int sizeOn(Target target) {
    return target.has(Feature.POOL_COALESCING) ? SMALLEST_PAGE : target.arch().pageSize();
  }

  /// What Apple keeps under a thread-local key, for the debugger's `hotPage()`.
  @Export("_objclab_hot_pool_page")
  long hotPage() {
    return threads.current().hotPage;
  }

  /// Every object that some thread's pools will release, once for each entry.
  public List<Id> pending() {
    var objects = new ArrayList<Id>();
    for (ThreadData thread : threads.all()) {
      if (!thread.returnedObject.isNil()) objects.add(thread.returnedObject);
      for (PoolPage page = cold(thread); !page.isNil(); page = page.child()) {
        for (long slot = page.begin(); slot < page.next(); slot += Long.BYTES) {
          if (memory.read64(slot) != 0) objects.add(objectIn(memory.read64(slot)));
        }
      }
    }
    return objects;
  }

  /// What this thread's pop of a pool would release first of all; nothing for a bad token.
  public List<Id> pendingIn(long token) {
    ThreadData thread = threads.current();
    var objects = new ArrayList<Id>();
    if (!thread.returnedObject.isNil()) objects.add(thread.returnedObject);
    for (PoolPage page = hot(thread); !page.isNil(); page = page.parent()) {
      for (long slot = page.next() - Long.BYTES; slot >= page.begin(); slot -= Long.BYTES) {
        if (slot == token) return objects;
        if (memory.peek64(slot) != 0) objects.add(objectIn(memory.peek64(slot)));
      }
    }
    return token == Pools.PLACEHOLDER ? objects : List.of();
  }

  /// The page that a thread is filling, or nil.
  PoolPage hot(ThreadData thread) {
    if (thread.hotPage == 0 || thread.hotPage == Pools.PLACEHOLDER) return new PoolPage(memory, 0);
    return containing(thread.hotPage);
  }

  /// A thread's first page, or nil.
  PoolPage cold(ThreadData thread) {
    PoolPage page = hot(thread);
    while (!page.isNil() && !page.parent().isNil()) page = page.parent();
    return page;
  }

  /// Pages are aligned to their size, so a token leads straight to its page.
  PoolPage containing(long slot) {
    var page = new PoolPage(memory, slot & -size);
    if (page.magic(0) != PoolPage.MAGIC_WORD) throw corrupted(page);
    return page;
  }

  PoolPage create(PoolPage parent) {
    var page = new PoolPage(memory, heap.memalign(size, size));
    page.initialize(threads.self(), parent);
    return page;
  }

  /// Frees a page, which may be nil, and those above it.
  void freeFrom(PoolPage first) {
    if (first.isNil()) return;
    if (!first.parent().isNil()) first.parent().setChild(0);
    var doomed = new ArrayList<PoolPage>();
    for (PoolPage page = first; !page.isNil(); page = page.child()) doomed.add(page);
    for (PoolPage page : doomed.reversed()) {
      page.destroy();
      heap.free(page.address());
    }
  }

  boolean isFull(PoolPage page) {
    return page.next() == page.address() + size;
  }

  boolean isHalfFull(PoolPage page) {
    return page.used() >= (page.address() + size - page.begin()) / Long.BYTES / 2;
  }

  /// Returns the slot.
  long append(PoolPage page, long entry) {
    long slot = page.next();
    memory.write64(slot, entry);
    page.setNext(slot + Long.BYTES);
    return slot;
  }

  /// Removes the top entry.
  long take(PoolPage page) {
    long slot = page.next() - Long.BYTES;
    long entry = memory.read64(slot);
    page.setNext(slot);
    memory.write64(slot, SCRIBBLE);
    return entry;
  }

  /// Of a page, in bytes.
  public int size() {
    return size;
  }

  public Id objectIn(long entry) {
    return new Id(coalesces ? entry & ((1L << COUNT_SHIFT) - 1) : entry);
  }

  public long releasesIn(long entry) {
    return coalesces ? (entry >>> COUNT_SHIFT) + 1 : 1;
  }

  /// If the object is among the newest entries of this pool, moves it to the top and counts it.
  boolean coalesce(PoolPage page, Id obj) {
    boolean topOnly = options.isOn(Option.DISABLE_AUTORELEASE_COALESCING_LRU);
    if (!coalesces || (topOnly && options.isOn(Option.DISABLE_AUTORELEASE_COALESCING)))
      return false;
    long top = page.next() - Long.BYTES;
    long lowest =
        topOnly
            ? Math.max(top, page.begin())
            : Math.max(top - (LOOK_BACK - 1) * Long.BYTES, page.begin() + Long.BYTES);
    for (long slot = top; slot >= lowest && memory.read64(slot) != 0; slot -= Long.BYTES) {
      long entry = memory.read64(slot);
      if (objectIn(entry).is(obj) && releasesIn(entry) < MOST_RELEASES) {
        Bulk.copy(memory, slot, slot + Long.BYTES, top - slot);
        memory.write64(top, entry + (1L << COUNT_SHIFT));
        return true;
      }
    }
    return false;
  }

  @Export("_objc_autoreleasePoolPrint")
  void print() {
    Log log = process.module(Log.class);
    ThreadData thread = threads.current();
    long pending = 0;
    for (PoolPage page = cold(thread); !page.isNil(); page = page.child()) pending += page.used();
    log.inform("##############");
    log.inform("AUTORELEASE POOLS for thread %s", Pointer.hex(threads.self()));
    log.inform("%d releases pending.", pending);
    if (thread.hotPage == Pools.PLACEHOLDER) {
      log.inform("[0x1]  ................  PAGE (placeholder)");
      log.inform("[0x1]  ################  POOL (placeholder)");
    }
    for (PoolPage page = cold(thread); !page.isNil(); page = page.child()) {
      log.inform(
          "[%s]  ................  PAGE %s %s %s",
          page.hex(),
          isFull(page) ? "(full)" : "",
          page.address() == thread.hotPage ? "(hot)" : "",
          page.parent().isNil() ? "(cold)" : "");
      for (long slot = page.begin(); slot < page.next(); slot += Long.BYTES) {
        log.inform("[%s]  %s", Pointer.hex(slot), describe(slot));
      }
    }
    log.inform("##############");
  }

  private String describe(long slot) {
    long entry = memory.read64(slot);
    if (entry == 0) return "################  POOL " + Pointer.hex(slot);
    Id obj = objectIn(entry);
    String name = process.module(ClassNames.class).getClassName(obj).text();
    String count = releasesIn(entry) > 1 ? "  autorelease count " + releasesIn(entry) : "";
    return "%16s  %s%s".formatted(obj.hex(), name, count);
  }

  private RuntimeException corrupted(PoolPage page) {
    return process
        .module(Log.class)
        .fatal(
            """
            autorelease pool page %s corrupted
              magic     0x%08x 0x%08x 0x%08x 0x%08x
              should be 0xa1a1a1a1 0x4f545541 0x454c4552 0x21455341
              pthread   %s
              should be %s
            """,
            page.hex(),
            page.magic(0),
            page.magic(1),
            page.magic(2),
            page.magic(3),
            Pointer.hex(page.thread()),
            Pointer.hex(threads.self()));
  }
}

package dev.objclab.foundation.collection.storage;

import dev.objclab.foundation.core.EnumerationState;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import java.util.List;

/// What the private dictionaries and sets share: open addressing over a prime number of slots, from
/// `hash % size` upwards.
@Origin(library = Library.CORE_FOUNDATION)
public final class HashTables extends FoundationModule {

  private static final String ENUMERATE = " " + EnumerationState.SELECTOR + "]";
  private static final int MOST_DELETED_IN_A_PROBE = 15;

  private final Kinds kinds = process.module(Kinds.class);

  public HashTables(GuestProcess process) {
    super(process);
  }

  @Export({
    "-[__NSDictionary0 count]",
    "-[__NSSingleEntryDictionaryI count]",
    "-[__NSDictionaryI count]",
    "-[NSConstantDictionary count]",
    "-[__NSDictionaryM count]",
    "-[__NSFrozenDictionaryM count]",
    "-[__NSSingleObjectSetI count]",
    "-[__NSSetI count]",
    "-[__NSFrozenSetM count]",
    "-[__NSSetM count]"
  })
  @CType("NSUInteger")
  long count(Id self, Sel cmd) {
    return switch (kinds.of(self)) {
      case INLINE_DICTIONARY, INLINE_SET -> memory.read32(Kinds.word(self, 0));
      case MUTABLE_DICTIONARY, MUTABLE_SET -> growing(self).count();
      default -> buckets(self).size();
    };
  }

  @Export({
    "-[__NSDictionary0 objectForKey:]",
    "-[__NSSingleEntryDictionaryI objectForKey:]",
    "-[__NSDictionaryI objectForKey:]",
    "-[__NSDictionaryM objectForKey:]",
    "-[__NSFrozenDictionaryM objectForKey:]",
    "-[__NSDictionaryI objectForKeyedSubscript:]",
    "-[__NSDictionaryM objectForKeyedSubscript:]",
    "-[__NSSingleObjectSetI member:]",
    "-[__NSSetI member:]",
    "-[__NSFrozenSetM member:]",
    "-[__NSSetM member:]"
  })
  Id lookUp(Id self, Sel cmd, Id key) {
    Kinds.Kind kind = kinds.of(self);
    Buckets buckets = buckets(self, kind);
    if (key.isNil() || buckets.size() == 0) {
      return Id.NIL;
    }
    int index = find(buckets, key, buckets.isHashed() ? hash(key) : 0);
    if (kind.grows()) {
      process.scheduler().mayLoseTurn();
    }
    return index < 0 ? Id.NIL : buckets.value(index);
  }

  /// The compiler has sorted the keys, which are all strings.
  @Export("-[NSConstantDictionary objectForKey:]")
  Id search(Id self, Sel cmd, Id key) {
    if (key.isNil() || !isKindOf(key, "NSString")) {
      return Id.NIL;
    }
    Buckets buckets = buckets(self);
    String wanted = text(key);
    int low = 0;
    int high = buckets.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (text(buckets.key(middle)).compareTo(wanted) < 0) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < buckets.size() && text(buckets.key(low)).equals(wanted)
        ? buckets.value(low)
        : Id.NIL;
  }

  @Export({
    "-[__NSDictionary0" + ENUMERATE,
    "-[__NSSingleEntryDictionaryI" + ENUMERATE,
    "-[__NSDictionaryI" + ENUMERATE,
    "-[NSConstantDictionary" + ENUMERATE,
    "-[__NSDictionaryM" + ENUMERATE,
    "-[__NSFrozenDictionaryM" + ENUMERATE,
    "-[__NSSingleObjectSetI" + ENUMERATE,
    "-[__NSSetI" + ENUMERATE,
    "-[__NSFrozenSetM" + ENUMERATE,
    "-[__NSSetM" + ENUMERATE
  })
  @CType("NSUInteger")
  long enumerate(
      Id self, Sel cmd, EnumerationState state, @CType("id *") long buffer, long capacity) {
    Buckets buckets = buckets(self);
    long count = 0;
    long index = state.position();
    for (; index >= 0 && index < buckets.size() && count < capacity; index++) {
      if (buckets.isUsed((int) index)) {
        memory.write64(buffer + count++ * Long.BYTES, buckets.key((int) index).address());
      }
    }
    if (isGrowing(self)) {
      state.advance(index, buffer, growing(self).stateField());
    } else {
      state.advance(index, buffer);
    }
    return count;
  }

  @Export({
    "-[__NSDictionary0 keyEnumerator]",
    "-[__NSSingleEntryDictionaryI keyEnumerator]",
    "-[__NSDictionaryI keyEnumerator]",
    "-[NSConstantDictionary keyEnumerator]",
    "-[__NSDictionaryM keyEnumerator]",
    "-[__NSFrozenDictionaryM keyEnumerator]",
    "-[__NSSingleObjectSetI objectEnumerator]",
    "-[__NSSetI objectEnumerator]",
    "-[__NSFrozenSetM objectEnumerator]",
    "-[__NSSetM objectEnumerator]"
  })
  Id enumerator(Id self, Sel cmd, HostCall call) {
    return convenience(call, classNamed("__NSFastEnumerationEnumerator"), "initWithObject:", self);
  }

  @Export({
    "-[__NSDictionary0 copyWithZone:]",
    "-[__NSSingleEntryDictionaryI copyWithZone:]",
    "-[__NSDictionaryI copyWithZone:]",
    "-[NSConstantDictionary copyWithZone:]",
    "-[__NSFrozenDictionaryM copyWithZone:]",
    "-[__NSSingleObjectSetI copyWithZone:]",
    "-[__NSFrozenSetM copyWithZone:]",
    "-[__NSSetI copyWithZone:]"
  })
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return retain(self);
  }

  @Export({"-[__NSDictionaryM removeAllObjects]", "-[__NSSetM removeAllObjects]"})
  void removeAll(Id self, Sel cmd) {
    GrowingTable table = changing(self);
    List<Id> owned = table.buckets().owned();
    process.scheduler().mayLoseTurn();
    memory.fill(table.buffer(), table.bufferSize(), 0);
    table.addToCount((int) -table.count());
    releaseAll(owned);
  }

  @Export({
    "-[__NSSingleEntryDictionaryI dealloc]",
    "-[__NSDictionaryI dealloc]",
    "-[__NSFrozenDictionaryM dealloc]",
    "-[__NSSingleObjectSetI dealloc]",
    "-[__NSSetI dealloc]",
    "-[__NSFrozenSetM dealloc]"
  })
  void dealloc(Id self, Sel cmd) {
    if (!isGrowing(self)) {
      releaseAll(buckets(self).owned());
    } else if (growing(self).sharing().leave(malloc())) {
      releaseAll(buckets(self).owned());
      malloc().free(growing(self).buffer());
    }
    sendSuper(self, isKindOf(self, "NSSet") ? "__NSSetI" : "__NSDictionaryI", "dealloc");
  }

  /// How many slots a table of CoreFoundation's has once it has grown to hold so many entries.
  public static int slotsFor(int count) {
    return Buckets.sizeOf(Buckets.sizeIndexFor(count));
  }

  /// An `__NSDictionaryI` or `__NSSetI`, with the slots inside it. Of equal keys the first stays.
  Id createInline(String className, int wordsPerSlot, List<Id> keys, List<Id> values) {
    int sizeIndex = Buckets.sizeIndexFor(keys.size());
    Id table = instantiate(className, (long) Buckets.sizeOf(sizeIndex) * wordsPerSlot * Long.BYTES);
    long head = Kinds.word(table, 0);
    memory.write64(head, (long) sizeIndex << Buckets.SIZE_INDEX_SHIFT);
    Buckets buckets = buckets(table);
    for (int i = 0; i < keys.size(); i++) {
      long hash = hash(keys.get(i));
      if (find(buckets, keys.get(i), hash) < 0) {
        store(buckets, buckets.freeSlot(hash), keys.get(i), values.get(i));
        memory.write64(head, memory.read64(head) + 1);
      }
    }
    return table;
  }

  Id createGrowing(String className, long capacity, List<Id> keys, List<Id> values) {
    Id table = instantiate(className, 0);
    growing(table).allocate(Buckets.sizeIndexFor(capacity), malloc());
    for (int i = 0; i < keys.size(); i++) {
      put(table, keys.get(i), values.get(i), /* replacing= */ false);
    }
    return table;
  }

  /// A copy that shares the buffer of a growing table.
  Id share(Id collection, String className) {
    Id copy = instantiate(className, 0);
    growing(collection).shareWith(growing(copy), malloc());
    return copy;
  }

  /// A dictionary copies its key; a set has none but its object.
  void store(Buckets buckets, int index, Id key, Id value) {
    Id kept = buckets.values() == 0 ? value : sendId(key, "copyWithZone:", 0);
    buckets.set(index, kept, retain(value));
  }

  /// Returns the slot of the key.
  int put(Id collection, Id key, Id value, boolean replacing) {
    GrowingTable table = changing(collection);
    long hash = hash(key);
    int index = find(table.buckets(), key, hash);
    if (index < 0) return add(table, key, value, hash);
    if (replacing) {
      Buckets buckets = table.buckets();
      Id old = buckets.value(index);
      process.scheduler().mayLoseTurn();
      buckets.set(index, buckets.key(index), retain(value));
      release(old);
    }
    return index;
  }

  private int add(GrowingTable table, Id key, Id value, long hash) {
    int sizeIndex = Buckets.sizeIndexFor(table.count() + 1, table.sizeIndex());
    if (sizeIndex != table.sizeIndex()
        || table.buckets().deletedOnTheWay(hash) > MOST_DELETED_IN_A_PROBE) {
      rehash(table, sizeIndex);
    }
    Buckets buckets = table.buckets();
    int index = buckets.freeSlot(hash);
    process.scheduler().mayLoseTurn();
    store(buckets, index, key, value);
    table.addToCount(1);
    return index;
  }

  void remove(Id collection, Id key) {
    GrowingTable table = changing(collection);
    Buckets buckets = table.buckets();
    int index = find(buckets, key, hash(key));
    if (index < 0) {
      return;
    }
    Id storedKey = buckets.key(index);
    Id value = buckets.value(index);
    process.scheduler().mayLoseTurn();
    buckets.set(index, Buckets.DELETED, Id.NIL);
    // Marks before an empty slot lead nowhere.
    for (int i = index;
        buckets.key(i).is(Buckets.DELETED) && buckets.key((i + 1) % buckets.size()).isNil();
        i = Math.floorMod(i - 1, buckets.size())) {
      buckets.set(i, Id.NIL, Id.NIL);
    }
    table.addToCount(-1);
    release(storedKey);
    if (table.hasValues()) {
      release(value);
    }
  }

  Buckets buckets(Id collection) {
    return buckets(collection, kinds.of(collection));
  }

  private Buckets buckets(Id collection, Kinds.Kind kind) {
    long first = Kinds.word(collection, 0);
    long second = Kinds.word(collection, 1);
    return switch (kind) {
      case SINGLE_DICTIONARY -> new Buckets(memory, first, second, 0, 1, false);
      case SINGLE_SET -> new Buckets(memory, first, 0, 0, 1, false);
      case INLINE_DICTIONARY ->
          new Buckets(memory, second, second + Long.BYTES, 2 * Long.BYTES, inlineSize(first), true);
      case INLINE_SET -> new Buckets(memory, second, 0, Long.BYTES, inlineSize(first), true);
      case CONSTANT_DICTIONARY -> {
        long keys = memory.read64(Kinds.word(collection, 2));
        long values = memory.read64(Kinds.word(collection, 3));
        yield new Buckets(memory, keys, values, Long.BYTES, memory.read32(second), false);
      }
      case MUTABLE_DICTIONARY, MUTABLE_SET -> growing(collection, kind).buckets();
      default -> new Buckets(memory, 0, 0, 0, 0, false);
    };
  }

  GrowingTable growing(Id collection) {
    return growing(collection, kinds.of(collection));
  }

  private GrowingTable growing(Id collection, Kinds.Kind kind) {
    process.sync().uses(collection.address());
    return new GrowingTable(memory, collection.address(), kind != Kinds.Kind.MUTABLE_SET);
  }

  private boolean isGrowing(Id collection) {
    return kinds.of(collection).grows();
  }

  private int inlineSize(long head) {
    return Buckets.sizeOf((int) (memory.read64(head) >>> Buckets.SIZE_INDEX_SHIFT));
  }

  private GrowingTable changing(Id collection) {
    process.sync().changes(collection.address());
    GrowingTable table = growing(collection);
    table.noteMutation();
    if (!table.sharing().leave(malloc())) {
      long shared = table.buffer();
      table.allocate(table.sizeIndex(), malloc());
      memory.copy(table.buffer(), shared, table.bufferSize());
      table.buckets().owned().forEach(this::retain);
    }
    return table;
  }

  private void rehash(GrowingTable table, int sizeIndex) {
    Buckets old = table.buckets();
    process.scheduler().mayLoseTurn();
    table.allocate(sizeIndex, malloc());
    Buckets fresh = table.buckets();
    for (int i = 0; i < old.size(); i++) {
      if (old.isUsed(i)) {
        process.scheduler().mayLoseTurn();
        fresh.set(fresh.freeSlot(hash(old.key(i))), old.key(i), old.value(i));
      }
    }
    malloc().free(old.keys());
  }

  private long hash(Id key) {
    return send(key, "hash");
  }

  /// The slot of a key, or -1.
  private int find(Buckets buckets, Id key, long hash) {
    for (int left = buckets.size(), index = buckets.home(hash);
        left > 0;
        left--, index = buckets.after(index)) {
      Id stored = buckets.key(index);
      if (stored.isNil()) break;
      if (!stored.is(Buckets.DELETED) && areEqual(stored, key)) return index;
    }
    return -1;
  }
}

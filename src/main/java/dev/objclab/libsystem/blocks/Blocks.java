package dev.objclab.libsystem.blocks;

import dev.objclab.cpu.engine.flat.Bulk;
import dev.objclab.libsystem.malloc.Malloc;
import dev.objclab.memory.Memory;
import dev.objclab.process.Calls;
import dev.objclab.process.Events;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.events.Channel;
import dev.objclab.process.events.MovedToHeap;
import dev.objclab.process.events.Released;
import dev.objclab.process.events.Retained;
import dev.objclab.process.events.Using;
import dev.objclab.process.events.Using.Use;
import dev.objclab.process.frames.Frame;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.Origin;

/// Copies, releases and calls blocks. libobjc supplies the classes, and counts captured objects.
@Origin("runtime.cpp")
public final class Blocks {
  private static final int FIELD_IS_OBJECT = 3;
  private static final int FIELD_IS_BLOCK = 7;
  private static final int FIELD_IS_BYREF = 8;
  private static final int FIELD_IS_WEAK = 16;

  private final GuestProcess process;
  private final Memory memory;
  private final Calls calls;
  private final Channel<MovedToHeap> movedToHeap;
  private final Channel<Using> using;
  private final Channel<Retained> retained;
  private final Channel<Released> released;
  private final Malloc malloc;

  Blocks(GuestProcess process) {
    this.process = process;
    memory = process.memory();
    calls = process.calls();
    movedToHeap = Events.of(process, MovedToHeap.class);
    using = Events.of(process, Using.class);
    retained = Events.of(process, Retained.class);
    released = Events.of(process, Released.class);
    malloc = process.module(Malloc.class);
  }

  /// Calls a block whose arguments are integers and pointers, and returns x0 or rax.
  public long invoke(long block, long... arguments) {
    long[] all = new long[arguments.length + 1];
    all[0] = block;
    for (int i = 0; i < arguments.length; i++) {
      all[i + 1] = arguments[i];
    }
    return process.call(BlockLiteral.INVOKE.read(memory, block), all);
  }

  @Export("_Block_copy")
  public long copy(long address) {
    try (Frame frame = calls.enter("void *_Block_copy(const void *arg)", address)) {
      frame.local("Block_layout *aBlock", address);
      var block = new BlockLiteral(memory, address);
      if (address == 0 || frame.decides("blockCopy.isGlobal", block.isGlobal())) {
        return frame.returns(address);
      }
      if (frame.decides("blockCopy.isOnHeap", block.isOnHeap())) {
        CountedFlags count = block.count();
        retain(address, count);
        frame.notes("blockCopy.counted", count.explain());
        return frame.returns(address);
      }
      long size = block.size();
      var copy = new BlockLiteral(memory, malloc.malloc(size));
      Bulk.copy(memory, copy.address(), address, size);
      copy.count().begin(1);
      if (movedToHeap.isHeard()) movedToHeap.raise(new MovedToHeap(copy.address(), false));
      frame.notes("blockCopy.moved", size, address, copy.address());
      frame.local("Block_layout *result", copy.address());
      if (frame.decides("blockCopy.hasHelper", block.copyHelper() != 0)) {
        process.call(block.copyHelper(), copy.address(), address);
      }
      BlockLiteral.ISA.write(
          memory, copy.address(), process.exports().addressOf("_NSConcreteMallocBlock"));
      frame.notes("blockCopy.isaWritten");
      return frame.returns(copy.address());
    }
  }

  @Export("_Block_release")
  public void release(long address) {
    try (Frame frame = calls.enter("void _Block_release(const void *arg)", address)) {
      if (using.isHeard()) using.raise(new Using(address, Use.RELEASE, 0));
      frame.local("Block_layout *aBlock", address);
      var block = new BlockLiteral(memory, address);
      if (address == 0
          || !frame.decides("blockRelease.isOnHeap", !block.isGlobal() && block.isOnHeap())) {
        return;
      }
      CountedFlags count = block.count();
      if (frame.decides("blockRelease.wasLast", release(address, count), count.explain())) {
        if (frame.decides("blockRelease.hasHelper", block.disposeHelper() != 0)) {
          process.call(block.disposeHelper(), address);
        }
        callRuntime("objc_destructInstance", address);
        malloc.free(address);
      }
    }
  }

  @Export("_Block_tryRetain")
  public boolean tryRetain(long block) {
    if (isDeallocating(block)) {
      return false;
    }
    retain(block, new BlockLiteral(memory, block).count());
    return true;
  }

  @Export("_Block_isDeallocating")
  public boolean isDeallocating(long block) {
    return new BlockLiteral(memory, block).count().isDeallocating();
  }

  @Export("_Block_signature")
  long signature(long block) {
    return new BlockLiteral(memory, block).signature();
  }

  @Export("_Block_has_signature")
  boolean hasSignature(long block) {
    return signature(block) != 0;
  }

  @Export("_Block_use_stret")
  boolean usesStret(long block) {
    return new BlockLiteral(memory, block).usesStret();
  }

  @Export("Block_size")
  long size(long block) {
    return new BlockLiteral(memory, block).size();
  }

  /// What a copy helper calls for each capture. What a `__block` variable holds is not retained.
  @Export("_Block_object_assign")
  void objectAssign(long destination, long object, int flags) {
    try (Frame frame =
        calls.enter(
            "void _Block_object_assign(void *destArg, const void *object, int flags)",
            destination,
            object,
            flags)) {
      frame.local("const void **dest", destination);
      long value = object;
      switch (flags) {
        case FIELD_IS_OBJECT -> {
          frame.notes("blockAssign.object", object);
          callRuntime("objc_retain", object);
        }
        case FIELD_IS_BLOCK -> {
          frame.notes("blockAssign.block");
          value = copy(object);
        }
        case FIELD_IS_BYREF, FIELD_IS_BYREF | FIELD_IS_WEAK ->
            value = copyByref(new Byref(memory, object));
        default -> frame.notes("blockAssign.unretained", object);
      }
      memory.write64(destination, value);
    }
  }

  @Export("_Block_object_dispose")
  void objectDispose(long object, int flags) {
    try (Frame frame =
        calls.enter("void _Block_object_dispose(const void *object, int flags)", object, flags)) {
      switch (flags) {
        case FIELD_IS_OBJECT -> {
          frame.notes("blockDispose.object", object);
          callRuntime("objc_release", object);
        }
        case FIELD_IS_BLOCK -> release(object);
        case FIELD_IS_BYREF, FIELD_IS_BYREF | FIELD_IS_WEAK ->
            releaseByref(new Byref(memory, object));
        default -> {}
      }
    }
  }

  private long copyByref(Byref source) {
    try (Frame frame =
        calls.enter("Block_byref *_Block_byref_copy(const void *arg)", source.address())) {
      frame.local("Block_byref *src", source.address());
      Byref current = source.current();
      if (frame.decides("byrefCopy.isOnHeap", current.isOnHeap(), current.address())) {
        CountedFlags count = current.count();
        count.retain();
        frame.notes("byrefCopy.counted", count.explain());
        return frame.returns(current.address());
      }
      long size = Byref.SIZE.read(memory, source.address());
      var copy = new Byref(memory, malloc.malloc(size));
      frame.local("Block_byref *copy", copy.address());
      Bulk.copy(
          memory,
          copy.address(),
          source.address(),
          source.hasHelpers() ? source.variableOffset() : size);
      Byref.ISA.write(memory, copy.address(), 0);
      copy.count().begin(2);
      if (movedToHeap.isHeard()) movedToHeap.raise(new MovedToHeap(copy.address(), true));
      frame.notes("byrefCopy.moved", size, copy.address());
      Byref.FORWARDING.write(memory, copy.address(), copy.address());
      Byref.FORWARDING.write(memory, source.address(), copy.address());
      frame.notes("byrefCopy.forwarded", source.address(), copy.address());
      if (frame.decides("byrefCopy.hasHelper", source.hasHelpers())) {
        process.call(source.keepHelper(), copy.address(), source.address());
      }
      return frame.returns(copy.address());
    }
  }

  private void releaseByref(Byref given) {
    try (Frame frame = calls.enter("void _Block_byref_release(const void *arg)", given.address())) {
      Byref variable = given.current();
      frame.local("Block_byref *byref", variable.address());
      if (!frame.decides("byrefRelease.isOnHeap", variable.isOnHeap(), variable.address())) return;
      CountedFlags count = variable.count();
      process.sync().release(variable.address());
      if (frame.decides(
          "byrefRelease.wasLast", count.release(), variable.address(), count.explain())) {
        process.sync().acquire(variable.address());
        if (variable.hasHelpers()) {
          process.call(variable.destroyHelper(), variable.address());
        }
        malloc.free(variable.address());
      }
    }
  }

  private void retain(long block, CountedFlags count) {
    count.retain();
    if (retained.isHeard()) retained.raise(new Retained(block, count.explain()));
  }

  private boolean release(long block, CountedFlags count) {
    boolean last = count.release();
    if (released.isHeard()) released.raise(new Released(block, count.explain()));
    return last;
  }

  private void callRuntime(String function, long object) {
    process.call(process.exports().addressOf(function), object);
  }
}

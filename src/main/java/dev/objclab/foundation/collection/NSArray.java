package dev.objclab.foundation.collection;

import dev.objclab.foundation.collection.storage.Bounds;
import dev.objclab.foundation.core.EnumerationState;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Range;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/// `NSArray`, on top of `count` and `objectAtIndex:`.
@Origin(library = Library.CORE_FOUNDATION)
@ExportClass(
    name = "NSArray",
    protocols = {"NSCopying", "NSMutableCopying", "NSSecureCoding", "NSFastEnumeration"})
public final class NSArray extends FoundationModule {
  private static final int REVERSE = 2;

  public NSArray(GuestProcess process) {
    super(process);
  }

  @Export("-[NSArray initWithArray:copyItems:]")
  Id initCopying(Id self, Sel cmd, Id array, boolean copyItems) {
    List<Id> objects = containers().elements(array);
    objects.replaceAll(object -> copyItems ? sendId(object, "copyWithZone:", 0) : retain(object));
    Id result = containers().initialize(self, objects);
    releaseAll(objects);
    return result;
  }

  @Export("-[NSArray objectAtIndexedSubscript:]")
  Id objectAt(Id self, Sel cmd, @CType("NSUInteger") long index) {
    return sendId(self, "objectAtIndex:", index);
  }

  @Export("-[NSArray firstObject]")
  Id first(Id self, Sel cmd) {
    return send(self, "count") == 0 ? Id.NIL : objectAt(self, cmd, 0);
  }

  @Export("-[NSArray lastObject]")
  Id last(Id self, Sel cmd) {
    long count = send(self, "count");
    return count == 0 ? Id.NIL : objectAt(self, cmd, count - 1);
  }

  @Export("-[NSArray " + EnumerationState.SELECTOR + "]")
  @CType("NSUInteger")
  long enumerate(
      Id self, Sel cmd, EnumerationState state, @CType("id *") long buffer, long capacity) {
    long start = state.position();
    long count = Math.clamp(send(self, "count") - start, 0, capacity);
    for (long i = 0; i < count; i++) {
      memory.write64(buffer + i * Long.BYTES, objectAt(self, cmd, start + i).address());
    }
    state.advance(start + count, buffer);
    return count;
  }

  @Export("-[NSArray containsObject:]")
  boolean contains(Id self, Sel cmd, Id object) {
    return indexOf(self, cmd, object) != NOT_FOUND;
  }

  @Export("-[NSArray indexOfObject:]")
  @CType("NSUInteger")
  long indexOf(Id self, Sel cmd, Id object) {
    return object.isNil() ? NOT_FOUND : firstIndex(self, element -> areEqual(object, element));
  }

  @Export("-[NSArray indexOfObjectIdenticalTo:]")
  @CType("NSUInteger")
  long indexOfIdentical(Id self, Sel cmd, Id object) {
    return firstIndex(self, object::is);
  }

  @Export("-[NSArray indexOfObjectPassingTest:]")
  @CType("NSUInteger")
  long indexPassing(Id self, Sel cmd, Id test) {
    return visit(self, cmd, test, /* reverse= */ false, /* searching= */ true);
  }

  @Export("-[NSArray enumerateObjectsUsingBlock:]")
  void enumerateUsing(Id self, Sel cmd, Id block) {
    enumerateWith(self, cmd, 0, block);
  }

  @Export("-[NSArray enumerateObjectsWithOptions:usingBlock:]")
  void enumerateWith(Id self, Sel cmd, @CType("NSUInteger") long options, Id block) {
    visit(self, cmd, block, (options & REVERSE) != 0, /* searching= */ false);
  }

  @Export({"-[NSArray isEqual:]", "-[NSArray isEqualToArray:]"})
  boolean isEqual(Id self, Sel cmd, Id other) {
    if (!isKindOf(other, "NSArray") || send(self, "count") != send(other, "count")) {
      return false;
    }
    List<Id> ours = containers().elements(self);
    List<Id> theirs = containers().elements(other);
    for (int i = 0; i < Math.min(ours.size(), theirs.size()); i++) {
      if (!areEqual(ours.get(i), theirs.get(i))) {
        return false;
      }
    }
    return true;
  }

  @Export("-[NSArray subarrayWithRange:]")
  Id subarray(Id self, Sel cmd, Range range) {
    process
        .module(Bounds.class)
        .requireRange("-[NSArray subarrayWithRange:]", range, send(self, "count"));
    var objects = new ArrayList<Id>();
    for (long i = range.location(); i < range.end(); i++) {
      objects.add(objectAt(self, cmd, i));
    }
    return containers().array(objects);
  }

  @Export("-[NSArray sortedArrayUsingSelector:]")
  Id sortedBySelector(Id self, Sel cmd, Sel comparator) {
    return containers()
        .array(MergeSort.sorted(containers().elements(self), (a, b) -> send(a, comparator, b)));
  }

  @Export("-[NSArray sortedArrayUsingComparator:]")
  Id sortedByBlock(Id self, Sel cmd, Id comparator) {
    return containers()
        .array(
            MergeSort.sorted(containers().elements(self), (a, b) -> callBlock(comparator, a, b)));
  }

  @Export("-[NSArray componentsJoinedByString:]")
  Id joined(Id self, Sel cmd, Id separator) {
    var parts = new ArrayList<String>();
    for (Id object : containers().elements(self)) {
      parts.add(text(sendId(object, "description")));
    }
    return string(String.join(text(separator), parts));
  }

  @Export("-[NSArray objectEnumerator]")
  Id enumerator(Id self, Sel cmd, HostCall call) {
    return convenience(call, classNamed("__NSFastEnumerationEnumerator"), "initWithObject:", self);
  }

  @Export("-[NSArray reverseObjectEnumerator]")
  Id reverseEnumerator(Id self, Sel cmd, HostCall call) {
    return convenience(call, classNamed("__NSArrayReverseEnumerator"), "initWithObject:", self);
  }

  @Export("-[NSArray sortedArrayUsingFunction:context:]")
  Id sortedByFunction(
      Id self, Sel cmd, @CType("void *") long function, @CType("void *") long context) {
    return containers()
        .array(
            MergeSort.sorted(
                containers().elements(self),
                (a, b) -> process.call(function, a.address(), b.address(), context)));
  }

  private long firstIndex(Id array, Predicate<Id> test) {
    long count = send(array, "count");
    for (long i = 0; i < count; i++) {
      if (test.test(sendId(array, "objectAtIndex:", i))) {
        return i;
      }
    }
    return NOT_FOUND;
  }

  private long callOut(Id block, Object... arguments) {
    try (var _ = process.calls().enter("void __NSARRAY_IS_CALLING_OUT_TO_A_BLOCK__()")) {
      return callBlockInPool(block, arguments);
    }
  }

  /// The count is asked for in each round, because a block may remove objects.
  private long visit(Id array, Sel cmd, Id block, boolean reverse, boolean searching) {
    if (block.isNil()) {
      throw raise()
          .invalidArgument("*** -[NSArray " + runtime.name(cmd) + "]: block cannot be nil");
    }
    long count = send(array, "count");
    try (var stop = containers().zeroed(1)) {
      for (long i = 0; i < count && memory.read8(stop.address()) == 0; i++) {
        long index = reverse ? count - 1 - i : i;
        if (index < send(array, "count")
            && isYes(callOut(block, objectAt(array, cmd, index), index, stop))
            && searching) {
          return index;
        }
      }
    }
    return NOT_FOUND;
  }
}

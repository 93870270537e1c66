package dev.objclab.foundation.collection.storage;

import dev.objclab.foundation.core.EnumerationState;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Range;
import dev.objclab.libsystem.malloc.Malloc;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.Scheduler;
import dev.objclab.process.frames.Frame;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import java.util.ArrayList;
import java.util.List;

/// `__NSArrayM`, and the frozen copy that shares its buffer.
@Origin(library = Library.CORE_FOUNDATION)
@ExportClass(
    name = "__NSArrayM",
    superclass = "NSMutableArray",
    ivars = {"cow ^v", MutableArrays.STORAGE})
@ExportClass(
    name = "__NSFrozenArrayM",
    superclass = "NSArray",
    ivars = {"cow ^v", MutableArrays.STORAGE})
public final class MutableArrays extends FoundationModule {
  static final String STORAGE = "storage {?=\"list\"^@\"offset\"I\"size\"I\"muts\"I\"used\"I}";

  /// A copy of so few objects is an ordinary array.
  private static final int MOST_UNSHARED = 5;

  /// The same, once the buffer has been shared with another copy.
  private static final int MOST_UNSHARED_AGAIN = 3;

  private final Bounds bounds = process.module(Bounds.class);

  private final Scheduler scheduler = process.scheduler();

  public MutableArrays(GuestProcess process) {
    super(process);
  }

  Id create(List<Id> objects) {
    Id array = instantiate("__NSArrayM", 0);
    Deque deque = deque(array);
    deque.noteMutation(); // The count of changes begins at 1.
    Malloc malloc = malloc();
    for (int i = 0; i < objects.size(); i++) {
      deque.insert(i, retain(objects.get(i)), malloc, scheduler);
    }
    return array;
  }

  /// Removes the objects at ascending indexes from any mutable array. Ours close all gaps in one
  /// pass.
  public void removeAll(Id array, List<Long> indexes) {
    if (indexes.size() < 2 || !className(array).equals("__NSArrayM")) {
      indexes.reversed().forEach(index -> send(array, "removeObjectAtIndex:", index));
      return;
    }
    Deque deque = changing(array);
    var removed = new ArrayList<Id>();
    for (long i = indexes.getFirst(); i < deque.count(); i++) {
      if (removed.size() < indexes.size() && indexes.get(removed.size()) == i) {
        removed.add(deque.get(i));
      } else {
        deque.set(i - removed.size(), deque.get(i));
      }
    }
    removed.forEach(_ -> deque.remove(Math.max(deque.count() - 1, 0), scheduler));
    deque.shrink(malloc());
    releaseAll(removed.reversed());
  }

  @Export({"-[__NSArrayM count]", "-[__NSFrozenArrayM count]"})
  @CType("NSUInteger")
  long count(Id self, Sel cmd) {
    return deque(self).count();
  }

  @Export({
    "-[__NSArrayM objectAtIndex:]",
    "-[__NSArrayM objectAtIndexedSubscript:]",
    "-[__NSFrozenArrayM objectAtIndex:]",
    "-[__NSFrozenArrayM objectAtIndexedSubscript:]"
  })
  Id objectAt(Id self, Sel cmd, @CType("NSUInteger") long index) {
    bounds.requireIndex(self, cmd, index, deque(self).count());
    scheduler.mayLoseTurn();
    return deque(self).get(index);
  }

  @Export({
    "-[__NSArrayM " + EnumerationState.SELECTOR + "]",
    "-[__NSFrozenArrayM " + EnumerationState.SELECTOR + "]"
  })
  @CType("NSUInteger")
  long enumerate(
      Id self, Sel cmd, EnumerationState state, @CType("id *") long buffer, long capacity) {
    Deque deque = deque(self);
    long index = state.position();
    if (Long.compareUnsigned(index, deque.count()) >= 0) {
      return 0;
    }
    // After the last batch nothing more is given, so a change in the last round goes unnoticed.
    long count = deque.runLength(index);
    state.advance(
        index + count == deque.count() ? -1 : index + count,
        deque.slot(index),
        deque.mutationsAddress());
    return count;
  }

  /// A message, so that swizzling `insertObject:atIndex:` guards both.
  @Export("-[__NSArrayM addObject:]")
  void add(Id self, Sel cmd, Id object) {
    process.sync().changes(self.address());
    send(self, "insertObject:atIndex:", object, deque(self).count());
  }

  @Export("-[__NSArrayM insertObject:atIndex:]")
  void insert(Id self, Sel cmd, Id object, @CType("NSUInteger") long index) {
    requireObject(self, cmd, object);
    if (index != deque(self).count()) {
      bounds.requireIndex(self, cmd, index, deque(self).count());
    }
    retain(object);
    changing(self).insert(index, object, malloc(), scheduler);
  }

  @Export("-[__NSArrayM removeObjectAtIndex:]")
  void remove(Id self, Sel cmd, @CType("NSUInteger") long index) {
    if (Long.compareUnsigned(index, deque(self).count()) >= 0) {
      bounds.requireRange(
          methodName(self, "removeObjectsInRange:"), new Range(index, 1), deque(self).count());
    }
    Deque deque = changing(self);
    Id removed = deque.remove(index, scheduler);
    deque.shrink(malloc());
    release(removed);
  }

  @Export("-[__NSArrayM removeLastObject]")
  void removeLast(Id self, Sel cmd) {
    if (deque(self).count() != 0) {
      remove(self, cmd, deque(self).count() - 1);
    }
  }

  @Export("-[__NSArrayM removeAllObjects]")
  void removeAll(Id self, Sel cmd) {
    Deque deque = changing(self);
    List<Id> objects = deque.objects();
    scheduler.mayLoseTurn();
    deque.clear(malloc());
    releaseAll(objects);
  }

  @Export("-[__NSArrayM replaceObjectAtIndex:withObject:]")
  void replace(Id self, Sel cmd, @CType("NSUInteger") long index, Id object) {
    requireObject(self, cmd, object);
    Id old = objectAt(self, cmd, index);
    retain(object);
    scheduler.mayLoseTurn();
    changing(self).set(index, object);
    release(old);
  }

  @Export("-[__NSArrayM setObject:atIndexedSubscript:]")
  void setAtSubscript(Id self, Sel cmd, Id object, @CType("NSUInteger") long index) {
    if (index == deque(self).count()) {
      insert(self, cmd, object, index);
    } else {
      replace(self, cmd, index, object);
    }
  }

  @Export("-[__NSArrayM copyWithZone:]")
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    if (deque(self).count()
        <= (deque(self).sharing().isShared() ? MOST_UNSHARED_AGAIN : MOST_UNSHARED)) {
      return process.module(ImmutableArrays.class).create(deque(self).objects());
    }
    return share(self, "__NSFrozenArrayM");
  }

  @Export({"-[__NSArrayM mutableCopyWithZone:]", "-[__NSFrozenArrayM mutableCopyWithZone:]"})
  Id mutableCopy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return share(self, "__NSArrayM");
  }

  @Export({"-[__NSArrayM dealloc]", "-[__NSFrozenArrayM dealloc]"})
  void dealloc(Id self, Sel cmd) {
    Deque deque = deque(self);
    if (deque.sharing().leave(malloc())) {
      releaseObjects(deque);
      malloc().free(deque.list());
    }
    sendSuper(self, "__NSFrozenArrayM", "dealloc");
  }

  private void releaseObjects(Deque deque) {
    try (Frame _ = process.calls().enter("void __RELEASE_OBJECTS_IN_THE_ARRAY__()")) {
      releaseAll(deque.objects());
    }
  }

  private Id share(Id array, String className) {
    Id copy = instantiate(className, 0);
    deque(array).shareWith(deque(copy), malloc());
    return copy;
  }

  private void requireObject(Id self, Sel cmd, Id object) {
    if (object.isNil()) {
      throw raise().invalidArgument(self, cmd, "object cannot be nil");
    }
  }

  private Deque changing(Id array) {
    process.sync().changes(array.address());
    Deque deque = deque(array);
    deque.noteMutation();
    if (!deque.sharing().leave(malloc())) {
      deque.moveTo(deque.count(), malloc());
      deque.objects().forEach(this::retain);
    }
    return deque;
  }

  private Deque deque(Id array) {
    process.sync().uses(array.address());
    return new Deque(memory, array.address());
  }
}

package dev.objclab.foundation.collection;

import dev.objclab.foundation.collection.storage.Bounds;
import dev.objclab.foundation.collection.storage.MutableArrays;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Range;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongBiFunction;
import java.util.stream.LongStream;

/// `NSMutableArray`, on top of inserting, removing and replacing one object.
@Origin(library = Library.CORE_FOUNDATION)
@ExportClass(name = "NSMutableArray", superclass = "NSArray")
public final class NSMutableArray extends FoundationModule {
  private static final String REPLACE = "replaceObjectAtIndex:withObject:";

  public NSMutableArray(GuestProcess process) {
    super(process);
  }

  @Export("-[NSMutableArray addObject:]")
  void add(Id self, Sel cmd, Id object) {
    send(self, "insertObject:atIndex:", object, send(self, "count"));
  }

  @Export("-[NSMutableArray removeLastObject]")
  void removeLast(Id self, Sel cmd) {
    long count = send(self, "count");
    if (count != 0) {
      send(self, "removeObjectAtIndex:", count - 1);
    }
  }

  @Export("-[NSMutableArray setObject:atIndexedSubscript:]")
  void setAtSubscript(Id self, Sel cmd, Id object, @CType("NSUInteger") long index) {
    if (index == send(self, "count")) {
      send(self, "insertObject:atIndex:", object, index);
    } else {
      send(self, REPLACE, index, object);
    }
  }

  @Export("-[NSMutableArray setArray:]")
  void setArray(Id self, Sel cmd, Id other) {
    if (!other.is(self)) {
      retain(other);
      send(self, "removeAllObjects");
      send(self, "addObjectsFromArray:", other);
      release(other);
    }
  }

  @Export("-[NSMutableArray exchangeObjectAtIndex:withObjectAtIndex:]")
  void exchange(
      Id self, Sel cmd, @CType("NSUInteger") long first, @CType("NSUInteger") long second) {
    Bounds bounds = process.module(Bounds.class);
    bounds.requireIndex(self, cmd, first, send(self, "count"));
    bounds.requireIndex(self, cmd, second, send(self, "count"));
    Id held = retain(sendId(self, "objectAtIndex:", first));
    send(self, REPLACE, first, sendId(self, "objectAtIndex:", second));
    send(self, REPLACE, second, held);
    release(held);
  }

  @Export("-[NSMutableArray removeObject:]")
  void remove(Id self, Sel cmd, Id object) {
    retain(object);
    removeWhere(self, element -> areEqual(object, element));
    release(object);
  }

  @Export("-[NSMutableArray removeObjectIdenticalTo:]")
  void removeIdentical(Id self, Sel cmd, Id object) {
    removeWhere(self, object::is);
  }

  @Export("-[NSMutableArray removeObjectsInRange:]")
  void removeRange(Id self, Sel cmd, Range range) {
    process.module(Bounds.class).requireRange(methodName(self, cmd), range, send(self, "count"));
    process
        .module(MutableArrays.class)
        .removeAll(self, LongStream.range(range.location(), range.end()).boxed().toList());
  }

  @Export("-[NSMutableArray removeAllObjects]")
  void removeAll(Id self, Sel cmd) {
    removeRange(self, cmd, new Range(0, send(self, "count")));
  }

  @Export("-[NSMutableArray sortUsingSelector:]")
  void sortBySelector(Id self, Sel cmd, Sel comparator) {
    sort(self, (a, b) -> send(a, comparator, b));
  }

  @Export("-[NSMutableArray sortUsingComparator:]")
  void sortByBlock(Id self, Sel cmd, Id comparator) {
    sort(self, (a, b) -> callBlock(comparator, a, b));
  }

  @Export("-[NSMutableArray removeObjectsInArray:]")
  void removeListed(Id self, Sel cmd, Id array) {
    Id unwanted = containers().initialize(alloc(classNamed("NSSet")), containers().elements(array));
    removeWhere(self, element -> sendBool(unwanted, "containsObject:", element));
    release(unwanted);
  }

  @Export("-[NSMutableArray replaceObjectsInRange:withObjectsFromArray:]")
  void replaceRange(Id self, Sel cmd, Range range, Id array) {
    List<Id> objects = containers().elements(array);
    objects.forEach(this::retain);
    removeRange(self, cmd, range);
    for (int i = 0; i < objects.size(); i++) {
      send(self, "insertObject:atIndex:", objects.get(i), range.location() + i);
    }
    releaseAll(objects);
  }

  private void sort(Id array, ToLongBiFunction<Id, Id> comparator) {
    List<Id> sorted = MergeSort.sorted(containers().elements(array), comparator);
    sorted.forEach(this::retain);
    for (int i = 0; i < sorted.size(); i++) {
      send(array, REPLACE, i, sorted.get(i));
    }
    releaseAll(sorted);
  }

  private void removeWhere(Id array, Predicate<Id> test) {
    var doomed = new ArrayList<Long>();
    for (long i = 0, count = send(array, "count"); i < count; i++) {
      if (test.test(sendId(array, "objectAtIndex:", i))) {
        doomed.add(i);
      }
    }
    process.module(MutableArrays.class).removeAll(array, doomed);
  }
}

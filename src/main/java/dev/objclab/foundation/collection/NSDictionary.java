package dev.objclab.foundation.collection;

import dev.objclab.foundation.core.Containers;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import dev.objclab.process.host.VarArgs;
import dev.objclab.process.host.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongBiFunction;

/// `NSDictionary` and `NSMutableDictionary`, on top of their primitives.
@Origin(library = Library.CORE_FOUNDATION)
@ExportClass(
    name = "NSDictionary",
    protocols = {"NSCopying", "NSMutableCopying", "NSSecureCoding", "NSFastEnumeration"})
@ExportClass(name = "NSMutableDictionary", superclass = "NSDictionary")
public final class NSDictionary extends FoundationModule {
  private static final int FIRST_KEYS = 32;

  public NSDictionary(GuestProcess process) {
    super(process);
  }

  @Export("+[NSDictionary dictionary]")
  Id empty(ObjcClass self, Sel cmd, HostCall call) {
    return withBuffers(self, cmd, 0, 0, 0, call);
  }

  @Export("+[NSDictionary dictionaryWithObject:forKey:]")
  Id withEntry(ObjcClass self, Sel cmd, Id object, Id key, HostCall call) {
    return handOver(call, containers().initialize(alloc(self), List.of(key), List.of(object)));
  }

  @Export("+[NSDictionary dictionaryWithObjects:forKeys:]")
  Id withArrays(ObjcClass self, Sel cmd, Id objects, Id keys, HostCall call) {
    return convenience(call, self, "initWithObjects:forKeys:", objects, keys);
  }

  @Export("+[NSDictionary dictionaryWithObjects:forKeys:count:]")
  Id withBuffers(
      ObjcClass self,
      Sel cmd,
      @CType("const id *") long objects,
      @CType("const id *") long keys,
      @CType("NSUInteger") long count,
      HostCall call) {
    return convenience(call, self, "initWithObjects:forKeys:count:", objects, keys, count);
  }

  @Export("+[NSDictionary dictionaryWithObjectsAndKeys:]")
  Id withPairs(ObjcClass self, Sel cmd, Id first, VarArgs rest) {
    return autorelease(initWithPairs(alloc(self), cmd, first, rest));
  }

  @Export("+[NSDictionary dictionaryWithDictionary:]")
  Id withDictionary(ObjcClass self, Sel cmd, Id other, HostCall call) {
    return convenience(call, self, "initWithDictionary:", other);
  }

  @Export("-[NSDictionary initWithObjects:forKeys:]")
  Id initWithArrays(Id self, Sel cmd, Id objectArray, Id keyArray) {
    List<Id> objects = containers().elements(objectArray);
    List<Id> keys = containers().elements(keyArray);
    if (objects.size() != keys.size()) {
      throw raise()
          .invalidArgument(
              "*** -[NSDictionary initWithObjects:forKeys:]: count of objects ("
                  + objects.size()
                  + ") differs from count of keys ("
                  + keys.size()
                  + ")");
    }
    return containers().initialize(self, keys, objects);
  }

  @Export("-[NSDictionary initWithObjectsAndKeys:]")
  Id initWithPairs(Id self, Sel cmd, Id first, VarArgs rest) {
    List<Id> pairs = Containers.untilNil(first, rest);
    if (pairs.size() % 2 != 0) {
      throw raise()
          .invalidArgument(
              methodName(self, cmd)
                  + ": second object of each pair must be non-nil.  Or, did you forget to"
                  + " nil-terminate your parameter list?");
    }
    var objects = new ArrayList<Id>();
    var keys = new ArrayList<Id>();
    for (int i = 0; i < pairs.size(); i++) {
      (i % 2 == 0 ? objects : keys).add(pairs.get(i));
    }
    return containers().initialize(self, keys, objects);
  }

  @Export("-[NSDictionary initWithDictionary:]")
  Id initWithDictionary(Id self, Sel cmd, Id other) {
    return initCopying(self, cmd, other, /* copyItems= */ false);
  }

  @Export("-[NSDictionary initWithDictionary:copyItems:]")
  Id initCopying(Id self, Sel cmd, Id other, boolean copyItems) {
    List<Id> keys = containers().elements(other);
    List<Id> values = containers().values(other, keys);
    values.replaceAll(value -> copyItems ? sendId(value, "copyWithZone:", 0) : retain(value));
    Id result = containers().initialize(self, keys, values);
    releaseAll(values);
    return result;
  }

  @Export("-[NSMutableDictionary initWithObjects:forKeys:count:]")
  Id initBySetting(
      Id self,
      Sel cmd,
      @CType("const id *") long objects,
      @CType("const id *") long keys,
      @CType("NSUInteger") long count) {
    Id dictionary = sendId(self, "initWithCapacity:", count);
    setAll(dictionary, containers().read(keys, count), containers().read(objects, count));
    return dictionary;
  }

  @Export("-[NSDictionary copyWithZone:]")
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return initWithDictionary(alloc(classNamed("NSDictionary")), cmd, self);
  }

  @Export("-[NSDictionary mutableCopyWithZone:]")
  Id mutableCopy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return initWithDictionary(alloc(classNamed("NSMutableDictionary")), cmd, self);
  }

  @Export("-[NSDictionary objectForKeyedSubscript:]")
  Id objectFor(Id self, Sel cmd, Id key) {
    return sendId(self, "objectForKey:", key);
  }

  @Export("-[NSDictionary allKeys]")
  Id allKeys(Id self, Sel cmd) {
    return containers().array(containers().elements(self));
  }

  @Export("-[NSDictionary allValues]")
  Id allValues(Id self, Sel cmd) {
    return containers().array(containers().values(self, containers().elements(self)));
  }

  @Export("-[NSDictionary allKeysForObject:]")
  Id keysFor(Id self, Sel cmd, Id object) {
    List<Id> keys = containers().elements(self);
    keys.removeIf(key -> !areEqual(object, objectFor(self, cmd, key)));
    return containers().array(keys);
  }

  @Export({"-[NSDictionary isEqual:]", "-[NSDictionary isEqualToDictionary:]"})
  boolean isEqual(Id self, Sel cmd, Id other) {
    return isKindOf(other, "NSDictionary")
        && send(self, "count") == send(other, "count")
        && containers().elements(self).stream()
            .allMatch(key -> areEqual(objectFor(other, cmd, key), objectFor(self, cmd, key)));
  }

  @Export("-[NSDictionary objectEnumerator]")
  Id enumerator(Id self, Sel cmd, HostCall call) {
    return convenience(call, classNamed("__NSDictionaryObjectEnumerator"), "initWithObject:", self);
  }

  private void callOut(Id block, Object... arguments) {
    try (var _ = process.calls().enter("void __NSDICTIONARY_IS_CALLING_OUT_TO_A_BLOCK__()")) {
      callBlockInPool(block, arguments);
    }
  }

  /// A block may change entries, so the keys are taken beforehand: at first only a few, in case it
  /// stops.
  @Export("-[NSDictionary enumerateKeysAndObjectsUsingBlock:]")
  void enumerateUsing(Id self, Sel cmd, Id block) {
    var first = new ArrayList<Id>();
    containers().forEachWhile(self, key -> first.add(key) && first.size() < FIRST_KEYS);
    first.forEach(this::retain);
    try (var stop = containers().zeroed(1)) {
      callOutFor(self, cmd, first, block, stop);
      if (first.size() == FIRST_KEYS && memory.read8(stop.address()) == 0) {
        List<Id> rest = containers().elements(self);
        rest.removeAll(Set.copyOf(first));
        rest.forEach(this::retain);
        callOutFor(self, cmd, rest, block, stop);
        releaseAll(rest);
      }
    }
    releaseAll(first);
  }

  private void callOutFor(Id dictionary, Sel cmd, List<Id> keys, Id block, Word stop) {
    for (int i = 0; i < keys.size() && memory.read8(stop.address()) == 0; i++) {
      Id value = objectFor(dictionary, cmd, keys.get(i));
      if (!value.isNil()) {
        callOut(block, keys.get(i), value, stop);
      }
    }
  }

  @Export("-[NSMutableDictionary setObject:forKeyedSubscript:]")
  void setAtSubscript(Id self, Sel cmd, Id object, Id key) {
    if (object.isNil()) {
      send(self, "removeObjectForKey:", key);
    } else {
      send(self, "setObject:forKey:", object, key);
    }
  }

  @Export("-[NSMutableDictionary addEntriesFromDictionary:]")
  void addEntries(Id self, Sel cmd, Id other) {
    List<Id> keys = containers().elements(other);
    setAll(self, keys, containers().values(other, keys));
  }

  @Export("-[NSMutableDictionary setDictionary:]")
  void setDictionary(Id self, Sel cmd, Id other) {
    Id entries = sendId(other, "copy");
    send(self, "removeAllObjects");
    addEntries(self, cmd, entries);
    release(entries);
  }

  @Export("-[NSMutableDictionary removeObjectsForKeys:]")
  void removeForKeys(Id self, Sel cmd, Id keys) {
    for (Id key : containers().elements(keys)) {
      send(self, "removeObjectForKey:", key);
    }
  }

  @Export("-[NSMutableDictionary removeAllObjects]")
  void removeAll(Id self, Sel cmd) {
    removeForKeys(self, cmd, allKeys(self, cmd));
  }

  @Export("-[NSDictionary keysSortedByValueUsingSelector:]")
  Id keysBySelector(Id self, Sel cmd, Sel comparator) {
    return keysByValue(self, cmd, (a, b) -> send(a, comparator, b));
  }

  @Export("-[NSDictionary keysSortedByValueUsingComparator:]")
  Id keysByBlock(Id self, Sel cmd, Id comparator) {
    return keysByValue(self, cmd, (a, b) -> callBlock(comparator, a, b));
  }

  /// Entries have no order to reverse, and one thread is a valid way to be concurrent.
  @Export("-[NSDictionary enumerateKeysAndObjectsWithOptions:usingBlock:]")
  void enumerateWith(Id self, Sel cmd, @CType("NSUInteger") long options, Id block) {
    enumerateUsing(self, cmd, block);
  }

  private Id keysByValue(Id dictionary, Sel cmd, ToLongBiFunction<Id, Id> comparator) {
    return containers()
        .array(
            MergeSort.sorted(
                containers().elements(dictionary),
                (a, b) ->
                    comparator.applyAsLong(
                        objectFor(dictionary, cmd, a), objectFor(dictionary, cmd, b))));
  }

  private void setAll(Id dictionary, List<Id> keys, List<Id> values) {
    for (int i = 0; i < keys.size(); i++) {
      send(dictionary, "setObject:forKey:", values.get(i), keys.get(i));
    }
  }
}

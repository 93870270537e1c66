package dev.objclab.foundation.collection;

import dev.objclab.foundation.core.Containers;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import dev.objclab.process.host.VarArgs;
import java.util.List;

/// What arrays and sets do alike.
@Origin(library = Library.CORE_FOUNDATION)
public final class ObjectCollections extends FoundationModule {
  public ObjectCollections(GuestProcess process) {
    super(process);
  }

  @Export({"+[NSArray array]", "+[NSSet set]"})
  Id empty(ObjcClass self, Sel cmd, HostCall call) {
    return handOver(call, create(self, List.of()));
  }

  @Export({"+[NSArray arrayWithObject:]", "+[NSSet setWithObject:]"})
  Id withObject(ObjcClass self, Sel cmd, Id object, HostCall call) {
    return handOver(call, create(self, List.of(object)));
  }

  @Export({"+[NSArray arrayWithObjects:]", "+[NSSet setWithObjects:]"})
  Id withObjects(ObjcClass self, Sel cmd, Id first, VarArgs rest) {
    return autorelease(create(self, Containers.untilNil(first, rest)));
  }

  @Export({"+[NSArray arrayWithObjects:count:]", "+[NSSet setWithObjects:count:]"})
  Id withBuffer(
      ObjcClass self,
      Sel cmd,
      @CType("const id *") long objects,
      @CType("NSUInteger") long count,
      HostCall call) {
    return convenience(call, self, "initWithObjects:count:", objects, count);
  }

  @Export({"+[NSArray arrayWithArray:]", "+[NSSet setWithArray:]", "+[NSSet setWithSet:]"})
  Id withCollection(ObjcClass self, Sel cmd, Id collection, HostCall call) {
    return handOver(call, create(self, containers().elements(collection)));
  }

  @Export({
    "+[NSMutableArray arrayWithCapacity:]",
    "+[NSMutableSet setWithCapacity:]",
    "+[NSMutableDictionary dictionaryWithCapacity:]"
  })
  Id withCapacity(ObjcClass self, Sel cmd, @CType("NSUInteger") long capacity, HostCall call) {
    return convenience(call, self, "initWithCapacity:", capacity);
  }

  @Export({"-[NSArray initWithObjects:]", "-[NSSet initWithObjects:]"})
  Id initWithObjects(Id self, Sel cmd, Id first, VarArgs rest) {
    return containers().initialize(self, Containers.untilNil(first, rest));
  }

  @Export({"-[NSArray initWithArray:]", "-[NSSet initWithArray:]", "-[NSSet initWithSet:]"})
  Id initWithCollection(Id self, Sel cmd, Id collection) {
    return containers().initialize(self, containers().elements(collection));
  }

  @Export({"-[NSMutableArray initWithObjects:count:]", "-[NSMutableSet initWithObjects:count:]"})
  Id initByAdding(
      Id self, Sel cmd, @CType("const id *") long objects, @CType("NSUInteger") long count) {
    Id collection = sendId(self, "initWithCapacity:", count);
    addAll(collection, containers().read(objects, count));
    return collection;
  }

  @Export({
    "-[NSMutableArray addObjectsFromArray:]",
    "-[NSMutableSet addObjectsFromArray:]",
    "-[NSMutableSet unionSet:]"
  })
  void addObjects(Id self, Sel cmd, Id collection) {
    addAll(self, containers().elements(collection));
  }

  @Export("-[NSMutableSet minusSet:]")
  void removeObjects(Id self, Sel cmd, Id collection) {
    List<Id> objects = containers().elements(collection);
    objects.forEach(this::retain);
    for (Id object : objects) {
      send(self, "removeObject:", object);
    }
    releaseAll(objects);
  }

  @Export({"-[NSArray arrayByAddingObject:]", "-[NSSet setByAddingObject:]"})
  Id adding(Id self, Sel cmd, Id object) {
    if (object.isNil()) {
      throw raise()
          .invalidArgument(
              "*** -[" + cluster(self) + " " + runtime.name(cmd) + "]: object cannot be nil");
    }
    return joined(self, List.of(object));
  }

  @Export({
    "-[NSArray arrayByAddingObjectsFromArray:]",
    "-[NSSet setByAddingObjectsFromSet:]",
    "-[NSSet setByAddingObjectsFromArray:]"
  })
  Id addingAll(Id self, Sel cmd, Id collection) {
    return joined(self, containers().elements(collection));
  }

  @Export({"-[NSArray copyWithZone:]", "-[NSSet copyWithZone:]"})
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return initWithCollection(alloc(classNamed(cluster(self))), cmd, self);
  }

  @Export({"-[NSArray mutableCopyWithZone:]", "-[NSSet mutableCopyWithZone:]"})
  Id mutableCopy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    String mutable = isKindOf(self, "NSArray") ? "NSMutableArray" : "NSMutableSet";
    return initWithCollection(alloc(classNamed(mutable)), cmd, self);
  }

  @Export({"-[NSArray hash]", "-[NSSet hash]", "-[NSDictionary hash]"})
  @CType("NSUInteger")
  long hash(Id self, Sel cmd) {
    return send(self, "count");
  }

  @Export({"-[NSArray makeObjectsPerformSelector:]", "-[NSSet makeObjectsPerformSelector:]"})
  void makePerform(Id self, Sel cmd, Sel selector) {
    makePerformWith(self, cmd, selector, Id.NIL);
  }

  @Export({
    "-[NSArray makeObjectsPerformSelector:withObject:]",
    "-[NSSet makeObjectsPerformSelector:withObject:]"
  })
  void makePerformWith(Id self, Sel cmd, Sel selector, Id argument) {
    for (Id object : containers().elements(self)) {
      send(object, selector, argument);
    }
  }

  @Export("-[NSArray initWithObject:]")
  Id initWithObject(Id self, Sel cmd, Id object) {
    return containers().initialize(self, List.of(object));
  }

  @Export("-[NSSet initWithSet:copyItems:]")
  Id initCopying(Id self, Sel cmd, Id set, boolean copyItems) {
    return process.module(NSArray.class).initCopying(self, cmd, set, copyItems);
  }

  private String cluster(Id collection) {
    return isKindOf(collection, "NSArray") ? "NSArray" : "NSSet";
  }

  private Id create(ObjcClass cls, List<Id> objects) {
    return containers().initialize(alloc(cls), objects);
  }

  private Id joined(Id collection, List<Id> more) {
    List<Id> objects = containers().elements(collection);
    objects.addAll(more);
    return containers().collection(cluster(collection), objects);
  }

  private void addAll(Id collection, List<Id> objects) {
    for (Id object : objects) {
      send(collection, "addObject:", object);
    }
  }
}

package dev.objclab.foundation.keyvalue;

import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.value.Numbers;
import dev.objclab.foundation.value.Numeric;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.Events;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.events.ObserverMissed;
import dev.objclab.process.frames.Frame;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.Library;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Telling observers of a change: before it if they ask, and after it.
public final class Announcements extends FoundationModule {
  /// An observance between `willChange` and `didChange`, with the values that it wants and that are
  /// known beforehand. It has retained both.
  private record Pending(Observance observance, Id old, Id added) {}

  private static final List<String> CHANGE_KEYS =
      List.of("kind", "indexes", "old", "new", "notificationIsPrior");

  private final Map<Observance.Trigger, ArrayDeque<List<Pending>>> pending = new HashMap<>();
  private final Observing observing = process.module(Observing.class);

  public Announcements(GuestProcess process) {
    super(process);
  }

  void tellInitial(Observance observance) {
    tell(
        observance, Change.WHOLE, Id.NIL, newValue(observance, Change.WHOLE), /* isPrior= */ false);
  }

  @Export("-[NSObject(NSKeyValueObserverNotification) willChangeValueForKey:]")
  void willChangeValue(Id self, Sel cmd, Id key) {
    begin(self, key, Change.WHOLE);
  }

  @Export("-[NSObject(NSKeyValueObserverNotification) didChangeValueForKey:]")
  void didChangeValue(Id self, Sel cmd, Id key) {
    end(self, key, Change.WHOLE);
  }

  @Export("-[NSObject(NSKeyValueObserverNotification) willChange:valuesAtIndexes:forKey:]")
  void willChangeArray(Id self, Sel cmd, @CType("NSUInteger") long kind, Id indexes, Id key) {
    begin(self, key, Change.ofArray(kind, indexes));
  }

  @Export("-[NSObject(NSKeyValueObserverNotification) didChange:valuesAtIndexes:forKey:]")
  void didChangeArray(Id self, Sel cmd, @CType("NSUInteger") long kind, Id indexes, Id key) {
    end(self, key, Change.ofArray(kind, indexes));
  }

  @Export(
      "-[NSObject(NSKeyValueObserverNotification)"
          + " willChangeValueForKey:withSetMutation:usingObjects:]")
  void willChangeSet(Id self, Sel cmd, Id key, @CType("NSUInteger") long mutation, Id objects) {
    begin(self, key, Change.ofSet(mutation, objects));
  }

  @Export(
      "-[NSObject(NSKeyValueObserverNotification)"
          + " didChangeValueForKey:withSetMutation:usingObjects:]")
  void didChangeSet(Id self, Sel cmd, Id key, @CType("NSUInteger") long mutation, Id objects) {
    end(self, key, Change.ofSet(mutation, objects));
  }

  void begin(Id object, Id key, Change whole) {
    if (observing.observancesOf(object).isEmpty()) {
      return;
    }
    try (Frame frame =
        process
            .calls()
            .stand(
                Library.FOUNDATION,
                "void NSKeyValueWillChange(id object, NSString *key)",
                object,
                key)) {
      var trigger = new Observance.Trigger(object, text(key));
      var changes = new ArrayList<Pending>();
      for (Observance observance : List.copyOf(observing.observancesOf(object))) {
        if (observance.triggers.contains(trigger)) {
          Change change = seenBy(observance, trigger, whole);
          frame.decides(
              "kvoWillChange.wantsOld", observance.wants(Observance.OLD), observance.observer);
          Id old = retain(oldValue(observance, change));
          changes.add(new Pending(observance, old, retain(addedMembers(observance, change))));
          if (frame.decides("kvoWillChange.wantsPrior", observance.wants(Observance.PRIOR))) {
            tell(observance, change, old, Id.NIL, /* isPrior= */ true);
          }
        }
      }
      if (frame.decides("kvoWillChange.isObserved", !changes.isEmpty(), trigger.key())) {
        pending.computeIfAbsent(trigger, _ -> new ArrayDeque<>()).push(changes);
      }
    }
  }

  /// Does nothing without a `willChange` before it. The newest observer hears first.
  void end(Id object, Id key, Change whole) {
    if (pending.isEmpty() && observing.observancesOf(object).isEmpty()) {
      return;
    }
    try (Frame frame =
        process
            .calls()
            .stand(
                Library.FOUNDATION,
                "void NSKeyValueDidChange(id object, NSString *key)",
                object,
                key)) {
      var trigger = new Observance.Trigger(object, text(key));
      ArrayDeque<List<Pending>> open = pending.get(trigger);
      frame.decides("kvoDidChange.isPending", open != null, trigger.key());
      if (open == null) {
        return;
      }
      List<Pending> changes = open.pop();
      if (open.isEmpty()) {
        pending.remove(trigger);
      }
      if (changes.size() > 1) frame.notes("kvoDidChange.newestFirst", changes.size());
      for (Pending each : changes.reversed()) {
        if (!each.observance().isRemoved) {
          finish(frame, each, seenBy(each.observance(), trigger, whole));
        }
        release(each.old());
        release(each.added());
      }
    }
  }

  private void finish(Frame frame, Pending begun, Change change) {
    Observance observance = begun.observance();
    if (text(observance.keyPath).indexOf('.') >= 0 || observance.triggers.size() > 1) {
      observing.rewire(frame, observance);
    }
    frame.decides("kvoDidChange.wantsNew", wantsNew(observance, change), observance.observer);
    tell(
        observance,
        change,
        begun.old(),
        change.mutation() != 0 ? begun.added() : newValue(observance, change),
        /* isPrior= */ false);
  }

  /// To a key that merely depends on a collection, a change inside that collection is a setting.
  private Change seenBy(Observance observance, Observance.Trigger trigger, Change change) {
    boolean keeps =
        change.isWhole() || ("." + text(observance.keyPath)).endsWith("." + trigger.key());
    return keeps ? change : Change.WHOLE;
  }

  private Id oldValue(Observance observance, Change change) {
    if (!observance.wants(Observance.OLD) || change.kind() == Change.INSERTION) {
      return Id.NIL;
    }
    if (change.mutation() == 0) {
      return value(observance, change);
    }
    return members(current(observance), change.objects(), change.mutation() == Change.MINUS);
  }

  private Id addedMembers(Observance observance, Change change) {
    return change.mutation() != 0 && wantsNew(observance, change)
        ? members(change.objects(), current(observance), /* inOther= */ false)
        : Id.NIL;
  }

  private Id newValue(Observance observance, Change change) {
    return wantsNew(observance, change) ? value(observance, change) : Id.NIL;
  }

  private static boolean wantsNew(Observance observance, Change change) {
    return observance.wants(Observance.NEW) && change.kind() != Change.REMOVAL;
  }

  /// Those of a set that the other has, or those that it lacks.
  private Id members(Id set, Id other, boolean inOther) {
    List<Id> members = containers().elements(set);
    members.removeIf(member -> sendBool(other, "containsObject:", member) != inOther);
    return containers().collection("NSSet", members);
  }

  private Id current(Observance observance) {
    return sendId(observance.object, "valueForKeyPath:", observance.keyPath);
  }

  private Id value(Observance observance, Change change) {
    Id value = current(observance);
    return containers()
        .orNull(
            change.indexes().isNil()
                ? value
                : sendId(value, "objectsAtIndexes:", change.indexes()));
  }

  private void tell(Observance observance, Change change, Id old, Id fresh, boolean isPrior) {
    Numbers numbers = process.module(Numbers.class);
    Id kind = autorelease(numbers.create(Numeric.ofUnsigned(change.kind())));
    Id[] entries = {kind, change.indexes(), old, fresh, isPrior ? numbers.ofBoolean(true) : Id.NIL};
    var keys = new ArrayList<Id>(entries.length);
    var values = new ArrayList<Id>(entries.length);
    for (int i = 0; i < entries.length; i++) {
      if (!entries[i].isNil()) {
        keys.add(strings().constant(CHANGE_KEYS.get(i)));
        values.add(entries[i]);
      }
    }
    Id dictionary = containers().initialize(alloc(classNamed("NSDictionary")), keys, values);
    notifyObserver(observance, dictionary, keys);
    release(dictionary);
  }

  private void notifyObserver(Observance observance, Id change, List<Id> keys) {
    process.sync().acquire(observance.added);
    Id observer = observing.observerOf(observance);
    if (observer.isNil()) {
      Events.of(process, ObserverMissed.class)
          .raise(new ObserverMissed(observance.observer.address(), text(observance.keyPath)));
    }
    try (Frame frame =
        process
            .calls()
            .stand(
                Library.FOUNDATION,
                "void NSKeyValueNotifyObserver(id observer, NSString *keyPath, id object)",
                observer,
                observance.keyPath,
                observance.object)) {
      if (frame.isWatched()) {
        frame.decides(
            "kvoNotify.hasObserver",
            !observer.isNil(),
            String.join(", ", keys.stream().map(strings()::peek).toList()));
      }
      send(
          observer,
          "observeValueForKeyPath:ofObject:change:context:",
          observance.keyPath,
          observance.object,
          change,
          observance.context);
    }
  }
}

package dev.objclab.foundation.runloop;

import dev.objclab.foundation.collection.storage.HashTables;
import dev.objclab.foundation.core.Deadlines;
import dev.objclab.foundation.core.Formats;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Hashes;
import dev.objclab.foundation.runloop.LoopItems.Context;
import dev.objclab.libsystem.time.Clock;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.Scheduler;
import dev.objclab.process.Symbol;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;

/// What a run loop and its contents print, in CoreFoundation's form. What is not in the guest's
/// memory here, such as a Mach port or a mode, has the address 0x0.
@Origin(value = "CFRunLoop.c", library = Library.CORE_FOUNDATION)
public final class LoopDescriptions extends FoundationModule {

  private final LoopItems items = process.module(LoopItems.class);

  public LoopDescriptions(GuestProcess process) {
    super(process);
  }

  @Export("-[CFRunLoop description]")
  Id ofLoop(Id self, Sel cmd) {
    Loop loop = process.module(CFRunLoop.class).loopOf(self);
    return string(
        "%s{wakeup port = 0x0, stopped = %s, ignoreWakeUps = %s, \ncurrent mode = %s,\ncommon modes = %s,\ncommon mode items = %s,\nmodes = %s}\n"
            .formatted(
                head("CFRunLoop", self),
                loop.stopped,
                loop.ignoresWakeUps,
                loop.running == null ? "(none)" : loop.running.key,
                set(loop.commonModes, Hashes::ofString, name -> ofName(loop, name)),
                set(loop.commonItems, this::hash, this::ofItem),
                set(loop.modes.values(), mode -> Hashes.ofString(mode.key), this::ofMode)));
  }

  @Export("-[CFRunLoopObserver description]")
  Id ofObserver(Id self, Sel cmd) {
    return string(
        "%s{valid = %s, activities = 0x%x, repeats = %s, order = %d, callout = %s, context = %s}"
            .formatted(
                head(LoopItems.OBSERVER, self),
                yesOrNo(items.isValid(self)),
                process.module(LoopObservers.class).activities(self),
                yesOrNo(items.repeats(self)),
                items.orderOf(self),
                callout(self, "_runLoopObserverWithBlockContext"),
                context(self, "<CFRunLoopObserver context " + info(self) + ">")));
  }

  @Export("-[CFRunLoopSource description]")
  Id ofSource(Id self, Sel cmd) {
    String context =
        "<CFRunLoopSource context>{version = %d, info = %s, callout = %s}"
            .formatted(
                items.get(self, Context.VERSION),
                info(self),
                function(items.get(self, Context.PERFORM)));
    return string(
        "%s{signalled = %s, valid = %s, order = %d, context = %s}"
            .formatted(
                head(LoopItems.SOURCE, self),
                yesOrNo(process.module(LoopSources.class).isSignalled(self)),
                yesOrNo(items.isValid(self)),
                items.orderOf(self),
                context(self, context)));
  }

  private String ofTimer(Id timer) {
    LoopTimers timers = process.module(LoopTimers.class);
    return "%s{valid = %s, firing = %s, interval = %s, tolerance = %s, next fire date = %s (%s @ %d), callout = %s, context = %s}"
        .formatted(
            head("CFRunLoopTimer", timer),
            yesOrNo(items.isValid(timer)),
            yesOrNo(items.has(timer, LoopItems.FIRING)),
            number(timers.interval(timer)),
            number(timers.tolerance(timer)),
            number(timers.fireDate(timer)),
            number(secondsUntil(timers.deadline(timer))),
            ticks(timers.deadline(timer)),
            timerCallout(timer),
            context(timer, "<CFRunLoopTimer context " + info(timer) + ">"));
  }

  private String timerCallout(Id timer) {
    Id target = slot(LoopItems.TIMER, "_target").id(timer);
    if (target.isNil()) {
      return callout(timer, "_runLoopTimerWithBlockContext");
    }
    var selector = new Sel(slot(LoopItems.TIMER, "_selector").get(timer));
    return "(NSTimer) [%s %s] (0x%x / 0x%x)"
        .formatted(
            className(target),
            runtime.name(selector),
            items.callout.get(timer),
            call("class_getMethodImplementation", runtime.classOf(target), selector));
  }

  private String ofMode(LoopMode mode) {
    LoopSources sources = process.module(LoopSources.class);
    long deadline = mode.timers.nextDeadline();
    String left =
        deadline == Scheduler.FOREVER
            ? "never (@ -1)"
            : "%s sec (@ %d)".formatted(number(secondsUntil(deadline)), ticks(deadline));
    return ("%s{name = %s, port set = 0x0, queue = 0x0, source = 0x0 (not fired), timer port = 0x0,"
            + " \n"
            + "\tsources0 = %s,\n"
            + "\tsources1 = %s,\n"
            + "\tobservers = %s,\n"
            + "\ttimers = %s,\n"
            + "\tcurrently %s (%d) / soft deadline in: %s / hard deadline in: %s\n"
            + "},\n")
        .formatted(
            head("CFRunLoopMode", Id.NIL),
            mode.key,
            set(
                mode.sources.stream().filter(source -> !sources.isPort(source)).toList(),
                this::hash,
                this::ofItem),
            set(mode.sources.stream().filter(sources::isPort).toList(), this::hash, this::ofItem),
            observers(List.copyOf(mode.observers)),
            timers(mode.timers.all()),
            number(process.module(Deadlines.class).absoluteTime()),
            ticks(process.scheduler().now()),
            left,
            left);
  }

  private String ofName(Loop loop, String name) {
    LoopMode mode = loop.modes.get(name);
    return head("CFString", mode == null ? Id.NIL : mode.name) + "{contents = \"" + name + "\"}";
  }

  private String ofItem(Id item) {
    return isKindOf(item, LoopItems.TIMER) ? ofTimer(item) : describe(item);
  }

  private long hash(Id item) {
    return isKindOf(item, LoopItems.SOURCE) ? items.get(item, Context.INFO) : item.address();
  }

  /// As a `CFSet`: by slot, each entry in the first free one from its hash on.
  private static <T> String set(
      Collection<T> all, ToLongFunction<T> hash, Function<T, String> text) {
    int size = HashTables.slotsFor(all.size());
    var slots = new TreeMap<Integer, String>();
    for (T each : List.copyOf(all)) {
      int slot = (int) Long.remainderUnsigned(hash.applyAsLong(each), size);
      while (slots.containsKey(slot)) {
        slot = (slot + 1) % size;
      }
      slots.put(slot, text.apply(each));
    }
    var entries = new StringBuilder();
    slots.forEach((slot, each) -> entries.append("\t" + slot + " : " + each + "\n"));
    return all.isEmpty()
        ? "(null)"
        : "%s{type = mutable set, count = %d,\nentries =>\n%s}\n"
            .formatted(head("CFBasicHash", Id.NIL), all.size(), entries);
  }

  private String observers(List<Id> all) {
    return all.isEmpty()
        ? "(null)"
        : all.stream()
            .map(this::describe)
            .collect(Collectors.joining("\",\n    \"", "(\n    \"", "\"\n)"));
  }

  private String timers(List<Id> all) {
    var entries = new StringBuilder();
    for (int i = 0; i < all.size(); i++) {
      entries.append("\t" + i + " : " + ofTimer(all.get(i)) + "\n");
    }
    return all.isEmpty()
        ? "(null)"
        : "%s{type = mutable-small, count = %d, values = (\n%s)}"
            .formatted(head("CFArray", Id.NIL), all.size(), entries);
  }

  private double secondsUntil(long time) {
    return (double) (time - process.scheduler().now()) / Clock.SECOND;
  }

  /// A time of the scheduler's, as `mach_absolute_time` has it.
  private long ticks(long time) {
    Clock clock = process.module(Clock.class);
    return time == Scheduler.FOREVER ? -1 : clock.ticks(Clock.UPTIME_AT_START + time);
  }

  private static String number(double value) {
    return Formats.general(value, 9);
  }

  private String context(Id item, String otherwise) {
    var own = new Id(items.isValid(item) ? items.callBack(item, Context.DESCRIBE) : 0);
    return own.isNil() ? otherwise : text(autorelease(own));
  }

  private String callout(Id item, String forBlock) {
    return items.callout.get(item) != 0 ? function(items.callout.get(item)) : forBlock;
  }

  private String function(long address) {
    Symbol symbol = process.symbols().mangledAt(address);
    return (symbol == null ? "???" : symbol.name()) + " (0x" + Long.toHexString(address) + ")";
  }

  private String info(Id item) {
    return pointer(new Id(items.get(item, Context.INFO)));
  }

  private static String head(String type, Id object) {
    return "<" + type + " " + pointer(object) + " [0x0]>";
  }

  private static String yesOrNo(boolean value) {
    return value ? "Yes" : "No";
  }
}

package dev.objclab.foundation.runloop;

import dev.objclab.failure.GuestFault;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.runloop.LoopItems.Context;
import dev.objclab.libsystem.pthread.Pthreads;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.ExportData;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import dev.objclab.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Each thread's run loop, its modes, and what is in them.
@Origin(value = "CFRunLoop.c", library = Library.CORE_FOUNDATION)
@ExportClass(name = "CFRunLoop")
public final class CFRunLoop extends FoundationModule {
  private final Map<Id, Loop> loops = new LinkedHashMap<>();

  /// By `pthread_t`.
  private final Map<Long, Loop> threads = new HashMap<>();

  private final Pthreads pthreads = process.module(Pthreads.class);
  private final LoopItems items = process.module(LoopItems.class);

  public CFRunLoop(GuestProcess process) {
    super(process);
    pthreads.atThreadExit(this::endCurrent);
  }

  /// A loop is made when it is first asked for.
  public Id ofThread(long pthread) {
    Loop loop = threads.get(pthread);
    if (loop == null) {
      loop = new Loop(immortals().keep(instantiate("CFRunLoop", 0)));
      threads.put(pthread, loop);
      loops.put(loop.object, loop);
      mode(loop, strings().constant(Loop.DEFAULT_MODE));
    }
    return loop.object;
  }

  /// Whether something that was asked for in these modes may happen in the current run.
  public boolean isRunningIn(Id rl, List<String> modes) {
    Loop loop = loopOf(rl);
    return loop.running != null && loop.mayRun(new Loop.Pending(Id.NIL, modes), loop.running);
  }

  Loop loopOf(Id rl) {
    Loop loop = loops.get(rl);
    if (loop == null) {
      // A null or wild pointer faults, as it does on a Mac.
      memory.read64(rl.address());
      throw new GuestFault(
          GuestFault.Kind.BREAKPOINT, Message.of("crash.notARunLoop", pointer(rl)));
    }
    return loop;
  }

  /// Tells the modes that have a timer when it is due now.
  void reschedule(Id timer, long deadline) {
    for (Loop loop : loops.values()) {
      for (LoopMode mode : loop.modes.values()) {
        if (mode.timers.contains(timer)) {
          mode.timers.put(timer, deadline);
        }
      }
    }
  }

  void removeEverywhere(Id item) {
    for (Loop loop : List.copyOf(loops.values())) {
      remove(loop, item);
    }
  }

  @ExportData({
    "NSDefaultRunLoopMode",
    "NSRunLoopCommonModes",
    Loop.DEFAULT_MODE,
    Loop.COMMON_MODES
  })
  long modeName(String symbol) {
    return strings().variable(symbol.contains("Default") ? Loop.DEFAULT_MODE : Loop.COMMON_MODES);
  }

  @Export("CFRunLoopGetCurrent")
  public Id current() {
    return ofThread(pthreads.self());
  }

  @Export("CFRunLoopGetMain")
  Id mainLoop() {
    return ofThread(pthreads.mainThread());
  }

  /// Only a loop that is running can be stopped, and only its innermost run ends.
  @Export("CFRunLoopStop")
  void stop(Id rl) {
    Loop loop = loopOf(rl);
    process.sync().release(rl.address());
    if (loop.running != null) {
      loop.stopped = true;
      loop.wake();
    }
  }

  @Export("CFRunLoopWakeUp")
  public void wake(Id rl) {
    process.sync().release(rl.address());
    loopOf(rl).wake();
    process.scheduler().mayHaveWoken();
  }

  @Export("CFRunLoopIsWaiting")
  boolean isWaiting(Id rl) {
    return loopOf(rl).sleeping;
  }

  @Export("CFRunLoopCopyCurrentMode")
  Id copyCurrentMode(Id rl) {
    LoopMode mode = loopOf(rl).running;
    return mode == null ? Id.NIL : retain(mode.name);
  }

  @Export("CFRunLoopCopyAllModes")
  Id copyAllModes(Id rl) {
    List<Id> names = loopOf(rl).modes.values().stream().map(mode -> mode.name).toList();
    return containers().initialize(alloc(classNamed("NSArray")), names);
  }

  @Export("CFRunLoopAddCommonMode")
  void addCommonMode(Id rl, Id name) {
    Loop loop = loopOf(rl);
    if (loop.commonModes.add(text(name))) {
      LoopMode mode = mode(loop, name);
      List.copyOf(loop.commonItems).forEach(item -> add(loop, mode, item));
    }
  }

  @Export("CFRunLoopGetNextTimerFireDate")
  double nextFireDate(Id rl, Id name) {
    LoopMode mode = loopOf(rl).modes.get(text(name));
    LoopTimers timers = process.module(LoopTimers.class);
    return mode == null
        ? 0
        : mode.timers.all().stream().mapToDouble(timers::fireDate).min().orElse(0);
  }

  /// `modes` is one mode or an array of them. This does not wake the loop.
  @Export("CFRunLoopPerformBlock")
  void performBlock(Id rl, Id modes, Id block) {
    Loop loop = loopOf(rl);
    var keys = new ArrayList<String>();
    for (Id name : isKindOf(modes, "NSString") ? List.of(modes) : containers().elements(modes)) {
      keys.add(text(name));
      if (!text(name).equals(Loop.COMMON_MODES)) {
        mode(loop, name);
      }
    }
    if (!block.isNil() && !keys.isEmpty()) {
      Id copy = immortals().keep(sendId(block, "copy"));
      process.sync().release(copy.address());
      loop.blocks.add(new Loop.Pending(copy, keys));
    }
  }

  @Export({"CFRunLoopAddSource", "CFRunLoopAddObserver", "CFRunLoopAddTimer"})
  public void add(Id rl, Id item, Id name) {
    Loop loop = loopOf(rl);
    if (!items.isValid(item)) {
      return;
    }
    process.sync().release(item.address());
    if (!text(name).equals(Loop.COMMON_MODES)) {
      add(loop, mode(loop, name), item);
      return;
    }
    if (loop.commonItems.add(item)) {
      immortals().keep(retain(item));
    }
    commonModes(loop).forEach(mode -> add(loop, mode, item));
  }

  @Export({"CFRunLoopRemoveSource", "CFRunLoopRemoveObserver", "CFRunLoopRemoveTimer"})
  void remove(Id rl, Id item, Id name) {
    Loop loop = loopOf(rl);
    LoopMode named = loop.modes.get(text(name));
    if (named != null) {
      remove(loop, named, item);
    } else if (text(name).equals(Loop.COMMON_MODES) && loop.commonItems.remove(item)) {
      commonModes(loop).forEach(mode -> remove(loop, mode, item));
      immortals().letGo(item);
    }
  }

  @Export({"CFRunLoopContainsSource", "CFRunLoopContainsObserver", "CFRunLoopContainsTimer"})
  boolean contains(Id rl, Id item, Id name) {
    Loop loop = loopOf(rl);
    LoopMode mode = loop.modes.get(text(name));
    return mode != null
        ? mode.timers.contains(item) || listFor(mode, item).contains(item)
        : text(name).equals(Loop.COMMON_MODES) && loop.commonItems.contains(item);
  }

  @Export("-[CFRunLoop dealloc]")
  void dealloc(Id self, Sel cmd) {
    empty(loopOf(self));
    loops.remove(self);
    dispose(self, "CFRunLoop");
  }

  private LoopMode mode(Loop loop, Id name) {
    LoopMode mode = loop.modes.get(text(name));
    if (mode == null) {
      mode = new LoopMode(text(name), immortals().keep(sendId(name, "copy")));
      loop.modes.put(mode.key, mode);
    }
    return mode;
  }

  private static List<LoopMode> commonModes(Loop loop) {
    return loop.modes.values().stream()
        .filter(mode -> loop.commonModes.contains(mode.key))
        .toList();
  }

  private List<Id> listFor(LoopMode mode, Id item) {
    return isKindOf(item, LoopItems.SOURCE) ? mode.sources : mode.observers;
  }

  private void add(Loop loop, LoopMode mode, Id item) {
    if (isKindOf(item, LoopItems.TIMER)) {
      if (!mode.timers.contains(item)) {
        mode.timers.put(
            immortals().keep(retain(item)), process.module(LoopTimers.class).deadline(item));
      }
      return;
    }
    List<Id> list = listFor(mode, item);
    if (list.contains(item)) {
      return;
    }
    int place = list.size();
    while (place > 0 && items.orderOf(list.get(place - 1)) > items.orderOf(item)) {
      place--;
    }
    list.add(place, immortals().keep(retain(item)));
    items.callBack(item, Context.SCHEDULE, loop.object.address(), mode.name.address());
  }

  private void remove(Loop loop, LoopMode mode, Id item) {
    if (mode.timers.remove(item) || listFor(mode, item).remove(item)) {
      items.callBack(item, Context.CANCEL, loop.object.address(), mode.name.address());
      immortals().letGo(item);
    }
  }

  private void remove(Loop loop, Id item) {
    retain(item);
    List.copyOf(loop.modes.values()).forEach(mode -> remove(loop, mode, item));
    if (loop.commonItems.remove(item)) {
      immortals().letGo(item);
    }
    release(item);
  }

  private void empty(Loop loop) {
    for (LoopMode mode : List.copyOf(loop.modes.values())) {
      List<Id> all = mode.items();
      all.forEach(this::retain);
      all.forEach(item -> remove(loop, item));
      releaseAll(all);
    }
    List.copyOf(loop.commonItems).forEach(item -> remove(loop, item));
    loop.modes.values().forEach(mode -> immortals().letGo(mode.name));
    loop.modes.clear();
    while (!loop.blocks.isEmpty()) {
      immortals().letGo(loop.blocks.removeFirst().block());
    }
  }

  private void endCurrent() {
    Loop loop = pthreads.isMain() ? null : threads.get(pthreads.self());
    if (loop != null) {
      long pool = runtime.poolPush();
      empty(loop);
      threads.remove(pthreads.self());
      immortals().letGo(loop.wrapper);
      loop.wrapper = Id.NIL;
      immortals().letGo(loop.object);
      runtime.poolPop(pool);
    }
  }
}

package dev.objclab.process;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.OutgoingCall;
import dev.objclab.cpu.engine.flat.CallsGuest;
import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Protection;
import dev.objclab.target.Arch;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/// A guest thread: its registers, its stack, and the calls from Java into the guest on that stack.
public final class GuestThread {
  /// Where the thread was when Java called into the guest; usually at the start of an export.
  public record Activation(
      long pc, long sp, long fp, long returnAddress, @Nullable Activation outer) {}

  /// Guest stack that Java has borrowed, as for a C local. Close it in the order of opening.
  public final class Scratch implements AutoCloseable {
    private final long address;
    private final long before;

    private Scratch(long size) {
      before = borrowed;
      borrowed += (size + STACK_ALIGNMENT - 1) & -STACK_ALIGNMENT;
      address = freeStack();
    }

    public long address() {
      return address;
    }

    @Override
    public void close() {
      borrowed = before;
    }
  }

  public static final long GUARD_SIZE = 64 * 1024;

  private static final int STACK_ALIGNMENT = 16;

  /// What a Java function takes of the guest's stack. It spares the red zone of an interrupted
  /// leaf.
  private static final int HOST_FRAME_SIZE = 128;

  private static final int ARM64_LINK_REGISTER = 30;
  public static final int REGISTER_ARGUMENTS = 6;

  /// What a signal handler needs at least.
  private static final int HANDLER_STACK = 16 * 1024;

  private final GuestProcess process;
  private final Cpu cpu;
  private final int number;
  private final long stackBottom;
  private final long stackTop;
  private final boolean hasLinkRegister;
  Suspension suspended = new Suspension(null);
  int nesting;
  private long borrowed;
  private @Nullable WatchedFrame frame;
  @Nullable StandingFrame standing;
  private @Nullable GuestFault pendingFault;
  private @Nullable GuestFault offered;
  private @Nullable Crash crash;
  private boolean crashing;

  /// Maps the stack, with [#GUARD_SIZE] forbidden bytes below it.
  GuestThread(GuestProcess process, Cpu cpu, int number, long stackTop, long stackSize) {
    this.process = process;
    this.cpu = cpu;
    this.number = number;
    this.stackTop = stackTop;
    stackBottom = stackTop - stackSize;
    hasLinkRegister = process.target().arch() == Arch.ARM64;
    cpu.memory.mappings().map(stackBottom - GUARD_SIZE, GUARD_SIZE, Protection.NONE, "STACK GUARD");
    cpu.memory.mappings().map(stackBottom, stackSize, Protection.READ_WRITE, "Stack");
    cpu.setSp(stackTop - STACK_ALIGNMENT);
  }

  public GuestProcess process() {
    return process;
  }

  public Cpu cpu() {
    return cpu;
  }

  /// As lldb counts: the main thread is 1.
  public int number() {
    return number;
  }

  public long stackBottom() {
    return stackBottom;
  }

  public long stackTop() {
    return stackTop;
  }

  /// The innermost runtime function, while somebody watches.
  public @Nullable WatchedFrame frame() {
    return frame;
  }

  public void setFrame(@Nullable WatchedFrame innermost) {
    frame = innermost;
  }

  /// How many calls from Java into the guest are open.
  public int nesting() {
    return nesting;
  }

  /// Where the thread is now, then where it was at each open call into the guest.
  public Activation position() {
    return new Activation(cpu.pc, cpu.sp(), cpu.fp(), returnAddress(), suspended.activation());
  }

  /// At the start of a function, where it will return to; 0 if the stack cannot be read.
  public long returnAddress() {
    long sp = cpu.sp();
    boolean isOnStack = sp >= stackBottom && sp <= stackTop - Long.BYTES;
    return hasLinkRegister || isOnStack || cpu.memory.isReadable(sp, Long.BYTES)
        ? cpu.returnAddress()
        : 0;
  }

  Suspension suspended() {
    return steady(suspended);
  }

  public Scratch scratch(long size) {
    return new Scratch(size);
  }

  /// Calls a function with integer and pointer arguments, and returns x0 or rax.
  ///
  /// As any call does, it changes the argument registers: see [Cpu#snapshot].
  public long call(long address, long... arguments) {
    if (arguments.length > REGISTER_ARGUMENTS) {
      callWith(
          address,
          call -> {
            for (long argument : arguments) {
              call.word(argument);
            }
          });
      return cpu.result(0);
    }
    for (int i = 0; i < arguments.length; i++) {
      cpu.setArgument(i, arguments[i]);
    }
    return process.calling.call(address, 0);
  }

  /// As [#call], with the two arguments that every method has in front of the others.
  public long callMethod(long imp, long self, long selector, long[] arguments) {
    if (2 + arguments.length > REGISTER_ARGUMENTS) {
      return call(
          imp,
          LongStream.concat(LongStream.of(self, selector), LongStream.of(arguments)).toArray());
    }
    cpu.setArgument(0, self);
    cpu.setArgument(1, selector);
    for (int i = 0; i < arguments.length; i++) {
      cpu.setArgument(2 + i, arguments[i]);
    }
    return process.calling.call(imp, 0);
  }

  /// Calls a function whose arguments are in their registers. The result is left there too.
  @CallsGuest
  public void enter(long address) {
    suspend();
    try {
      cpu.beginCall(address, process.sentinel());
      runCall();
    } catch (GuestFault fault) {
      throw report(fault);
    } finally {
      resume();
    }
  }

  /// Calls a function of any signature. The result is left in the registers.
  public void callWith(long address, Consumer<OutgoingCall> arguments) {
    OutgoingCall call = cpu.newCall();
    arguments.accept(call);
    suspend();
    try {
      call.begin(address, process.sentinel());
      runCall();
    } catch (GuestFault fault) {
      throw report(fault);
    } finally {
      resume();
    }
  }

  /// Reports the fault that is on its way up the Java stack, and says whether there is one.
  public boolean reportPendingFault() {
    GuestFault fault = pendingFault;
    if (fault != null) {
      crashOf(fault);
    }
    return fault != null;
  }

  /// For code that has caught a fault and goes on.
  public void forgetPendingFault() {
    pendingFault = null;
  }

  void raising(GuestFault fault) {
    pendingFault = fault;
  }

  /// The crash that a fault is. The first call takes the backtrace and tells the watchers.
  Crash crashOf(GuestFault fault) {
    Crash known = crash;
    if (known == null || !known.fault().equals(fault)) {
      crashing = true;
      try {
        known = Crash.of(this, fault);
        process.watchers().faulted(this, known);
      } finally {
        crashing = false;
      }
      crash = known;
    }
    pendingFault = fault;
    return known;
  }

  boolean isCrashing() {
    return crashing;
  }

  boolean isStackGuard(long address) {
    return address < stackBottom && address >= Math.min(stackBottom, cpu.sp()) - GUARD_SIZE;
  }

  private GuestFault report(GuestFault fault) {
    crashOf(fault);
    return fault;
  }

  private void runCall() {
    pendingFault = null;
    FlatWatcher flat = process.calls().flatWatcher();
    if (flat != null || process.calls().isWatched()) {
      Watcher watcher = flat != null ? flat : process.watchers();
      watcher.callingGuest(this);
      runToSentinel();
      watcher.guestReturned(this);
    } else {
      runToSentinel();
    }
  }

  private void runToSentinel() {
    while (true) {
      try {
        runHandlingFaults();
        return;
      } catch (NonLocalExit exit) {
        if (!exit.land(this)) {
          process.watchers().guestReturned(this);
          throw exit;
        }
        FlatWatcher flat = process.calls().flatWatcher();
        (flat != null ? flat : process.watchers()).unwound(this);
      }
    }
  }

  /// Only the innermost run offers a fault to the program's handler, and only with stack to spare.
  private void runHandlingFaults() {
    try {
      process.engine().run(cpu, process.sentinel());
    } catch (GuestFault fault) {
      Consumer<GuestFault> handler = process.scheduler().isAside() ? null : process.faultHandler;
      if (handler != null && !fault.equals(offered) && cpu.sp() - stackBottom > HANDLER_STACK) {
        offered = fault;
        handler.accept(fault);
        pendingFault = fault;
      }
      throw fault;
    }
  }

  private long freeStack() {
    return (cpu.sp() & -STACK_ALIGNMENT) - HOST_FRAME_SIZE - steady(borrowed);
  }

  private void suspend() {
    Suspension caller = steady(suspended).inner();
    caller.pc = cpu.pc;
    caller.sp = cpu.sp();
    caller.fp = cpu.fp();
    caller.returnAddress = cpu.returnAddress();
    caller.borrowed = borrowed;
    long sp = freeStack();
    if (sp < stackBottom && caller.sp >= stackBottom) {
      // Recursion among Java functions touches no stack, and has to overflow all the same.
      cpu.memory.write64(stackBottom - Long.BYTES, 0);
    }
    suspended = caller;
    nesting++;
    borrowed = 0;
    cpu.setSp(sp);
  }

  private void resume() {
    Suspension caller = suspended;
    suspended = caller.outer();
    nesting--;
    borrowed = caller.borrowed;
    cpu.pc = caller.pc;
    cpu.setSp(caller.sp);
    cpu.setFp(caller.fp);
    if (hasLinkRegister) {
      cpu.setDwarfRegister(ARM64_LINK_REGISTER, caller.returnAddress);
    }
  }
}

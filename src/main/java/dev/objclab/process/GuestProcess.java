package dev.objclab.process;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.engine.Engine;
import dev.objclab.cpu.engine.HostCode;
import dev.objclab.cpu.engine.Supervisor;
import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Memory;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.ModuleSource;
import dev.objclab.process.host.SharedCache;
import dev.objclab.process.sync.SyncObserver;
import dev.objclab.target.AddressMap;
import dev.objclab.target.Target;
import dev.objclab.text.Message;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// One guest process. It shares nothing with any other.
public final class GuestProcess implements AutoCloseable, ModuleSource {
  /// The same in every run, as addresses are.
  public static final int PID = 4242;

  /// How long a stopped process has to reach its next instruction.
  private static final Duration PROMPTLY = Duration.ofMillis(50);

  /// How long it then has to touch its memory, which it does not while it waits for input.
  private static final Duration GRACE = Duration.ofSeconds(1);

  private static final Duration EXCUSED_POLL = Duration.ofMillis(100);
  private static final Duration FOREVER = Duration.ofNanos(Long.MAX_VALUE);

  private final class Hooks implements Supervisor {
    @Override
    public @Nullable HostCode hostCode(long address) {
      return exports.codeAt(address);
    }

    @Override
    public void sliceEnded() {
      poll();
      scheduler.sliceEnded();
    }

    @Override
    public void alarm() {
      scheduler.alarm();
    }

    @Override
    public boolean isAlone() {
      return scheduler.isAlone();
    }
  }

  private final Target target;
  private final ProcessOptions options;
  private final Processor processor;
  final Backtrace.Walker walker;
  @Nullable Consumer<GuestFault> faultHandler;

  private final Memory memory;
  private final SharedCache sharedCache;
  private final long sentinel;
  private final Exports exports;
  private final Symbols symbols;
  private final Engine<?> engine;
  private final Scheduler scheduler;
  final Calling calling;
  private final Calls calls = new Calls(this);
  private final Watchers watchers = new Watchers(this);
  private final Modules modules = new Modules(this);
  private final Queue<Runnable> interrupts = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
  private volatile @Nullable Outcome outcome;
  private volatile @Nullable RuntimeException failure;
  private volatile boolean closed;

  /// Whether it counts as ended while a guest thread may still be using its memory.
  private volatile boolean abandoned;

  private final AtomicLong excusedNanos = new AtomicLong();
  private volatile long timeoutStart;
  private volatile boolean excused;

  public GuestProcess(
      Target target, ProcessOptions options, Processor processor, Backtrace.Walker walker) {
    this.target = target;
    this.options = options;
    this.processor = processor;
    this.walker = walker;
    // Guest pages live on the Java heap, and the limit has to bite before that is full.
    memory = new Memory(Math.min(options.maxMemory(), Runtime.getRuntime().maxMemory() / 2));
    sharedCache = new SharedCache(memory, AddressMap.of(target).sharedCache());
    sentinel = sharedCache.textOf(Library.DYLD);
    exports = new Exports(this, sharedCache);
    symbols = new Symbols(exports);
    engine = processor.newEngine(memory, new Hooks());
    scheduler = new Scheduler(this);
    calling = new Calling(this);
    install(this);
  }

  public Target target() {
    return target;
  }

  public ProcessOptions options() {
    return options;
  }

  public Memory memory() {
    return memory;
  }

  public SharedCache sharedCache() {
    return sharedCache;
  }

  public Exports exports() {
    return exports;
  }

  public Symbols symbols() {
    return symbols;
  }

  public Calls calls() {
    return calls;
  }

  public Watchers watchers() {
    return watchers;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  /// Who is told how the threads synchronize.
  public SyncObserver sync() {
    return scheduler.sync();
  }

  public Engine<?> engine() {
    return engine;
  }

  /// The guest thread that is running.
  public GuestThread thread() {
    return steady(scheduler.current());
  }

  /// The return address of every call from Java into the guest.
  public long sentinel() {
    return sentinel;
  }

  @Override
  public <T> T module(Class<T> type) {
    return modules.get(type);
  }

  public boolean hasModule(Class<?> type) {
    return modules.has(type);
  }

  /// Makes [#module] answer with an instance that was constructed in another way.
  public <T> T install(T module) {
    modules.install(module.getClass(), module);
    return module;
  }

  /// The same, for an interface by which a library asks for one that lies above it.
  public <T> void install(Class<T> type, T module) {
    modules.install(type, module);
  }

  /// See [GuestThread#call].
  public long call(long address, long... arguments) {
    return thread().call(address, arguments);
  }

  /// Runs `main` on the main guest thread, and waits for the process to end.
  public Outcome run(Runnable main) {
    start(main);
    return await();
  }

  /// Runs `main` on the main guest thread. If it returns, the process ends with status 0.
  public void start(Runnable main) {
    scheduler.startMain(main);
  }

  /// Waits for the process to end, and ends it at the timeout.
  public Outcome await() {
    try {
      Duration timeout = options.timeout();
      if (timeout == null) {
        finishes(FOREVER);
      } else if (!finishesOnTheClock(timeout)) {
        String message =
            "still running after " + timeout.toMillis() / 1000.0 + " s (see --timeout)";
        stop(new GuestFault(GuestFault.Kind.TIMEOUT, message));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      stop(new GuestFault(GuestFault.Kind.LIMIT, Message.of("crash.interrupted")));
    }
    if (failure != null) {
      throw failure;
    }
    return outcome != null ? outcome : new Outcome(GuestFault.Kind.LIMIT.status(), null);
  }

  /// Gives the process the whole of its timeout again, as each test has it.
  public void restartTimeout() {
    timeoutStart = System.nanoTime() - excusedNanos.get();
  }

  /// How much of its timeout the process has used, once [#await] has begun.
  public Duration timeOnTheClock() {
    return Duration.ofNanos(System.nanoTime() - timeoutStart - excusedNanos.get());
  }

  /// Does work of objclab's own, such as building a framework, which does not count against the
  /// timeout.
  public <T> T offTheClock(Supplier<T> work) {
    long start = System.nanoTime();
    excused = true;
    try {
      return work.get();
    } finally {
      excusedNanos.addAndGet(System.nanoTime() - start);
      excused = false;
    }
  }

  /// From any thread: runs `action` on the guest thread, between two of its next instructions.
  public void interrupt(Runnable action) {
    interrupts.add(action);
  }

  /// `handler` runs on a thread that has faulted, before that is reported. It may call the guest.
  public void onFault(Consumer<GuestFault> handler) {
    faultHandler = handler;
  }

  /// From any other thread: makes the guest fail with `fault` wherever it is, and waits for that.
  public void stop(GuestFault fault) {
    interrupt(
        () -> {
          thread().raising(fault);
          throw fault;
        });
    if (finishesSoon(PROMPTLY)) {
      return;
    }
    memory.interrupt(this::pollUnlessCrashing);
    boolean stopped = finishesSoon(GRACE);
    boolean standsStill = memory.withdrawInterrupt();
    if (stopped || (!standsStill && finishesSoon(GRACE.multipliedBy(10)))) {
      return;
    }
    abandoned = true;
    // Only a stack that does not change can be read from here.
    Crash crash =
        standsStill && !Thread.currentThread().isInterrupted()
            ? Crash.of(thread(), fault)
            : new Crash(fault, thread().number(), Backtrace.NONE, "");
    end(new Outcome(fault.kind().status(), crash));
    finished.complete(true);
  }

  /// Serves interrupts. Java code that may loop for long without running the guest calls this.
  public void poll() {
    if (hasEnded()) {
      throw new ProcessExit();
    }
    for (Runnable action = interrupts.poll(); action != null; action = interrupts.poll()) {
      action.run();
    }
  }

  /// As `_exit`. Write `throw process.exit(status)`.
  public ProcessExit exit(int status) {
    watchers.ending(thread(), status & 0xff);
    end(new Outcome(status & 0xff, null));
    return new ProcessExit();
  }

  /// Completes when the last guest thread has left.
  public CompletableFuture<?> whenEnded() {
    return finished;
  }

  public boolean hasEnded() {
    return outcome != null || closed;
  }

  /// Ends the process, if it still runs, and lets go of its memory.
  @Override
  public void close() {
    closed = true;
    if (finished.isDone() && !abandoned) {
      memory.clear();
    }
  }

  Cpu newCpu() {
    return processor.newCpu(memory);
  }

  /// Runs a thread's body, and turns whatever cuts it short into the process's outcome.
  void supervise(GuestThread thread, Runnable body) {
    try {
      body.run();
    } catch (ProcessExit expected) {
      // The outcome is set already.
    } catch (GuestFault fault) {
      crashed(thread, fault);
    } catch (StackOverflowError e) {
      crashed(
          thread, new GuestFault(GuestFault.Kind.BAD_ACCESS, Message.of("crash.endlessRecursion")));
    } catch (OutOfMemoryError e) {
      crashed(thread, new GuestFault(GuestFault.Kind.LIMIT, Message.of("crash.outOfMemory")));
    } catch (RuntimeException e) {
      failure = e;
    } catch (Error e) {
      failure = new IllegalStateException(e);
    }
  }

  boolean hasFailed() {
    return failure != null;
  }

  /// The last guest thread has left.
  void finish() {
    finished.complete(true);
  }

  private boolean finishesOnTheClock(Duration timeout) throws InterruptedException {
    restartTimeout();
    for (Duration left = timeout; left.isPositive(); ) {
      if (finishes(left)) {
        return true;
      }
      left = excused ? EXCUSED_POLL : timeout.minus(timeOnTheClock());
    }
    return finished.isDone();
  }

  /// Taking a crash's backtrace reads memory too, and a second fault must not cut that short.
  private void pollUnlessCrashing() {
    if (!thread().isCrashing()) {
      poll();
    }
  }

  private boolean finishesSoon(Duration within) {
    try {
      return finishes(within);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private boolean finishes(Duration within) throws InterruptedException {
    try {
      return finished.get(within.toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException | ExecutionException e) {
      return false;
    }
  }

  private void crashed(GuestThread thread, GuestFault fault) {
    Crash crash = thread.crashOf(fault);
    end(new Outcome(crash.cause().kind().status(), crash));
  }

  private synchronized void end(Outcome first) {
    if (outcome == null) {
      outcome = first;
    }
  }
}

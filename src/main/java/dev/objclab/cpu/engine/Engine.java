package dev.objclab.cpu.engine;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.cpu.AccessListener;
import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.Decoder;
import dev.objclab.cpu.ReturnListener;
import dev.objclab.cpu.engine.flat.Following;
import dev.objclab.cpu.engine.flat.Settled;
import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Memory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The loop that runs a process's code, for whichever thread's turn it is.
///
/// It interprets a block at a time, and fuses the blocks that prove hot. Fused, interpreted or
/// observed, a program runs the same instructions in each slice, so threads switch at the same
/// places.
public final class Engine<C extends Cpu> {
  /// How many instructions run between two calls of [Supervisor#sliceEnded].
  public static final int SLICE = 20_000;

  public static final long NEVER = Long.MAX_VALUE;

  /// Visits that make a block hot. A region costs about as much as that many interpreted rounds.
  private static final int HOT = Integer.getInteger("objclab.fuseAt", 20_000);

  /// A region takes in the blocks that have had at least this fraction of its head's visits.
  private static final int WARM_FRACTION = 64;

  /// When a block has only this fraction of its visits to go, calls of Java are recorded for its
  /// region: so many of the warm ones.
  private static final int RIPE_FRACTION = 4;

  private static final int RECORDINGS = 64;

  private static final int STRAY_VISITS = 4;

  private static final int RECENT_SIZE = 1 << 12;

  private final Class<C> type;
  private Decoder<C> decoder;
  private final Memory memory;
  private final Supervisor supervisor;
  final Map<Long, Block<C>> blocks = new HashMap<>();
  private final @Nullable Block<C>[] recent = newCache();
  private @Nullable StepObserver observer;
  int hot = HOT;
  private int recordingsLeft;
  private @Nullable Block<C> latestCall;

  /// The instructions that are left until this slice ends or the alarm rings.
  int budget = SLICE;

  /// What is left of the slice after the budget.
  private int afterBudget;

  /// Volatile to keep it out of flat code, which has its own copy of the budget.
  private volatile long alarm = NEVER;

  private boolean isListenedTo;

  long slices;

  /// Recordings for [FlatRoutes], and how many of them were flat.
  int routesTried;

  int routesMade;

  /// Code that a recording has taken in needs no region, so it is not counted while it runs.
  private int countsBelow = Integer.MAX_VALUE;

  private int codeVersion;

  /// Changes to make fused code that has called out come back to the loop.
  private int epoch;

  private @Nullable Probes probes;
  private boolean isAside;

  public Engine(Class<C> type, Decoder<C> decoder, Memory memory, Supervisor supervisor) {
    this.type = type;
    this.decoder = decoder;
    this.memory = memory;
    this.supervisor = supervisor;
  }

  /// Takes effect at the next instruction.
  public void observe(@Nullable StepObserver newObserver) {
    observer = newObserver;
  }

  /// Ask before the first instruction, or not at all.
  public void hearReturns(ReturnListener listener) {
    decoder = HeardReturn.in(decoder, listener);
  }

  /// Gives the processor whose turn it is a listener, or none.
  public void listen(Cpu cpu, @Nullable AccessListener listener) {
    cpu.listener = listener;
    isListenedTo = listener != null;
  }

  /// How many have run. A Java function counts as one.
  public long instructions() {
    return (slices + 1) * SLICE - afterBudget - budget;
  }

  /// Calls [Supervisor#alarm] before the first block that begins at or after a count of
  /// [#instructions], in place of any earlier alarm.
  public void alarmAt(long count) {
    long left = Math.max(count - instructions(), 0);
    int leftOfSlice = budget + afterBudget;
    alarm = count;
    budget = (int) Math.min(left, leftOfSlice);
    afterBudget = leftOfSlice - budget;
  }

  /// Ask before the first instruction, or not at all.
  public Probes probes() {
    if (probes == null) {
      probes = new Probes(this);
    }
    return probes;
  }

  /// Does work whose instructions are not counted, and during which no alarm rings. It may begin in
  /// the middle of a block.
  public void aside(Runnable work) {
    long slicesBefore = slices;
    int budgetBefore = budget;
    int afterBudgetBefore = afterBudget;
    long alarmBefore = alarm;
    int countsBelowBefore = countsBelow;
    Block<C> latestCallBefore = latestCall;
    boolean wasAside = isAside;
    isAside = true;
    alarmAt(NEVER);
    try {
      work.run();
    } finally {
      isAside = wasAside;
      slices = slicesBefore;
      budget = budgetBefore;
      afterBudget = afterBudgetBefore;
      alarm = alarmBefore;
      countsBelow = countsBelowBefore;
      latestCall = latestCallBefore;
    }
  }

  /// Fuses a block at its `visits`th visit; 1 fuses everything before it runs. Only speed changes.
  public void fuseAt(int visits) {
    hot = visits;
  }

  /// Runs until control goes to `end`, where there is no code. Java code may call this again, to
  /// call back into the guest.
  public void run(Cpu anyCpu, long end) {
    C cpu = type.cast(anyCpu);
    if (Following.isRecorded()) {
      follow(cpu, end);
      return;
    }
    Block<C> first = recent[slot(cpu.pc)];
    if (first != null
        && first.isWellKnown
        && first.address == cpu.pc
        && budget > 0
        && observer == null
        && probes == null) {
      budget--;
      Objects.requireNonNull(first.hostCode).run(cpu);
    }
    latestCall = null;
    if (cpu.pc != end) {
      loop(cpu, end);
    }
  }

  private void loop(C cpu, long end) {
    while (cpu.pc != end) {
      if (budget <= 0) {
        budgetUsed();
      }
      Block<C> block = blockAt(cpu.pc);
      if (block.fused == null && block.visits < hot && budget <= countsBelow) {
        count(cpu, block);
      }
      FusedRegion<C> fused = block.fused;
      boolean overruns =
          fused != null && fused.mayOverrun && alarm == NEVER && supervisor.isAlone();

      if (fused != null
          && (overruns || budget >= fused.need)
          && mayRunFused(version())
          && (probes == null || probes.allow(fused))) {
        latestCall = null;
        runFused(cpu, fused, overruns);
      } else if (block.hostCode != null) {
        callHost(cpu, block);
      } else {
        interpret(cpu, block);
      }
    }
  }

  private void runFused(C cpu, FusedRegion<C> fused, boolean overruns) {
    Probes asked = probes;
    if (asked == null) {
      fused.run(cpu, version(), overruns);
      return;
    }
    boolean wasUnframed = cpu.isUnframed;
    long began = asked.enter(cpu, true);
    try {
      fused.run(cpu, version(), overruns);
    } finally {
      asked.leave(cpu, wasUnframed, began);
    }
  }

  private void budgetUsed() {
    countsBelow = Integer.MAX_VALUE;
    if (budget + afterBudget <= 0) {
      budget += SLICE;
      slices++;
      alarmAt(alarm);
      if (probes != null && !isAside) {
        probes.sliceEnded();
      }
      supervisor.sliceEnded();
    }
    if (instructions() >= alarm) {
      alarmAt(NEVER);
      supervisor.alarm();
    }
  }

  /// Fused code stops for nobody between instructions, so it runs only while nobody can ask it to.
  boolean mayRunFused(int version) {
    return observer == null
        && !isListenedTo
        && memory.watches().allowFusing()
        && version == memory.codeVersion() + epoch;
  }

  /// Whether flat code may stand in for a call from Java into the guest.
  boolean mayTakeRoutes(Cpu cpu) {
    return mayRunFused(version()) && (probes == null || probes.allowRoutes(cpu));
  }

  private int version() {
    return codeVersion + epoch;
  }

  void leaveFusedCode() {
    epoch++;
  }

  /// The block at an address, if a region may take it in.
  @Nullable Block<C> warmBlock(long address) {
    Block<C> block = blocks.get(address);
    return block == null || block.visits < leastVisits() || isMarked(block) ? null : block;
  }

  private boolean isMarked(Block<C> block) {
    return probes != null && probes.isMarked(block);
  }

  /// The visits that make a block warm.
  int leastVisits() {
    return hot / WARM_FRACTION;
  }

  /// The nodes of a new region at `head`, which comes first.
  List<HotRegion.Node<C>> regionAt(Block<C> head, int room) {
    List<HotRegion.Node<C>> region = HotRegion.from(head, this, room);
    // The rest of a loop is nearly as hot as its head, and needs no regions of its own.
    for (HotRegion.Node<C> node : region) {
      if (node.block != head && node.block.fused == null && node.block.hostCode == null) {
        node.block.isInRegion = true;
        node.block.visits = Math.min(node.block.visits, hot / 2);
      }
    }
    return region;
  }

  /// What a recording has in place of the loop. Fused code runs it only where no slice can end.
  private void follow(C cpu, long end) {
    for (long pc = steady(cpu.pc); pc != end; pc = steady(cpu.pc)) {
      Block<C> block = Objects.requireNonNull(knownBlock(pc));
      Following.count(block.cost());
      block.runWhole(cpu);
    }
  }

  @Settled
  private @Nullable Block<C> knownBlock(long address) {
    Block<C> block = blocks.get(address);
    return block == null || probes == null || probes.follows(block) ? block : null;
  }

  private void callHost(C cpu, Block<C> host) {
    if ((observer != null || probes != null) && !mayStep(cpu)) {
      return;
    }
    if (probes != null) {
      probes.callingJava();
    }
    budget--;
    Block<C> call = latestCall;
    HostSite site = (call == null ? host : call).siteOf(host);
    host.isWellKnown = true;
    Probes asked = probes;
    boolean wasUnframed = cpu.isUnframed;
    if (call != null && budget < countsBelow && mayRunFused(version())) {
      // Under probes, what is recorded now will run without frames.
      cpu.isUnframed = asked != null;
      if (site.visit(cpu, recordingsLeft > 0 ? leastVisits() : hot)) recordingsLeft--;
      cpu.isUnframed = wasUnframed;
    }
    long began = asked == null ? 0 : asked.enter(cpu, false);
    try {
      call(cpu, site);
    } finally {
      if (asked != null) {
        asked.leave(cpu, wasUnframed, began);
      }
    }
    latestCall = call == null || cpu.pc == call.end() ? null : call;
  }

  /// Calls a Java function whose own cost has been paid.
  void call(C cpu, HostSite site) {
    countsBelow = Math.min(countsBelow, budget - site.mostInstructions());
    long start = instructions();
    site.code.run(cpu);
    site.noteInstructions(instructions() - start);
    site.noteDestination(cpu.pc);
  }

  private void interpret(C cpu, Block<C> block) {
    int next = 0;
    try {
      while (next < block.size()) {
        if ((observer != null || probes != null) && !mayStep(cpu)) {
          return;
        }
        budget--;
        block.step(cpu, next++);
      }
    } catch (GuestFault fault) {
      // Fused code pays for whole blocks, and a program may go on after a fault.
      budget -= block.size() - next;
      throw fault;
    }
    if (block.isCall) {
      latestCall = block;
    }
    if (observer != null && block.jump != null) {
      observer.transferred(block.jump.transfer(), block.addresses[block.size() - 1]);
    }
  }

  /// A slice ends anywhere in a fused loop, and the rest of that round is interpreted. So that this
  /// does not make every block of the loop hot, a block that a region has counts only many repeats.
  private void count(C cpu, Block<C> block) {
    block.visitsInSlice = block.sliceOfLatestVisit == slices ? block.visitsInSlice + 1 : 1;
    boolean counts = (!block.isInRegion || block.visitsInSlice > STRAY_VISITS) && !isMarked(block);
    block.sliceOfLatestVisit = slices;
    block.noteFrame(cpu);
    if (counts
        && ++block.visits >= hot - hot / RIPE_FRACTION
        && block.hostCode == null
        && !isStub(block)) {
      if (block.visits == hot) {
        block.fused = new FusedRegion<>(block, this, cpu);
      } else if (block.visits == hot - hot / RIPE_FRACTION) {
        recordingsLeft = RECORDINGS;
      }
    }
  }

  /// A region that began in a stub would hide from each call the Java function that it reaches.
  private boolean isStub(Block<C> block) {
    Block<C> next = block.destinations.length == 0 ? null : blocks.get(block.destinations[0]);
    return !block.isCall && next != null && next.hostCode != null;
  }

  /// Tells the observer, and says whether the instruction that was next still is.
  private boolean mayStep(C cpu) {
    long pc = cpu.pc;
    if (observer != null) {
      observer.beforeStep();
    }
    if (probes != null && cpu.pc == pc && probes.isMarked(pc)) {
      probes.reachMark();
    }
    return cpu.pc == pc && codeVersion == memory.codeVersion();
  }

  private Block<C> blockAt(long address) {
    Block<C> block = recent[slot(address)];
    return block != null && block.address == address && codeVersion == memory.codeVersion()
        ? block
        : lookUp(address);
  }

  private Block<C> lookUp(long address) {
    if (codeVersion != memory.codeVersion()) {
      codeVersion = memory.codeVersion();
      blocks.clear();
      Arrays.fill(recent, null);
    }
    Block<C> block = blocks.get(address);
    if (block == null) {
      HostCode hostCode = supervisor.hostCode(address);
      block =
          hostCode != null ? Block.host(address, hostCode) : Block.decode(decoder, memory, address);
      blocks.put(address, block);
    }
    recent[slot(address)] = block;
    return block;
  }

  private static int slot(long address) {
    return (int) (address ^ address >>> 12) & (RECENT_SIZE - 1);
  }

  @SuppressWarnings("unchecked") // Java makes no array of a generic type.
  private static <C extends Cpu> @Nullable Block<C>[] newCache() {
    return (Block<C>[]) new Block<?>[RECENT_SIZE];
  }
}

package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/// What a debugger asks of an [Engine] that is to stay fast: to hear of some instructions only, and
/// to have frames for some calls of Java only. None of it changes what is counted.
public final class Probes {
  /// Which calls of Java open frames for the watchers.
  public enum Framing {
    EVERY_CALL,
    /// Hot loops run as if nobody watched.
    UNFUSED_CALLS,
    NO_CALL
  }

  private final Engine<?> engine;
  private final List<Block<?>> followed = new ArrayList<>();
  private final Map<Long, Integer> olderCalls = new HashMap<>();
  private Framing framing = Framing.EVERY_CALL;
  private Marks marks = Marks.NONE;

  /// What was found for the marks that were last asked about. No marked block joins [#followed].
  private Marks followedAgainst = Marks.NONE;

  private boolean followsMarked;
  private Runnable onMark = () -> {};
  private LongConsumer onSlice = _ -> {};
  private @Nullable Runnable onJava;
  private long slice;
  private int newCalls;

  Probes(Engine<?> engine) {
    this.engine = engine;
  }

  /// `action` is run before each marked instruction, as [StepObserver#beforeStep] is.
  public void onMark(Runnable action) {
    onMark = action;
  }

  /// `action` gets the number of each slice, before any of it has run.
  public void onSlice(LongConsumer action) {
    onSlice = action;
  }

  /// `action` is run before each call of Java, and may throw to prevent it.
  public void onJava(@Nullable Runnable action) {
    onJava = action;
  }

  void callingJava() {
    if (onJava != null) {
      onJava.run();
    }
  }

  /// Code without marks stays fused. Changing them is cheap.
  public void mark(Marks newMarks) {
    if (!marks.equals(newMarks)) {
      marks = newMarks;
      engine.leaveFusedCode();
    }
  }

  /// Takes effect with the next call. One that has no frames gets none, nor does any call within
  /// it.
  public void frame(Framing newFraming) {
    framing = newFraming;
    engine.leaveFusedCode();
  }

  public Framing framing() {
    return framing;
  }

  public long slice() {
    return slice;
  }

  /// The earlier slices in which calls of Java began that have not returned, on any thread.
  public Set<Long> slicesWithOpenCalls() {
    return olderCalls.keySet();
  }

  void sliceEnded() {
    if (newCalls > 0) {
      olderCalls.put(slice, newCalls);
      newCalls = 0;
    }
    // A fused loop has to come out, so that its calls are known to begin in the new slice.
    engine.leaveFusedCode();
    onSlice.accept(++slice);
  }

  /// Fused code, or a call of Java, begins. The result is for [#leave].
  long enter(Cpu cpu, boolean isFused) {
    cpu.isUnframed |= framing == Framing.NO_CALL || (isFused && framing != Framing.EVERY_CALL);
    newCalls++;
    return slice;
  }

  void leave(Cpu cpu, boolean wasUnframed, long began) {
    cpu.isUnframed = wasUnframed;
    if (began == slice) {
      newCalls--;
    } else {
      olderCalls.computeIfPresent(began, (_, count) -> count == 1 ? null : count - 1);
    }
  }

  boolean isMarked(long address) {
    return marks.contains(address);
  }

  void reachMark() {
    onMark.run();
  }

  boolean isMarked(Block<?> block) {
    return marks.overlap(block.address, Math.max(block.end(), block.address + 1));
  }

  /// A recording of a Java function is about to take a block in, and says whether it may.
  boolean follows(Block<?> block) {
    boolean may = !isMarked(block);
    if (may && !followed.contains(block)) {
      followed.add(block);
    }
    return may;
  }

  boolean allow(FusedRegion<?> region) {
    if (region.callsJava && (framing == Framing.EVERY_CALL || onJava != null)) {
      return false;
    }
    if (marks.isEmpty()) {
      return true;
    }
    if (!marks.equals(region.checkedAgainst)) {
      region.checkedAgainst = marks;
      region.isMarked = isAnyMarked(region.blocks) || (region.follows && isAnyMarked(followed));
    }
    return !region.isMarked;
  }

  boolean allowRoutes(Cpu cpu) {
    if (!cpu.isUnframed || onJava != null) return false;
    if (!marks.equals(followedAgainst)) {
      followedAgainst = marks;
      followsMarked = isAnyMarked(followed);
    }
    return !followsMarked;
  }

  private boolean isAnyMarked(List<? extends Block<?>> blocks) {
    for (Block<?> block : blocks) {
      if (isMarked(block)) {
        return true;
      }
    }
    return false;
  }
}

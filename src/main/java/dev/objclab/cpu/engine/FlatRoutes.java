package dev.objclab.cpu.engine;

import static java.lang.constant.ConstantDescs.CD_boolean;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.engine.flat.HiddenClass;
import dev.objclab.cpu.engine.flat.Path;
import dev.objclab.cpu.engine.flat.PathWriter;
import dev.objclab.cpu.engine.flat.Recorder;
import dev.objclab.cpu.engine.flat.Recording;
import dev.objclab.cpu.engine.flat.Value;
import dev.objclab.cpu.engine.flat.Windows;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Flat code for a piece of work that Java asks for again and again, such as a message.
///
/// A library function with loops or text in it is not flat, and no region takes it in. Most of its
/// time goes into what it asks of the runtime, and that is flat for one class at one depth of the
/// stack. A route does all of that work or nothing, so only speed depends on it.
public final class FlatRoutes {
  /// One recording, as a method.
  abstract static class Route {
    /// What it takes of a slice.
    int instructions;

    @Nullable Route next;

    /// Says whether it has done the work. If not, it has changed nothing.
    abstract boolean run();
  }

  /// The work of one kind, for one processor and caller.
  private static final class Case {
    final Cpu cpu;
    final long kind;
    final int caller;
    @Nullable Route first;
    long hits;
    int misses;
    int attempts;
    int patience;

    Case(Cpu cpu, long kind, int caller) {
      this.cpu = cpu;
      this.kind = kind;
      this.caller = caller;
    }
  }

  private static final int SLOT_BITS = 11;
  private static final long SCATTER = 0x9e37_79b9_7f4a_7c15L;
  private static final int MOST_ATTEMPTS = 6;

  /// How many more of those a route uses up that is not flat.
  private static final int FAILURE = 2;

  /// After so many recordings, the next takes twice as many calls as the first.
  private static final int DEARER = 24;

  /// A case gets another route only if those it has miss at least one call in so many.
  private static final int RARE = 16;

  private final Engine<?> engine;
  private final HostCode work;
  private final @Nullable Case[] cases = new Case[1 << SLOT_BITS];
  private int count;
  private int codeVersion;

  /// `work` has to be of a named class, whose bytecode can be read.
  public FlatRoutes(Engine<?> engine, HostCode work) {
    this.engine = engine;
    this.work = work;
  }

  /// Does the work, if there is flat code for it, and says so. A recording must not come here.
  ///
  /// @param kind with `caller`, what mostly decides the route; any numbers give the same result
  public boolean take(Cpu cpu, long kind, int caller) {
    if (!engine.mayTakeRoutes(cpu)) return false;
    if (codeVersion != cpu.memory.codeVersion()) {
      codeVersion = cpu.memory.codeVersion();
      clear();
    }
    Case known = cases[slot(kind, caller)];
    if (known == null || !isFor(known, cpu, kind, caller)) known = find(cpu, kind, caller);
    for (Route route = known.first; route != null; route = route.next) {
      if (engine.budget >= route.instructions && route.run()) {
        engine.budget -= route.instructions;
        known.hits++;
        return true;
      }
    }
    if (++known.misses >= known.patience) adapt(known);
    return false;
  }

  private Case find(Cpu cpu, long kind, int caller) {
    int slot = slot(kind, caller);
    for (Case each = cases[slot]; each != null; each = cases[slot]) {
      if (isFor(each, cpu, kind, caller)) return each;
      slot = (slot + 1) % cases.length;
    }
    var made = new Case(cpu, kind, caller);
    made.patience = engine.hot;
    if (++count < cases.length / 2) {
      cases[slot] = made;
    } else {
      clear();
    }
    return made;
  }

  /// The work is about to be done in the ordinary way, as it often has been.
  private void adapt(Case known) {
    if (known.hits / RARE < known.misses) {
      // Each recording has to be earned by more calls than the last, which bounds what all cost.
      long due = engine.hot + (long) engine.hot * engine.routesTried / DEARER;
      if (known.misses < due) {
        known.patience = (int) Math.min(due, Integer.MAX_VALUE);
        return;
      }
      if (known.attempts++ < MOST_ATTEMPTS) {
        engine.routesTried++;
        if (!addRoute(known)) known.attempts += FAILURE;
      } else if (known.hits < known.misses) {
        known.first = null;
      }
    }
    known.hits = 0;
    known.misses = 0;
  }

  private boolean addRoute(Case known) {
    Recording recording =
        Recorder.ofNextCall(Entries.RUN, work, known.cpu, Recorder.Trust.GUEST_CODE);
    Route route = recording == null ? null : write(recording, known);
    if (recording == null || route == null) return false;
    engine.routesMade++;
    route.instructions = recording.instructions();
    Route last = known.first;
    while (last != null && last.next != null) last = last.next;
    if (last == null) {
      known.first = route;
    } else {
      last.next = route;
    }
    return true;
  }

  private static @Nullable Route write(Recording recording, Case known) {
    var output =
        new HiddenClass(
            MethodHandles.lookup(), "Route_" + Long.toHexString(known.kind) + "_" + known.caller);
    return output.instantiate(
        Route.class,
        MethodTypeDesc.of(CD_boolean),
        code -> {
          var steps = new ArrayList<Value>();
          var tree = new Windows(new Path(steps), known.cpu.memory, true);
          tree.path.failTo(failed -> failed.iconst_0().ireturn());
          recording.replay(tree, tree.path.values.ofObject(known.cpu));
          tree.path.write(done -> done.iconst_1().ireturn());
          new PathWriter(output, code, 1).write(steps);
        });
  }

  private void clear() {
    Arrays.fill(cases, null);
    count = 0;
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isFor(Case known, Cpu cpu, long kind, int caller) {
    return known.kind == kind && known.caller == caller && known.cpu == cpu;
  }

  private static int slot(long kind, int caller) {
    return (int) (((kind + caller) * SCATTER) >>> (Long.SIZE - SLOT_BITS));
  }
}

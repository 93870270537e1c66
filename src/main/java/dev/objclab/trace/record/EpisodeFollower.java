package dev.objclab.trace.record;

import static dev.objclab.cpu.engine.flat.Guess.steady;
import static dev.objclab.cpu.engine.flat.Guess.steadyOrNull;

import dev.objclab.cpu.engine.flat.Following;
import dev.objclab.cpu.engine.flat.Settled;
import dev.objclab.observe.Hashes;
import dev.objclab.observe.Pointers;
import dev.objclab.observe.calls.CallFollower;
import dev.objclab.observe.calls.OpenCall.State;
import dev.objclab.process.GuestThread;
import dev.objclab.process.StandingFrame;
import dev.objclab.process.WatchedFrame;
import dev.objclab.process.Watcher;
import dev.objclab.process.events.Reserved;
import dev.objclab.process.frames.Decision;
import dev.objclab.process.frames.Decision.Outcome;
import dev.objclab.process.frames.Frame;
import dev.objclab.trace.Episode.Kind;
import dev.objclab.trace.record.Subjects.Family;
import dev.objclab.trace.record.TraceWatcher.Callee;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Follows one thread's calls of the runtime, and the program's methods that they reach, into
/// episodes.
///
/// Inside a method of the program only what the trace is about belongs to an episode: `[super
/// init]` does, and the `objc_storeStrong` beside it does not. Every episode gets a hash of its
/// path, which is flat, and only those that [Repeats] asks for get frames with values and a
/// [Sketch].
final class EpisodeFollower extends CallFollower<TracedCall> implements Watcher {
  // Marks in a path, besides those of functions and steps.
  private static final long CLOSED = 1;
  private static final long ENDED = 2;
  private static final long GAVE_ITS_OBJECT = 3;
  private static final long PRINTED = 4;
  private static final long RETURNED = 5;

  /// The frame of every function in an episode that has no tree.
  private final class PathFrame extends Frame {
    /// It hears of every step, or one path would have two hashes.
    @Override
    public boolean isWatched() {
      return true;
    }

    @Override
    public boolean decides(String key, boolean outcome, Object... values) {
      if (outcome) {
        step(key, Outcome.YES);
      } else {
        step(key, Outcome.NO);
      }
      return outcome;
    }

    @Override
    public void notes(String key, Object... values) {
      step(key, Outcome.NOTE);
    }

    @Override
    public void close() {
      // No fault passes through fused code.
      if (Following.isRecorded()
          || (!thread.reportPendingFault() && !thread.process().hasEnded())) {
        endCallees();
        closeFrame();
      }
    }
  }

  private final TraceWatcher trace;
  private final Subjects subjects;
  private final Pointers pointers;
  private final PathFrame pathFrame = new PathFrame();
  private final long forwarder;

  EpisodeFollower(GuestThread thread, TraceWatcher trace) {
    super(thread, new TracedCall());
    this.trace = trace;
    subjects = trace.subjects;
    pointers = Pointers.of(thread.process());
    forwarder = thread.process().exports().find("_objc_msgForward_impcache");
  }

  boolean follows(GuestThread other) {
    return thread == other;
  }

  boolean isExplaining() {
    OpenEpisode episode = top().episode;
    return trace.topics != null
        || (top().isInRuntime() && episode != null && episode.sketch != null);
  }

  boolean willExplainCallee() {
    settle();
    return isExplaining();
  }

  Frame open(Callee callee, Object[] arguments, @Nullable StandingFrame standing) {
    settle();
    OpenEpisode episode = steadyOrNull(top().episode);
    boolean isDirect = top().isInRuntime();
    Subject subject = subjects.of(callee.role(), arguments);
    boolean continues =
        episode != null && subject != null && episode.isContinuedBy(subject, !isDirect);
    boolean isTraced = subject != null && subjects.isTraced(subject.cls());
    if (subject != null && !isTraced) {
      if (!continues) subjects.passOver(subject, callee.id());
      subject = null;
    }
    Topics topics = trace.topics;
    WatchedFrame frame = topics == null ? null : watch(callee, arguments, standing);
    if (topics != null && frame != null && !isTraced) {
      subject = topics.of(frame);
      thread.forgetPendingFault();
      if (subject != null) continues = episode != null && episode.isContinuedBy(subject, !isDirect);
    }
    boolean staysInTree =
        subject == null
            ? isDirect
            : subject.kind() == Kind.MESSAGE || subject.kind() == Kind.REFCOUNT;
    if (episode != null && (continues || staysInTree)) {
      join(episode, callee, arguments, isDirect);
    } else if (subject != null) {
      episode = begin(subject, callee, arguments, frame);
    } else {
      return frame == null ? Frame.UNWATCHED : frame;
    }
    Sketch sketch = episode.sketch;
    if (sketch == null) {
      return pathFrame;
    }
    frame = frame == null ? watch(callee, arguments, standing) : frame;
    sketch.enter(frame, callee, isTraced);
    return frame;
  }

  @Override
  public void decided(WatchedFrame frame, Decision decision) {
    settle();
    Sketch sketch = sketchIn(frame);
    if (sketch != null) {
      step(decision.key(), decision.outcome());
      sketch.add(new Draft.Step(decision));
    }
  }

  @Override
  public void exiting(WatchedFrame frame) {
    endCallees();
    if (sketchIn(frame) != null) {
      closeFrame();
    }
  }

  /// A messenger has found its method.
  void sent(long imp) {
    TracedCall call = top();
    if (call.state() == State.IN_FRAME && call.frames == 0 && call.family != null) {
      call.imp = imp;
    }
  }

  void reserved(Reserved memory) {
    OpenEpisode episode = steadyOrNull(top().episode);
    if (episode != null
        && top().isInRuntime()
        && episode.kind == Kind.ALLOC
        && episode.object == 0
        && episode.cls == memory.cls()) {
      episode.object = memory.object();
      episode.add(memory.requested());
      if (episode.sketch != null) trace.snapshots.reserved(episode.sketch, memory);
    }
  }

  void leftJava(boolean hasJumped) {
    if (!hasJumped) settle();
    moved();
  }

  void callingGuest() {
    if (top().isInRuntime()) {
      push(steadyOrNull(top().episode), null).hasNode = false;
      dispatch();
    }
    moved();
  }

  void printed(boolean isError, byte[] bytes) {
    // Calls that print do not fold, so printing is part of a path.
    OpenEpisode episode = top().episode;
    if (episode != null) episode.add(PRINTED);
    print(isError, bytes);
  }

  @Override
  protected TracedCall newCall() {
    return new TracedCall();
  }

  @Override
  protected void reachedMachineCode(TracedCall call) {
    OpenEpisode episode = episodeOf(call);
    call.serial = trace.repeats.nextSerial();
    episode.add(thread.cpu().pc);
    if (episode.sketch != null) episode.sketch.enterMethod(thread);
  }

  @Override
  protected void ended(TracedCall call, boolean hasReturned) {
    OpenEpisode episode = episodeOf(call);
    boolean givesObject = hasReturned && call.family != null && call.family.returnsObject();
    long result = thread.cpu().result(0);
    if (!givesObject) {
      episode.add(hasReturned ? RETURNED : ENDED);
    } else if (result == episode.object && result != 0) {
      episode.add(GAVE_ITS_OBJECT);
    } else {
      episode.add(pointers.claimedClassOf(result));
    }
    if (episode.sketch != null) {
      // A method that throws has not taken the path of one that returns nil.
      if (!hasReturned && call.state() == State.IN_MACHINE_CODE) {
        episode.sketch.current().distinguish(ENDED);
      }
      endNodes(episode, episode.sketch, call, givesObject ? result : null);
    }
    if (call.isFirst()) {
      finish(episode);
    }
  }

  private WatchedFrame watch(Callee callee, Object[] arguments, @Nullable StandingFrame standing) {
    return WatchedFrame.open(thread, this, callee.prototype(), arguments, standing);
  }

  /// The tree whose innermost call has this frame, if there is one.
  private @Nullable Sketch sketchIn(WatchedFrame frame) {
    OpenEpisode episode = top().episode;
    return episode != null && episode.sketch != null && episode.sketch.isIn(frame)
        ? episode.sketch
        : null;
  }

  private static OpenEpisode episodeOf(TracedCall call) {
    return Objects.requireNonNull(steadyOrNull(call.episode));
  }

  private TracedCall push(@Nullable OpenEpisode episode, @Nullable Family family) {
    TracedCall call = push();
    call.episode = episode == null ? call.own : episode;
    call.hasNode = true;
    call.frames = 0;
    call.family = family;
    call.imp = 0;
    return call;
  }

  private void join(OpenEpisode episode, Callee callee, Object[] arguments, boolean isDirect) {
    if (isDirect && !callee.role().isMessenger()) {
      top().frames++;
    } else {
      push(episode, familyOf(callee, arguments));
    }
    addCall(episode, callee, arguments);
  }

  private OpenEpisode begin(
      Subject subject, Callee callee, Object[] arguments, @Nullable WatchedFrame frame) {
    TracedCall caller = top();
    OpenEpisode outer = steadyOrNull(caller.episode);
    long site = subjects.siteOf(subject, frame);
    long origin = Hashes.mix(Hashes.mix(subject.kind().ordinal(), subject.cls().address()), site);
    OpenEpisode episode = push(null, familyOf(callee, arguments)).own;
    episode.kind = subject.kind();
    episode.cls = subject.cls().address();
    episode.object = subject.object();
    episode.origin = origin;
    episode.path = 0;
    episode.sketch = trace.repeats.begin(episode) ? newSketch(subject, site) : null;
    episode.reference = null;
    // A method refers once to each kind of episode, however many of it there are.
    if (outer != null && (caller.isInRuntime() || trace.repeats.isNewIn(caller.serial, origin))) {
      outer.add(origin);
      if (outer.sketch != null) episode.reference = outer.sketch.refer(subject, origin);
    }
    addCall(episode, callee, arguments);
    return episode;
  }

  private Sketch newSketch(Subject subject, long site) {
    var sketch = new Sketch(subject, site, trace.entries.nextSequence(), trace);
    if (subject.kind() == Kind.INIT) {
      trace.snapshots.beforeInit(sketch);
    }
    return sketch;
  }

  private @Nullable Family familyOf(Callee callee, Object[] arguments) {
    return callee.role().isMessenger() ? subjects.familyOf(Subjects.bits(arguments[1])) : null;
  }

  private static void addCall(OpenEpisode episode, Callee callee, Object[] arguments) {
    episode.add(callee.mark());
    if (callee.role().isMessenger()) episode.add(steady(Subjects.bits(arguments[1])));
  }

  private void step(String key, Outcome outcome) {
    settle();
    OpenEpisode episode = steadyOrNull(top().episode);
    if (episode != null) episode.add(markOf(key, outcome));
  }

  @Settled
  private long markOf(String key, Outcome outcome) {
    return Hashes.mix(outcome.ordinal(), key.hashCode());
  }

  /// The innermost frame of the innermost episode is closing.
  private void closeFrame() {
    TracedCall call = top();
    OpenEpisode episode = steadyOrNull(call.episode);
    if (episode == null) {
      return;
    }
    episode.add(CLOSED);
    Sketch sketch = episode.sketch;
    if (call.frames > 0) {
      call.frames--;
      if (sketch != null) trace.snapshots.returnedFrom(sketch, sketch.leave(), episode.object);
    } else if (call.imp != 0 && followsMethod(call, episode)) {
      dispatch();
    } else {
      if (sketch != null && call.isFirst()) trace.snapshots.afterFrame(sketch, episode.object);
      end(false);
    }
  }

  /// A message that is traced for its own sake ends at the jump, unless it is being forwarded.
  private boolean followsMethod(TracedCall messenger, OpenEpisode episode) {
    return episode.kind != Kind.MESSAGE || !messenger.isFirst() || messenger.imp == forwarder;
  }

  /// `object` is what a message has returned, where that is known to be an object.
  private void endNodes(
      OpenEpisode episode, Sketch sketch, TracedCall call, @Nullable Long object) {
    for (int i = 0; i < call.frames; i++) {
      sketch.leave();
    }
    if (call.state() == State.IN_MACHINE_CODE) {
      sketch.current().object = object;
      sketch.leave();
    }
    if (call.hasNode) {
      sketch.current().object = object;
      sketch.sentInit |= object != null && call.family == Family.INIT && sketch.topic == null;
      if (object != null && call.isFirst()) {
        trace.snapshots.afterInit(sketch, episode.object, object);
      }
      sketch.leave();
    }
  }

  private void finish(OpenEpisode episode) {
    Sketch sketch = episode.sketch;
    int kept = sketch == null ? trace.repeats.count(episode) : keep(episode, sketch);
    if (episode.reference != null) episode.reference.keptAs = kept;
  }

  private int keep(OpenEpisode episode, Sketch sketch) {
    int known = trace.entries.keptEpisodes();
    int kept = sketch.root().isAside() ? TraceEntries.OMITTED : trace.entries.add(sketch);
    if (kept <= known) {
      reprint(sketch.root());
    }
    trace.repeats.learn(episode, kept);
    // A fault that the trace has provoked and caught is not the program's.
    thread.forgetPendingFault();
    return kept;
  }

  /// A repeat's tree is dropped, but not what the program printed in it.
  private void reprint(Draft draft) {
    if (draft instanceof Draft.Output output) {
      print(output.isError(), output.bytes().toByteArray());
    } else if (draft instanceof Draft.Call call && call.hasOutput) {
      call.children.forEach(this::reprint);
    }
  }

  /// Into the innermost tree.
  private void print(boolean isError, byte[] bytes) {
    Sketch sketch = null;
    for (TracedCall call = top(); call != null && sketch == null; call = call.outer()) {
      sketch = call.episode == null ? null : call.episode.sketch;
    }
    if (sketch == null || !sketch.print(isError, bytes)) {
      trace.entries.print(isError, bytes);
    }
  }
}

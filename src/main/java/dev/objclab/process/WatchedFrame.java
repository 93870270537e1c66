package dev.objclab.process;

import dev.objclab.process.frames.Changes;
import dev.objclab.process.frames.Decision;
import dev.objclab.process.frames.Declaration;
import dev.objclab.process.frames.Frame;
import dev.objclab.process.frames.Prototype;
import dev.objclab.process.frames.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// The frame of a runtime function that somebody watches.
public final class WatchedFrame extends Frame {
  private static final int REMEMBERED_DECISIONS = 8;

  private final GuestThread thread;
  private final Watcher watcher;
  private final Prototype prototype;
  private final Object[] arguments;
  private final @Nullable WatchedFrame parent;
  private final @Nullable StandingFrame standing;
  private final int nesting;
  private final long hostAddress;
  private final List<Variable> locals = new ArrayList<>();
  private Changes changes = Changes.NONE;
  private @Nullable Object result;
  private final List<Decision> decisions = new ArrayList<>();

  /// How far the function had come at some moment.
  final class Progress {
    private final List<Variable> localsThen = List.copyOf(locals);
    private final List<Decision> decisionsThen = List.copyOf(decisions);
    private final @Nullable Object resultThen = result;

    void restore() {
      locals.clear();
      locals.addAll(localsThen);
      decisions.clear();
      decisions.addAll(decisionsThen);
      result = resultThen;
    }
  }

  private WatchedFrame(
      GuestThread thread,
      Watcher watcher,
      String declaration,
      Object[] arguments,
      @Nullable StandingFrame standing) {
    this.thread = thread;
    this.standing = standing;
    this.watcher = watcher;
    prototype = Prototype.of(declaration);
    this.arguments = arguments;
    parent = thread.frame();
    nesting = thread.nesting();
    hostAddress = thread.cpu().pc;
  }

  /// Makes it the thread's innermost frame, of which `watcher` hears.
  public static WatchedFrame open(
      GuestThread thread,
      Watcher watcher,
      String declaration,
      Object[] arguments,
      @Nullable StandingFrame standing) {
    var frame = new WatchedFrame(thread, watcher, declaration, arguments, standing);
    thread.setFrame(frame);
    watcher.entered(frame);
    return frame;
  }

  Progress progress() {
    return new Progress();
  }

  public GuestThread thread() {
    return thread;
  }

  public Prototype prototype() {
    return prototype;
  }

  public String name() {
    return prototype().name();
  }

  /// The function's id, for a [dev.objclab.process.frames.FunctionSet].
  public int function() {
    return prototype.function();
  }

  /// The runtime function that was running when this one began; guest code may lie between them.
  public @Nullable WatchedFrame parent() {
    return parent;
  }

  /// The same frame as it stands unwatched, if it does.
  public @Nullable StandingFrame standing() {
    return standing;
  }

  /// How many calls from Java into the guest were open when this frame began.
  public int nesting() {
    return nesting;
  }

  /// The address of the export through which the guest came into Java.
  public long hostAddress() {
    return hostAddress;
  }

  /// Whether the guest, or a call through a function pointer, entered this frame directly.
  public boolean isOutermost() {
    return parent == null || parent.nesting != nesting;
  }

  public List<Variable> arguments() {
    List<Declaration> parameters = prototype().parameters();
    var named = new ArrayList<Variable>(arguments.length);
    for (int i = 0; i < Math.min(arguments.length, parameters.size()); i++) {
      named.add(new Variable(parameters.get(i), arguments[i]));
    }
    return named;
  }

  /// An argument, as a register would hold it.
  public long argument(int index) {
    return Variable.bitsOf(arguments[index]);
  }

  /// The locals named so far, each with its latest value.
  public List<Variable> locals() {
    return List.copyOf(locals);
  }

  /// The parameter or local of that name.
  public @Nullable Variable variable(String name) {
    for (Variable local : locals) {
      if (local.name().equals(name)) {
        return local;
      }
    }
    List<Declaration> parameters = prototype.parameters();
    for (int i = 0; i < Math.min(arguments.length, parameters.size()); i++) {
      if (parameters.get(i).name().equals(name)) {
        return new Variable(parameters.get(i), arguments[i]);
      }
    }
    return null;
  }

  /// Gives a parameter or local a new value, which the function uses from now on if it is among its
  /// `changeable` ones.
  public void change(String name, long bits) {
    Variable old = Objects.requireNonNull(variable(name), name);
    var changed = new Variable(old.declaration(), Changes.like(old.value(), bits));
    int parameter = parameterIndex(name);
    changes = changes.with(old, parameter, changed.bits());
    if (locals.contains(old)) {
      locals.set(locals.indexOf(old), changed);
    } else {
      arguments[parameter] = changed.value();
    }
  }

  /// The place of a parameter, or -1.
  public int parameterIndex(String name) {
    return prototype.parameters().stream().map(Declaration::name).toList().indexOf(name);
  }

  /// Null in a `void` function, before the return, and when an exception passes through.
  public @Nullable Variable result() {
    return result == null
        ? null
        : new Variable(new Declaration(prototype().resultType(), ""), result);
  }

  public @Nullable Decision lastDecision() {
    return decisions.isEmpty() ? null : decisions.getLast();
  }

  /// The latest few decisions, oldest first.
  public List<Decision> decisions() {
    return List.copyOf(decisions);
  }

  @Override
  public boolean wantsValues() {
    return true;
  }

  @Override
  public long local(String local, long value) {
    return (Long) assign(local, value);
  }

  @Override
  public int local(String local, int value) {
    return (Integer) assign(local, value);
  }

  @Override
  public boolean local(String local, boolean value) {
    return (Boolean) assign(local, value);
  }

  @Override
  @SuppressWarnings("unchecked") // A change keeps a value's class.
  public <T> T local(String local, T value) {
    return (T) assign(local, value);
  }

  @Override
  public long current(long value, int id) {
    return changes.current(value, id);
  }

  @Override
  public int current(int value, int id) {
    return (int) changes.current(value, id);
  }

  @Override
  public Object current(Object value, int id) {
    return changes.current(value, id);
  }

  @Override
  public boolean decides(String key, boolean outcome, Object... values) {
    report(
        new Decision(
            key, outcome ? Decision.Outcome.YES : Decision.Outcome.NO, Arrays.asList(values)));
    return outcome;
  }

  @Override
  public void notes(String key, Object... values) {
    report(new Decision(key, Decision.Outcome.NOTE, Arrays.asList(values)));
  }

  @Override
  public long returns(long value) {
    result = value;
    return value;
  }

  @Override
  public boolean returns(boolean value) {
    result = value;
    return value;
  }

  @Override
  public <T> T returns(T value) {
    result = value;
    return value;
  }

  @Override
  public void close() {
    try {
      if (!thread.reportPendingFault() && !thread.process().hasEnded()) {
        watcher.exiting(this);
      }
    } finally {
      thread.setFrame(parent);
      if (standing != null) {
        thread.standing = standing.parent();
      }
    }
  }

  private Object assign(String local, Object value) {
    var variable = new Variable(Declaration.ofLiteral(local), value);
    int index = 0;
    while (index < locals.size() && !locals.get(index).name().equals(variable.name())) {
      index++;
    }
    if (index < locals.size()) {
      locals.set(index, variable);
    } else {
      locals.add(variable);
    }
    changes = changes.without(variable.name());
    watcher.assigned(this, variable);
    return locals.get(index).value();
  }

  private void report(Decision decision) {
    if (decisions.size() == REMEMBERED_DECISIONS) {
      decisions.removeFirst();
    }
    decisions.add(decision);
    watcher.decided(this, decision);
  }
}

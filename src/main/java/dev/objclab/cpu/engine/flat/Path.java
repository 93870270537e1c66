package dev.objclab.cpu.engine.flat;

import dev.objclab.cpu.engine.flat.Value.Op;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Adds steps to code that control only enters at the top, and so knows what each place holds.
///
/// A load of a known value is dropped, as is a store that nothing can see. A step that fails leaves
/// no trace of the stores since [#failTo], so whatever began there can be run again in the ordinary
/// way: they are put off until nothing can fail, and those that cannot wait are undone.
public final class Path {
  /// Code of the caller's own.
  public interface Bytecode {
    void write(CodeBuilder code);
  }

  /// A store that has been put off. `place` is the load of it, and `before` what is there now.
  private record Pending(Value place, Value value, @Nullable Value before) {}

  public final Expressions values;

  private final List<Value> steps;

  /// The loads and stores whose places still hold their values.
  private final List<Value> known;

  /// No two of these can be to the same place, so they can be made in any order.
  private final List<Pending> pending = new ArrayList<>();

  /// The stores that nothing has had a chance to see.
  private final List<Value> unseen = new ArrayList<>();

  private @Nullable Value exit;

  /// A path that knows nothing, at the end of `steps`.
  public Path(List<Value> steps) {
    this.steps = steps;
    values = new Expressions(steps);
    known = new ArrayList<>();
  }

  /// A path that knows what `before` does, for one side of a branch.
  public Path(Path before) {
    before.commit();
    steps = before.steps;
    values = new Expressions(before.values);
    known = new ArrayList<>(before.known);
  }

  /// The object in a local variable of the method, whose class is exactly `type`.
  public static Value input(Class<?> type, int variable) {
    return new Value(Op.INPUT, type, variable);
  }

  /// Begins work that is done whole or not at all. `giveUp` has to leave or jump.
  public void failTo(Bytecode giveUp) {
    commit();
    exit = new Value(Op.EXIT, void.class, giveUp);
    steps.add(exit);
  }

  public Value load(Value object, Field field) {
    return load(new Value(Op.LOAD, field.getType(), field, object));
  }

  public void store(Value object, Field field, Value value) {
    store(new Value(Op.LOAD, field.getType(), field, object), value);
  }

  /// Calls a method that may change any field and any element of an array.
  public Value call(Method method, Value... arguments) {
    commit();
    known.clear();
    return addSeeing(new Value(Op.CALL, method.getReturnType(), method, arguments));
  }

  public void jumpIf(Value condition, Label target) {
    commit();
    addSeeing(new Value(Op.JUMP_IF, void.class, target, condition));
  }

  /// The code may look at anything, and must change nothing that the path loads.
  public void write(Bytecode bytecode, Value... operands) {
    commit();
    addSeeing(new Value(Op.BYTECODE, void.class, bytecode, operands));
  }

  /// Ends the work that may fail, and makes its stores.
  void commit() {
    exit = null;
    for (Pending store : pending) {
      make(store);
    }
    pending.clear();
  }

  Value loadElement(Value array, Value index) {
    return load(new Value(Op.LOAD, array.type.getComponentType(), null, array, index));
  }

  void storeElement(Value array, Value index, Value value) {
    store(new Value(Op.LOAD, array.type.getComponentType(), null, array, index), value);
  }

  void guard(Value condition) {
    if (!condition.isConstant() || condition.is(0)) {
      check(Op.GUARD, void.class, null, condition);
      values.assume(condition);
    }
    if (condition.detail() == Relation.EQUAL && condition.last().isConstant()) {
      for (int i = 0; i < known.size(); i++) {
        Value access = known.get(i);
        if (access == condition.inputs[0]) {
          known.set(i, storeOf(access, condition.last()));
        }
      }
    }
  }

  /// Adds a step that may fail.
  Value check(Op op, Class<?> type, @Nullable Object detail, Value... inputs) {
    return addSeeing(new Value(op, type, detail, exit == null ? inputs : with(inputs, exit)));
  }

  Value add(Value step) {
    for (Value input : step.inputs) {
      Expressions.requireReal(input);
    }
    steps.add(step);
    return step;
  }

  private Value addSeeing(Value step) {
    unseen.clear();
    return add(step);
  }

  private Value load(Value place) {
    Value held = heldBy(place);
    if (held != null) {
      return held;
    }
    makeStoresNear(place);
    known.add(place);
    return addLoad(place);
  }

  private Value addLoad(Value place) {
    forget(unseen, place);
    return add(place);
  }

  private void store(Value place, Value value) {
    Value before = heldBy(place);
    if (before == value) {
      return;
    }
    for (int i = 0; i < pending.size(); i++) {
      if (isSame(pending.get(i).place(), place)) {
        before = pending.remove(i).before();
        break;
      }
    }
    makeStoresNear(place);
    // A new object need not be real unless its store is made, which that of a passing frame is not.
    if (before != value) {
      pending.add(new Pending(place, value, before));
    }
    forget(known, place);
    known.add(storeOf(place, value));
  }

  /// Makes the pending stores that may be to a place, in a way that can be undone.
  private void makeStoresNear(Value place) {
    for (int i = pending.size() - 1; i >= 0; i--) {
      if (mayBeSame(pending.get(i).place(), place)) {
        Pending store = pending.remove(i);
        if (exit != null) {
          // Unless a later step may fail, neither this nor its load is written.
          Value before = store.before() != null ? store.before() : addLoad(store.place());
          Value[] inputs = with(with(store.place().inputs, before), exit);
          exit = add(new Value(Op.UNDO, void.class, store.place().detail(), inputs));
        }
        make(store);
      }
    }
  }

  private void make(Pending store) {
    for (Value earlier : unseen) {
      earlier.isDead |= isSame(earlier, store.place());
    }
    unseen.add(add(storeOf(store.place(), store.value())));
  }

  private static Value storeOf(Value place, Value value) {
    return new Value(Op.STORE, void.class, place.detail(), with(place.inputs, value));
  }

  private @Nullable Value heldBy(Value place) {
    for (Value access : known) {
      if (isSame(access, place)) {
        return access.op == Op.LOAD ? access : access.last();
      }
    }
    return null;
  }

  private static void forget(List<Value> accesses, Value place) {
    for (int i = accesses.size() - 1; i >= 0; i--) {
      if (mayBeSame(accesses.get(i), place)) {
        accesses.remove(i);
      }
    }
  }

  private static boolean isSame(Value a, Value b) {
    return a.inputs[0] == b.inputs[0]
        && (a.detail() == null ? a.inputs[1] == b.inputs[1] : a.detail().equals(b.detail()));
  }

  private static boolean mayBeSame(Value a, Value b) {
    Value first = a.inputs[0];
    Value second = b.inputs[0];
    if (first != second && areDistinct(first, second)) {
      return false;
    }
    if (a.detail() != null || b.detail() != null) {
      return Objects.equals(a.detail(), b.detail());
    }
    return Expressions.baseOf(a.inputs[1]) != Expressions.baseOf(b.inputs[1])
        || Expressions.offsetOf(a.inputs[1]) == Expressions.offsetOf(b.inputs[1]);
  }

  /// Whether two values are sure to be different objects.
  private static boolean areDistinct(Value a, Value b) {
    if (a.op == Op.WINDOW && b.op == Op.WINDOW) {
      return Windows.areOnDifferentPages(a, b);
    }
    return (a.isConstant() && b.isConstant())
        || a.op == Op.WINDOW
        || b.op == Op.WINDOW
        || (a.owner != null && b.owner != null && !a.owner.equals(b.owner));
  }

  private static Value[] with(Value[] values, Value last) {
    Value[] all = Arrays.copyOf(values, values.length + 1);
    all[values.length] = last;
    return all;
  }
}

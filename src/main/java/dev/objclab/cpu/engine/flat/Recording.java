package dev.objclab.cpu.engine.flat;

import dev.objclab.cpu.engine.flat.Value.Op;
import java.lang.classfile.Opcode;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What one Java method does to a processor, as a straight line. Its guards say when that holds.
public final class Recording {
  private final List<Value> steps;
  private final @Nullable Value result;
  private final long route;
  private final int instructions;

  /// `route` is a hash of the branches that were taken.
  Recording(List<Value> recorded, @Nullable Value result, long route, int instructions) {
    if (result != null) {
      result.uses++;
    }
    steps = Liveness.of(recorded);
    this.result = result;
    this.route = route;
    this.instructions = instructions;
    // The objects of the recorded call are not this recording's to keep alive.
    for (Value step : steps) {
      step.object = null;
    }
  }

  public int size() {
    return steps.size();
  }

  /// What the guest code that it has taken in takes of a slice.
  public int instructions() {
    return instructions;
  }

  /// Whether it calls the guest, after which anything may have changed.
  public boolean callsOut() {
    for (Value step : steps) {
      if (step.op == Op.CALL) {
        return true;
      }
    }
    return false;
  }

  public boolean takesTheRouteOf(Recording other) {
    return route == other.route;
  }

  /// Adds the steps to a path, which simplifies them with what it knows. Returns the result, or 0.
  public Value replay(Windows windows, Value cpu) {
    Map<Value, Value> copies = new HashMap<>();
    Expressions values = windows.path.values;
    for (Value step : steps) {
      var inputs = new Value[step.inputs.length];
      for (int i = 0; i < inputs.length; i++) {
        inputs[i] = copyOf(step.inputs[i], copies, values, cpu);
      }
      if (step.type == void.class) {
        perform(step, inputs, windows);
        if (step.op == Op.GUARD && inputs[0].is(0)) {
          // The rest is never reached, and might divide by a constant 0.
          return values.constant(result == null ? int.class : result.type, 0);
        }
      } else {
        copies.put(step, compute(step, inputs, windows));
      }
    }
    return result == null ? values.ofInt(0) : copyOf(result, copies, values, cpu);
  }

  private static Value copyOf(
      Value value, Map<Value, Value> copies, Expressions values, Value cpu) {
    if (!value.isConstant()) {
      return value.op == Op.INPUT ? cpu : Objects.requireNonNull(copies.get(value));
    }
    Value constant = values.constant(value.type, value.boxed());
    constant.owner = value.owner;
    return constant;
  }

  private static Value compute(Value step, Value[] in, Windows windows) {
    Path path = windows.path;
    Expressions values = path.values;
    return switch (step.op) {
      case ARITHMETIC ->
          in.length == 1
              ? values.arithmetic(step.detail(Opcode.class), in[0])
              : values.arithmetic(step.detail(Opcode.class), in[0], in[1]);
      case COMPARE -> values.compare(step.detail(Relation.class), in[0], in[1]);
      case SELECT -> values.select(in[0], in[1], in[2]);
      case FINAL_FIELD -> values.finalField(in[0], step.detail(Field.class));
      case LOAD ->
          step.detail() instanceof Field field
              ? path.load(in[0], field)
              : path.loadElement(in[0], in[1]);
      case READ_GUEST -> windows.read(in[0], step.detail(Integer.class));
      case CALL -> path.call(step.detail(Method.class), in);
      default -> values.pure(step.op, step.type, step.detail(), in);
    };
  }

  private static void perform(Value step, Value[] in, Windows windows) {
    Path path = windows.path;
    switch (step.op) {
      case STORE -> {
        if (step.detail() instanceof Field field) {
          path.store(in[0], field, in[1]);
        } else {
          path.storeElement(in[0], in[1], in[2]);
        }
      }
      case WRITE_GUEST -> windows.write(in[0], step.detail(Integer.class), in[1]);
      case GUARD -> path.guard(in[0]);
      default -> path.call(step.detail(Method.class), in);
    }
  }
}

package dev.objclab.cpu.engine.flat;

import static java.lang.classfile.Opcode.I2L;
import static java.lang.classfile.Opcode.IADD;
import static java.lang.classfile.Opcode.LADD;
import static java.lang.classfile.Opcode.LCMP;

import dev.objclab.cpu.engine.flat.Value.Op;
import java.lang.classfile.Opcode;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Makes the steps that only compute. Each is folded, simplified, or found to be there already.
public final class Expressions {
  /// What makes two steps the same. It is no record, as a record's `equals` is slow to link.
  private static final class Key {
    private final Value step;

    Key(Value step) {
      this.step = step;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Equal constant objects may still differ in identity.
    public boolean equals(Object other) {
      if (!(other instanceof Key key) || key.step.op != step.op || key.step.type != step.type) {
        return false;
      }
      return step.isConstant()
          ? key.step.bits == step.bits && key.step.object == step.object
          : Objects.equals(key.step.detail(), step.detail())
              && Arrays.equals(key.step.inputs, step.inputs);
    }

    @Override
    public int hashCode() {
      return step.isConstant()
          ? Long.hashCode(step.bits) + System.identityHashCode(step.object)
          : Arrays.hashCode(step.inputs) + Objects.hashCode(step.detail());
    }
  }

  private final List<Value> steps;
  private final Map<Key, Value> made;

  Expressions(List<Value> steps) {
    this.steps = steps;
    made = new HashMap<>();
  }

  Expressions(Expressions before) {
    steps = before.steps;
    made = new HashMap<>(before.made);
  }

  public Value ofLong(long value) {
    return number(long.class, value);
  }

  public Value ofInt(int value) {
    return number(int.class, value);
  }

  public Value ofObject(@Nullable Object value) {
    return constant(Object.class, value);
  }

  public Value isEqual(Value a, Value b) {
    return compare(Relation.EQUAL, a, b);
  }

  public Value not(Value condition) {
    return isEqual(condition, ofInt(0));
  }

  /// The constant that reflection has read from a place of a type.
  Value constant(Class<?> type, @Nullable Object boxed) {
    Class<?> actual = type.isPrimitive() || boxed == null ? type : boxed.getClass();
    return intern(new Value(Op.CONSTANT, boxed == null ? Object.class : actual, null).know(boxed));
  }

  Value arithmetic(Opcode opcode, Value a) {
    if (opcode == Opcode.L2I && a.detail() == I2L) {
      return a.inputs[0];
    }
    return pure(
        Op.ARITHMETIC, opcode == I2L || opcode == Opcode.LNEG ? long.class : int.class, opcode, a);
  }

  /// A divisor has to be known not to be 0.
  Value arithmetic(Opcode opcode, Value a, Value b) {
    if (a.isConstant() && !b.isConstant() && isAssociative(opcode)) {
      return arithmetic(opcode, b, a);
    }
    if (b.isConstant() && !a.isConstant()) {
      Value simpler = simplify(opcode, a, b);
      if (simpler != null) {
        return simpler;
      }
    }
    return pure(Op.ARITHMETIC, opcode == LCMP ? int.class : a.type, opcode, a, b);
  }

  Value plus(Value a, long constant) {
    return arithmetic(a.isLong() ? LADD : IADD, a, number(a.type, constant));
  }

  /// A number is its base plus its offset. A constant has no base.
  static @Nullable Value baseOf(Value sum) {
    return sum.isConstant() ? null : isOffset(sum) ? sum.inputs[0] : sum;
  }

  static long offsetOf(Value sum) {
    return sum.isConstant() ? sum.bits : isOffset(sum) ? sum.last().bits : 0;
  }

  Value compare(Relation relation, Value a, Value b) {
    if (a == b) {
      return ofInt(relation.holds(0, 0) ? 1 : 0);
    }
    boolean isEquality = relation == Relation.EQUAL || relation == Relation.UNEQUAL;
    if (!a.isNumber() && areDistinct(a, b)) {
      return ofInt(relation == Relation.UNEQUAL ? 1 : 0);
    }
    if (a.detail() == LCMP && b.is(0)) {
      return compare(relation, a.inputs[0], a.last());
    }
    if (a.op == Op.COMPARE && isEquality && (b.is(0) || b.is(1))) {
      Relation inner = a.detail(Relation.class);
      return compare(relation.holds(1, b.bits) ? inner : inner.negated(), a.inputs[0], a.last());
    }
    return pure(Op.COMPARE, int.class, relation, a, b);
  }

  Value select(Value condition, Value then, Value otherwise) {
    if (condition.isConstant() || then == otherwise) {
      return condition.bits != 0 ? then : otherwise;
    }
    if (condition.op == Op.COMPARE && then.type == int.class) {
      if (then.is(1) && otherwise.is(0)) {
        return condition;
      }
      if (then.is(0) && otherwise.is(1)) {
        return not(condition);
      }
    }
    return pure(Op.SELECT, then.type, null, condition, then, otherwise);
  }

  Value function(Executable function, Class<?> result, Value... arguments) {
    return pure(Op.FUNCTION, result, function, arguments);
  }

  Value finalField(Value object, Field field) {
    Value value = pure(Op.FINAL_FIELD, field.getType(), field, object);
    if (field.getType().isArray()) {
      value.owner = field;
    }
    return value;
  }

  Value pure(Op op, Class<?> type, @Nullable Object detail, Value... inputs) {
    var step = new Value(op, type, detail, inputs);
    boolean known = true;
    boolean constant = true;
    for (Value input : inputs) {
      requireReal(input);
      known &= input.isKnown;
      constant &= input.isConstant();
    }
    if (constant) {
      return constant(type, Evaluation.of(step));
    }
    Value found = intern(step);
    if (found == step) {
      steps.add(known ? step.know(Evaluation.of(step)) : step);
    }
    return found;
  }

  /// From here on, a condition is known to hold.
  void assume(Value condition) {
    if (condition.op == Op.COMPARE) {
      Relation opposite = condition.detail(Relation.class).negated();
      made.put(new Key(condition), ofInt(1));
      made.put(new Key(new Value(Op.COMPARE, int.class, opposite, condition.inputs)), ofInt(0));
      if (opposite == Relation.UNEQUAL
          && condition.inputs[0].op.isPure()
          && condition.last().isConstant()) {
        made.put(new Key(condition.inputs[0]), condition.last());
      }
    }
  }

  static void requireReal(Value value) {
    if (value.op == Op.VIRTUAL) {
      throw new NotFlat("a new " + value.type.getSimpleName() + " escapes");
    }
  }

  private Value number(Class<?> type, long value) {
    return constant(type, type == long.class ? value : (long) (int) value);
  }

  private Value intern(Value step) {
    Value found = made.putIfAbsent(new Key(step), step);
    return found == null ? step : found;
  }

  private @Nullable Value simplify(Opcode opcode, Value a, Value constant) {
    if (isAssociative(opcode) && a.detail() == opcode && a.last().isConstant()) {
      return arithmetic(opcode, a.inputs[0], arithmetic(opcode, a.last(), constant));
    }
    long b = constant.bits;
    return switch (opcode) {
      case ISUB, LSUB -> plus(a, -b);
      case IADD, LADD, IOR, LOR, IXOR, LXOR -> b == 0 ? a : null;
      case IAND, LAND -> b == -1 ? a : b == 0 ? constant : null;
      case IMUL, LMUL -> b == 1 ? a : b == 0 ? constant : null;
      case ISHL, ISHR, IUSHR -> b % Integer.SIZE == 0 ? a : null;
      case LSHL, LSHR, LUSHR -> b % Long.SIZE == 0 ? a : null;
      default -> null;
    };
  }

  private static boolean isAssociative(Opcode opcode) {
    return switch (opcode) {
      case IADD, LADD, IMUL, LMUL, IAND, LAND, IOR, LOR, IXOR, LXOR -> true;
      default -> false;
    };
  }

  private static boolean isOffset(Value sum) {
    return (sum.detail() == LADD || sum.detail() == IADD) && sum.last().isConstant();
  }

  private static boolean areDistinct(Value a, Value b) {
    boolean isNull = b.isConstant() && b.object == null;
    return a.op == Op.VIRTUAL || b.op == Op.VIRTUAL || (isNull && a.isExact());
  }
}

package dev.objclab.cpu.engine.flat;

import static dev.objclab.cpu.engine.flat.Effects.require;
import static java.lang.classfile.Opcode.I2L;
import static java.lang.classfile.Opcode.L2I;
import static java.lang.classfile.Opcode.LAND;

import dev.objclab.memory.Memory;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/// The methods that are recorded by their meaning: guest memory's accessors, and a few of the
/// JDK's.
final class Intrinsics {
  /// Methods of `Math`, `Long` and `Integer` that neither throw nor change anything.
  private static final Set<String> FUNCTIONS =
      Set.of(
          "abs",
          "bitCount",
          "compare",
          "compareUnsigned",
          "max",
          "min",
          "multiplyHigh",
          "numberOfLeadingZeros",
          "numberOfTrailingZeros",
          "reverse",
          "reverseBytes",
          "rotateLeft",
          "rotateRight",
          "unsignedMultiplyHigh");

  /// What a `switch` on a name, or a test of one, asks.
  private static final Set<String> STRING_QUESTIONS = Set.of("equals", "hashCode", "startsWith");

  private static final Set<Class<?>> BOXES = Set.of(Boolean.class, Integer.class, Long.class);

  private static final long LOW_HALF = 0xffff_ffffL;

  private final Effects effects;
  private final Expressions values;

  Intrinsics(Effects effects) {
    this.effects = effects;
    values = effects.values;
  }

  /// The size that a method of [Memory] reads or writes, or 0 for any other.
  static int accessSize(String name) {
    return switch (name) {
      case "read8", "write8" -> Byte.BYTES;
      case "read16", "write16" -> Short.BYTES;
      case "read32", "write32" -> Integer.BYTES;
      case "read64", "write64" -> Long.BYTES;
      default -> 0;
    };
  }

  /// The arguments are the memory, the address, and for a write the value.
  @Nullable Value access(int size, Value[] arguments) {
    Value address = arguments[1];
    if (arguments.length == 2) {
      Value value = effects.readGuest(address, size);
      return size == Long.BYTES ? value : values.arithmetic(L2I, value);
    }
    Value value = arguments[2];
    effects.writeGuest(address, size, value.isLong() ? value : values.arithmetic(I2L, value));
    return null;
  }

  /// A call of a method that is not ours.
  @Nullable Value call(Class<?> owner, InvokeInstruction call, Value[] arguments) {
    String name = call.name().stringValue();
    if (name.equals("valueOf") && BOXES.contains(owner) && arguments[0].isNumber()) {
      return new Value(Value.Op.VIRTUAL, owner, arguments[0]);
    }
    if (name.endsWith("Value") && BOXES.contains(owner)) {
      return contentOf(arguments[0], call);
    }
    if (owner == Math.class || owner == Long.class || owner == Integer.class) {
      if (owner == Integer.class && name.equals("toUnsignedLong")) {
        return values.arithmetic(
            LAND, values.arithmetic(I2L, arguments[0]), values.ofLong(LOW_HALF));
      }
      if (name.equals("divideUnsigned") || name.equals("remainderUnsigned")) {
        effects.guardNotZero(arguments[1]);
      } else {
        require(FUNCTIONS.contains(name), name);
      }
      Method function = JavaMethod.reflect(owner, name, call.typeSymbol());
      return values.function(function, function.getReturnType(), arguments);
    }
    if ((owner == Object.class || owner == Record.class) && name.equals("<init>")) {
      return null;
    }
    if (owner == Objects.class && name.equals("requireNonNull")) {
      effects.guardNotNull(arguments[0]);
      return arguments[0];
    }
    if (owner == String.class
        && STRING_QUESTIONS.contains(name)
        && Arrays.stream(arguments).allMatch(Value::isConstant)) {
      Method question = JavaMethod.reflect(owner, name, call.typeSymbol());
      return values.constant(question.getReturnType(), Evaluation.invoke(question, arguments));
    }
    if (arguments.length > 0 && arguments[0].isConstant()) {
      if (arguments[0].object instanceof Enum<?> constant && name.equals("ordinal")) {
        return values.ofInt(constant.ordinal());
      }
      if (arguments[0].object instanceof Class<?> type && name.equals("cast")) {
        return cast(arguments[1], type);
      }
    }
    throw new NotFlat(owner.getSimpleName() + "." + name);
  }

  private Value contentOf(Value box, InvokeInstruction call) {
    require(box.isExact(), "a box");
    Class<?> type = JavaClass.resolve(call.typeSymbol().returnType());
    return box.isConstant() ? values.constant(type, box.object) : box.detail(Value.class);
  }

  Value cast(Value object, Class<?> type) {
    if (type.isAssignableFrom(object.type)) {
      return object;
    }
    Value exact = effects.exactly(object);
    require(!exact.isExact() || type.isAssignableFrom(exact.type), "a cast that fails");
    return exact;
  }

  Value isInstance(Value object, Class<?> type) {
    Value exact = effects.exactly(object);
    return values.ofInt(exact.isExact() && type.isAssignableFrom(exact.type) ? 1 : 0);
  }
}

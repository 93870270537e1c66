package dev.objclab.cpu.engine.flat;

import java.lang.classfile.Instruction;
import java.lang.classfile.Opcode;
import org.jspecify.annotations.Nullable;

/// A call that is being recorded: its local variables and operands, laid out as the JVM has them.
final class JavaFrame {
  /// The [#next] of a frame that has returned.
  static final int RETURNED = Integer.MAX_VALUE;

  final JavaMethod method;
  final @Nullable JavaFrame caller;

  /// The number of the instruction that runs next.
  int next;

  private final @Nullable Value[] slots;
  private int top;

  JavaFrame(JavaMethod method, @Nullable JavaFrame caller, Value[] arguments) {
    this.method = method;
    this.caller = caller;
    slots = new Value[method.frameSize()];
    for (Value argument : arguments) {
      push(argument);
    }
    top = method.locals();
  }

  /// A copy that goes on at another instruction.
  JavaFrame(JavaFrame original, int next) {
    method = original.method;
    caller = original.caller;
    slots = original.slots.clone();
    top = original.top;
    this.next = next;
  }

  Instruction upcoming() {
    return method.code.get(next);
  }

  Value local(int slot) {
    Value value = slots[slot];
    if (value == null) {
      throw new NotFlat("an object that depends on a branch");
    }
    return value;
  }

  void setLocal(int slot, Value value) {
    slots[slot] = value;
  }

  /// A `long` takes two slots, and is in both.
  void push(Value value) {
    slots[top++] = value;
    if (value.isLong()) {
      slots[top++] = value;
    }
  }

  Value pop() {
    Value value = local(top - 1);
    top -= value.isLong() ? 2 : 1;
    return value;
  }

  Value[] pop(int count) {
    var values = new Value[count];
    for (int i = count - 1; i >= 0; i--) {
      values[i] = pop();
    }
    return values;
  }

  boolean hasOperands() {
    return top > method.locals();
  }

  void dropOperands() {
    top = method.locals();
  }

  /// Does what `pop`, `dup` and their kin do.
  void shuffle(Opcode opcode) {
    switch (opcode) {
      case POP -> top--;
      case POP2 -> top -= 2;
      case DUP -> duplicate(1, 0);
      case DUP_X1 -> duplicate(1, 1);
      case DUP_X2 -> duplicate(1, 2);
      case DUP2 -> duplicate(2, 0);
      case DUP2_X1 -> duplicate(2, 1);
      case DUP2_X2 -> duplicate(2, 2);
      default -> throw new NotFlat(opcode.name());
    }
  }

  /// Joins with a copy that has come to the same instruction, and is right if `condition` holds.
  void merge(Value condition, JavaFrame other, Expressions values) {
    for (int i = 0; i < top; i++) {
      Value then = other.slots[i];
      Value otherwise = slots[i];
      if (then != otherwise) {
        boolean alike =
            then != null && otherwise != null && then.isNumber() && then.type == otherwise.type;
        slots[i] = alike ? values.select(condition, other.local(i), local(i)) : null;
      }
    }
  }

  private void duplicate(int count, int below) {
    int from = top - count - below;
    System.arraycopy(slots, from, slots, from + count, count + below);
    System.arraycopy(slots, top, slots, from, count);
    top += count;
  }
}

package dev.objclab.cpu.engine.flat;

import dev.objclab.cpu.engine.flat.Value.Op;
import java.util.ArrayList;
import java.util.List;

/// Finds which steps are needed, and until when each result is.
final class Liveness {
  private Liveness() {}

  /// The needed steps in order, with [Value#uses] and [Value#lastUse], an index of `steps`, set.
  static List<Value> of(List<Value> steps) {
    var needed = new ArrayList<Value>();
    for (int i = steps.size() - 1; i >= 0; i--) {
      Value step = steps.get(i);
      if (isNeeded(step)) {
        needed.add(step);
        int written = isDeferred(step) ? step.lastUse : i;
        for (Value input : step.inputs) {
          input.uses++;
          input.lastUse = Math.max(input.lastUse, written);
        }
      }
    }
    return needed.reversed();
  }

  static boolean isNeeded(Value step) {
    return step.uses > 0 || (step.op.hasEffect() && !step.isDead);
  }

  /// Whether a step is written where it is used, and so needs no local variable.
  static boolean isDeferred(Value step) {
    return step.op.isExit()
        || step.op == Op.CONSTANT
        || step.op == Op.INPUT
        || (step.op.isPure() && step.uses == 1);
  }
}

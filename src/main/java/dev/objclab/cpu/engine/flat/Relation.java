package dev.objclab.cpu.engine.flat;

import java.lang.classfile.Opcode;

/// A comparison of signed numbers or of references, with the JVM's branches for it.
enum Relation {
  EQUAL(Opcode.IFEQ, Opcode.IF_ICMPEQ),
  UNEQUAL(Opcode.IFNE, Opcode.IF_ICMPNE),
  LESS(Opcode.IFLT, Opcode.IF_ICMPLT),
  AT_LEAST(Opcode.IFGE, Opcode.IF_ICMPGE),
  GREATER(Opcode.IFGT, Opcode.IF_ICMPGT),
  AT_MOST(Opcode.IFLE, Opcode.IF_ICMPLE);

  final Opcode withZero;
  final Opcode betweenInts;

  Relation(Opcode withZero, Opcode betweenInts) {
    this.withZero = withZero;
    this.betweenInts = betweenInts;
  }

  static Relation of(Opcode branch) {
    return switch (branch) {
      case IFEQ, IF_ICMPEQ, IF_ACMPEQ, IFNULL -> EQUAL;
      case IFNE, IF_ICMPNE, IF_ACMPNE, IFNONNULL -> UNEQUAL;
      case IFLT, IF_ICMPLT -> LESS;
      case IFGE, IF_ICMPGE -> AT_LEAST;
      case IFGT, IF_ICMPGT -> GREATER;
      default -> AT_MOST;
    };
  }

  Relation negated() {
    return switch (this) {
      case EQUAL -> UNEQUAL;
      case UNEQUAL -> EQUAL;
      case LESS -> AT_LEAST;
      case AT_LEAST -> LESS;
      case GREATER -> AT_MOST;
      case AT_MOST -> GREATER;
    };
  }

  boolean holds(long a, long b) {
    return switch (this) {
      case EQUAL -> a == b;
      case UNEQUAL -> a != b;
      case LESS -> a < b;
      case AT_LEAST -> a >= b;
      case GREATER -> a > b;
      case AT_MOST -> a <= b;
    };
  }
}

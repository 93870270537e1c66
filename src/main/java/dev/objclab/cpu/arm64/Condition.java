package dev.objclab.cpu.arm64;

/// A condition code, with the set of the 16 values of NZCV under which it holds.
public record Condition(int code, int truthTable) {
  public static final int N = 8;
  public static final int Z = 4;
  public static final int C = 2;
  public static final int V = 1;

  private static final int N_SET = 0xff00;
  private static final int Z_SET = 0xf0f0;
  private static final int C_SET = 0xcccc;
  private static final int V_SET = 0xaaaa;

  public static Condition of(int code) {
    int table =
        switch (code >> 1) {
          case 0 -> Z_SET; // eq
          case 1 -> C_SET; // hs
          case 2 -> N_SET; // mi
          case 3 -> V_SET; // vs
          case 4 -> C_SET & ~Z_SET; // hi
          case 5 -> ~(N_SET ^ V_SET); // ge
          case 6 -> ~(N_SET ^ V_SET) & ~Z_SET; // gt
          default -> -1; // al
        };
    return new Condition(code, (code & 1) == 0 || code == 0b1111 ? table : ~table);
  }

  public boolean holds(Arm64Cpu cpu) {
    if (cpu.flags != Arm64Cpu.COMPARED) {
      return (truthTable >>> cpu.flags & 1) != 0;
    }
    return switch (code) {
      case 0b0000 -> cpu.left == cpu.right;
      case 0b0001 -> cpu.left != cpu.right;
      case 0b0010 -> Long.compareUnsigned(cpu.left, cpu.right) >= 0;
      case 0b0011 -> Long.compareUnsigned(cpu.left, cpu.right) < 0;
      case 0b1000 -> Long.compareUnsigned(cpu.left, cpu.right) > 0;
      case 0b1001 -> Long.compareUnsigned(cpu.left, cpu.right) <= 0;
      case 0b1010 -> cpu.left >= cpu.right;
      case 0b1011 -> cpu.left < cpu.right;
      case 0b1100 -> cpu.left > cpu.right;
      case 0b1101 -> cpu.left <= cpu.right;
      default -> (truthTable >>> cpu.nzcv() & 1) != 0;
    };
  }

  /// NZCV after an addition, with or without a carry. Narrow values are at the top of the word.
  public static int flagsOfSum(long a, long b, long sum) {
    long carry = (a & b) | ((a | b) & ~sum);
    long overflow = (a ^ sum) & (b ^ sum);
    return signAndZero(sum) | (int) (carry >>> 63) << 1 | (int) (overflow >>> 63);
  }

  // Without a branch, whose profile every instruction of every program would share.
  public static int signAndZero(long value) {
    return (int) (value >>> 63) << 3 | (int) ((~value & (value - 1)) >>> 63) << 2;
  }
}

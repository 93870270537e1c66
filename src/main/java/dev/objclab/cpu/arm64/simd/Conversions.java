package dev.objclab.cpu.arm64.simd;

import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Condition;

/// Conversions of one lane between floating, fixed-point and integer formats.
final class Conversions {
  private static final double TWO_TO_THE_63 = 0x1p63;

  private Conversions() {}

  /// fcvt, fcvtl and fcvtn, or fcvtxn, which rounds to odd.
  record Precision(int from, boolean toOdd) implements Lanes.Unary {
    @Override
    public long apply(long a, int bits) {
      if (Floats.isNaN(a, from)) {
        return Floats.resize(Floats.quiet(a, from), from, bits);
      }
      double value = Floats.value(a, from);
      return Floats.nearest(toOdd ? Floats.roundToOdd(value) : value, bits);
    }
  }

  /// Saturates, and makes zero of a NaN, as Java's cast does.
  record ToInteger(int from, Rounding rounding, boolean signed, int fractionBits)
      implements Lanes.Unary {
    @Override
    public long apply(long a, int bits) {
      double value = rounding.round(scale(Floats.value(a, from), fractionBits));
      if (signed) {
        return Integers.saturateSigned((long) value, bits);
      }
      long whole =
          value >= TWO_TO_THE_63
              ? (long) (value - TWO_TO_THE_63) | Long.MIN_VALUE
              : Math.max((long) value, 0);
      return Integers.saturateUnsigned(whole, bits);
    }
  }

  record FromInteger(boolean signed, int fractionBits) implements Lanes.Unary {
    private static final long BEYOND_DOUBLE = 0x7ff;

    @Override
    public long apply(long a, int bits) {
      boolean negative = signed && a < 0;
      long magnitude = negative ? -a : a;
      if (bits < Double.SIZE && magnitude >>> 53 != 0) {
        // Bits that a double would round away become one sticky bit, to round only once.
        magnitude = (magnitude | ((magnitude & BEYOND_DOUBLE) + BEYOND_DOUBLE)) & ~BEYOND_DOUBLE;
      }
      double value =
          magnitude >= 0 ? (double) magnitude : 2.0 * (magnitude >>> 1 | (magnitude & 1));
      return Floats.nearest(scale(negative ? -value : value, -fractionBits), bits);
    }
  }

  /// frint32 and frint64: what does not fit an integer of `width` bits becomes the least one.
  record RoundToFit(Rounding rounding, int width) implements Lanes.Unary {
    @Override
    public long apply(long a, int bits) {
      double value = rounding.round(Floats.value(a, bits));
      double limit = scale(1, width - 1);
      return Floats.nearest(Math.abs(value) < limit ? value : -limit, bits);
    }
  }

  /// fjcvtzs: JavaScript's conversion, modulo 2^32. Z says that it was exact.
  record ToJavaScriptInteger(int d, int n) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      int result = (int) (long) (Double.longBitsToDouble(cpu.low(n)) % 0x1p32);
      cpu.setNzcv(Double.doubleToRawLongBits(result) == cpu.low(n) ? Condition.Z : 0);
      cpu.x[d] = Integer.toUnsignedLong(result);
    }
  }

  private static double scale(double value, int exponent) {
    return exponent == 0 ? value : Math.scalb(value, exponent);
  }
}

package dev.objclab.cpu.arm64.base;

import static dev.objclab.cpu.arm64.Encoding.destination;
import static dev.objclab.cpu.arm64.Encoding.source;

import dev.objclab.cpu.Instruction;
import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Bits;
import dev.objclab.cpu.arm64.Encoding;

/// Data processing with two sources: division, variable shifts and checksums.
final class TwoSources {
  private static final int CRC32 = 0xedb88320;
  private static final int CRC32C = 0x82f63b78;

  private TwoSources() {}

  static Instruction<Arm64Cpu> decode(Encoding code) {
    if (code.bit(29)) {
      return code.undefined();
    }
    int d = destination(code.rd());
    int n = source(code.rn());
    int m = source(code.rm());
    int width = code.width();
    return switch (code.bits(15, 10)) {
      case 2, 3 -> new Divide(d, n, m, code.bit(10), width);
      case 8, 9, 10, 11 -> new Shift(d, n, m, code.bits(11, 10), width);
      case 12 -> code.bit(31) ? code.unimplemented("pacga") : code.undefined();
      case 16, 17, 18, 19, 20, 21, 22, 23 -> {
        int bits = Byte.SIZE << code.bits(11, 10);
        yield (bits == Long.SIZE) == code.bit(31)
            ? new Checksum(d, n, m, bits, code.bit(12) ? CRC32C : CRC32)
            : code.undefined();
      }
      default -> code.undefined();
    };
  }

  /// Division by zero gives zero.
  record Divide(int d, int n, int m, boolean signed, int width) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      long divisor = Bits.zeroExtend(cpu.x[m], width);
      // Without a branch around the division, it can be flat.
      long safe = divisor == 0 ? 1 : divisor;
      long quotient =
          signed
              ? Bits.signExtend(cpu.x[n], width) / Bits.signExtend(safe, width)
              : Long.divideUnsigned(Bits.zeroExtend(cpu.x[n], width), safe);
      cpu.x[d] = divisor == 0 ? 0 : Bits.zeroExtend(quotient, width);
    }
  }

  /// lslv, lsrv, asrv and rorv, by `type`.
  record Shift(int d, int n, int m, int type, int width) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      int amount = (int) cpu.x[m] & (width - 1);
      long value = cpu.x[n];
      long shifted =
          switch (type) {
            case 0b00 -> value << amount;
            case 0b01 -> Bits.zeroExtend(value, width) >>> amount;
            case 0b10 -> Bits.signExtend(value, width) >> amount;
            default -> Bits.rotateRight(value, amount, width);
          };
      cpu.x[d] = Bits.zeroExtend(shifted, width);
    }
  }

  /// crc32 and crc32c, with the polynomial's bits reversed.
  record Checksum(int d, int n, int m, int bits, int polynomial) implements Operation<Arm64Cpu> {
    @Override
    public void execute(Arm64Cpu cpu) {
      int crc = (int) cpu.x[n];
      for (int i = 0; i < bits; i++) {
        int out = (crc ^ (int) (cpu.x[m] >>> i)) & 1;
        crc = crc >>> 1 ^ (polynomial & -out);
      }
      cpu.x[d] = Integer.toUnsignedLong(crc);
    }
  }
}

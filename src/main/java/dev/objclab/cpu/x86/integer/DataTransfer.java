package dev.objclab.cpu.x86.integer;

import static dev.objclab.cpu.x86.X86Cpu.RAX;
import static dev.objclab.cpu.x86.X86Cpu.RBP;
import static dev.objclab.cpu.x86.X86Cpu.RDX;
import static dev.objclab.cpu.x86.X86Cpu.RSP;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.Mnemonic;
import dev.objclab.cpu.Instruction;
import dev.objclab.cpu.Instruction.Operation;
import dev.objclab.cpu.x86.X86Cpu;
import dev.objclab.cpu.x86.operand.Address;
import dev.objclab.cpu.x86.operand.Condition;
import dev.objclab.cpu.x86.operand.Encoding;
import dev.objclab.cpu.x86.operand.Operand;
import org.jspecify.annotations.Nullable;

/// Moves, extensions and the stack.
public final class DataTransfer {
  private DataTransfer() {}

  public static @Nullable Instruction<X86Cpu> decode(Encoding encoding) {
    return switch (encoding.mnemonic()) {
      case Mnemonic.MOV, Mnemonic.MOVZX, Mnemonic.MOVNTI ->
          new Move(encoding.operand(0), encoding.operand(1));
      case Mnemonic.MOVSX, Mnemonic.MOVSXD ->
          new MoveSigned(encoding.operand(0), encoding.operand(1));
      case Mnemonic.LEA -> new LoadAddress(encoding.operand(0), encoding.address());
      case Mnemonic.PUSH -> movesQuadword(encoding) ? new Push(encoding.operand(0)) : null;
      case Mnemonic.POP -> movesQuadword(encoding) ? new Pop(encoding.operand(0)) : null;
      case Mnemonic.LEAVE -> encoding.code() == Code.LEAVEQ ? new Leave() : null;
      // The 16-bit form of bswap is undefined.
      case Mnemonic.BSWAP ->
          encoding.code() == Code.BSWAP_R16
              ? null
              : new MoveSwapped(encoding.operand(0), encoding.operand(0));
      case Mnemonic.MOVBE -> new MoveSwapped(encoding.operand(0), encoding.operand(1));
      case Mnemonic.CBW -> widenAccumulator(Byte.BYTES);
      case Mnemonic.CWDE -> widenAccumulator(Short.BYTES);
      case Mnemonic.CDQE -> widenAccumulator(Integer.BYTES);
      case Mnemonic.CWD -> spreadSign(Short.BYTES);
      case Mnemonic.CDQ -> spreadSign(Integer.BYTES);
      case Mnemonic.CQO -> spreadSign(Long.BYTES);
      case Mnemonic.CMOVO,
          Mnemonic.CMOVNO,
          Mnemonic.CMOVB,
          Mnemonic.CMOVAE,
          Mnemonic.CMOVE,
          Mnemonic.CMOVNE,
          Mnemonic.CMOVBE,
          Mnemonic.CMOVA,
          Mnemonic.CMOVS,
          Mnemonic.CMOVNS,
          Mnemonic.CMOVP,
          Mnemonic.CMOVNP,
          Mnemonic.CMOVL,
          Mnemonic.CMOVGE,
          Mnemonic.CMOVLE,
          Mnemonic.CMOVG ->
          new MoveIf(encoding.condition(), encoding.operand(0), encoding.operand(1));
      default -> null;
    };
  }

  private static boolean movesQuadword(Encoding encoding) {
    return encoding.operand(0).size() == Long.BYTES
        && encoding.code() != Code.PUSH_IMM16
        && encoding.code() != Code.PUSHW_IMM8;
  }

  private static MoveSigned widenAccumulator(int size) {
    return new MoveSigned(Operand.register(RAX, 2 * size), Operand.register(RAX, size));
  }

  private static SpreadSign spreadSign(int size) {
    return new SpreadSign(Operand.register(RDX, size), Operand.register(RAX, size));
  }

  /// A copy, which SSE's moves of a single lane are too.
  public record Move(Operand target, Operand source) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      target.write(cpu, source.read(cpu));
    }
  }

  record MoveSigned(Operand target, Operand source) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      target.write(cpu, source.readSigned(cpu));
    }
  }

  record MoveSwapped(Operand target, Operand source) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      target.write(
          cpu, Long.reverseBytes(source.read(cpu)) >>> (Long.SIZE - target.size() * Byte.SIZE));
    }
  }

  /// Whatever the condition, the source is read and a 32-bit target loses its upper half.
  record MoveIf(Condition condition, Operand target, Operand source) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      long value = source.read(cpu);
      target.write(cpu, condition.holds(cpu.flags) ? value : target.read(cpu));
    }
  }

  record SpreadSign(Operand target, Operand source) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      target.write(cpu, source.readSigned(cpu) >> (Long.SIZE - 1));
    }
  }

  record LoadAddress(Operand target, Address address) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      target.write(cpu, address.resolve(cpu));
    }
  }

  record Push(Operand source) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      cpu.push(source.read(cpu));
    }
  }

  record Pop(Operand target) implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      // An address that uses rsp means its value after the pop, and the store may throw.
      long top = cpu.general[RSP];
      try {
        target.write(cpu, cpu.pop());
      } catch (RuntimeException e) {
        cpu.general[RSP] = top;
        throw e;
      }
    }
  }

  record Leave() implements Operation<X86Cpu> {
    @Override
    public void execute(X86Cpu cpu) {
      long frame = cpu.general[RBP];
      cpu.general[RBP] = cpu.memory.read64(frame);
      cpu.general[RSP] = frame + Long.BYTES;
    }
  }
}

package dev.objclab.cpu.arm64;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.objclab.cpu.Aggregate;
import dev.objclab.cpu.Arguments;
import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.Ordering;
import dev.objclab.cpu.OutgoingCall;
import dev.objclab.cpu.Register;
import dev.objclab.memory.Memory;
import dev.objclab.web.graph.Snapshot;
import java.nio.ByteBuffer;
import java.util.List;

/// arm64's registers, and Apple's variant of the procedure call standard.
public final class Arm64Cpu extends Cpu {
  public static final int FP = 29;
  public static final int LR = 30;
  public static final int SP = 31;

  /// Register number 31 means `sp` or the zero register. Decoders give the latter two slots of its
  /// own, one that is only read and one that is only written, so that no instruction has to ask.
  public static final int ZERO = 32;

  public static final int DISCARD = 33;

  /// How many general, and how many vector registers carry arguments.
  static final int ARGUMENT_REGISTERS = 8;

  static final int COMPARED = -1;

  private static final int INDIRECT_RESULT = 8;
  private static final int FLOAT_RESULTS = 4;
  private static final int DWARF_PC = 32;

  /// x0 to x30, then [#SP], [#ZERO] and [#DISCARD].
  public final long[] x = new long[DISCARD + 1];

  /// v0 to v31, each as its low half and then its high half.
  public final long[] v = new long[64];

  /// The flags, or [#COMPARED] if they are those of `left - right`. Most are set by a comparison
  /// and read by one branch, which can then compare the operands itself.
  int flags;

  long left;
  long right;

  public final ExclusiveMonitor monitor = new ExclusiveMonitor();

  public Arm64Cpu(Memory memory) {
    super(memory);
    memory.ignoreTopByte();
  }

  /// The flags N, Z, C and V, in bits 3 to 0.
  public int nzcv() {
    return flags == COMPARED ? Condition.flagsOfSum(left, ~right, left - right) : flags;
  }

  public void setNzcv(int nzcv) {
    flags = nzcv;
  }

  /// Sets the flags as a subtraction does. Narrow values are at the top of the word.
  public void compare(long a, long b) {
    flags = COMPARED;
    left = a;
    right = b;
  }

  public long low(int register) {
    return v[2 * register];
  }

  public long high(int register) {
    return v[2 * register + 1];
  }

  public void setVector(int register, long low, long high) {
    v[2 * register] = low;
    v[2 * register + 1] = high;
  }

  /// A lane of `bits` bits, zero-extended. Lanes past a register's end are the next register's.
  public long lane(int register, int bits, int index) {
    int position = index * bits;
    return (v[(2 * register + (position >>> 6)) & 63] >>> position) & (-1L >>> -bits);
  }

  public void setLane(int register, int bits, int index, long value) {
    int position = index * bits;
    int word = (2 * register + (position >>> 6)) & 63;
    long mask = (-1L >>> -bits) << position;
    v[word] = (v[word] & ~mask) | ((value << position) & mask);
  }

  @Override
  public Ordering ordering() {
    return Orderings.of(
        ByteBuffer.wrap(memory.fetch(pc, Integer.BYTES)).order(LITTLE_ENDIAN).getInt());
  }

  @Override
  public long sp() {
    return x[SP];
  }

  @Override
  public void setSp(long value) {
    x[SP] = value;
  }

  @Override
  public long fp() {
    return x[FP];
  }

  @Override
  public void setFp(long value) {
    x[FP] = value;
  }

  @Override
  public long argument(int index) {
    return x[index];
  }

  @Override
  public void setArgument(int index, long value) {
    x[index] = value;
  }

  @Override
  public Arguments arguments() {
    return new NamedArguments(this);
  }

  @Override
  public Arguments vaList(long pointer) {
    return new VariadicArguments(memory, pointer);
  }

  @Override
  public long returnAddress() {
    return x[LR];
  }

  @Override
  public void returnToCaller() {
    pc = x[LR];
  }

  @Override
  public void beginCall(long target, long returnAddress) {
    x[LR] = returnAddress;
    pc = target;
  }

  @Override
  public OutgoingCall newCall() {
    return new Arm64Call(this);
  }

  @Override
  public long result(int index) {
    return x[index];
  }

  @Override
  public void setResult(int index, long value) {
    x[index] = value;
  }

  @Override
  public long floatResult(int index) {
    return low(index);
  }

  @Override
  public void setFloatResult(int index, long bits) {
    setVector(index, bits, 0);
  }

  @Override
  public void setLongDoubleResult(double value) {
    setFloatResult(0, Double.doubleToRawLongBits(value));
  }

  @Override
  public boolean returnsInMemory(Aggregate type) {
    return Passing.of(type).isIndirect();
  }

  @Override
  public long resultAddress(Arguments arguments) {
    return x[INDIRECT_RESULT];
  }

  void setResultAddress(long address) {
    x[INDIRECT_RESULT] = address;
  }

  @Override
  public byte[] aggregateResult(Aggregate type) {
    return Passing.of(type).read(this, 0);
  }

  @Override
  public void setAggregateResult(Aggregate type, byte[] bytes) {
    Passing.of(type).write(this, 0, bytes);
  }

  @Override
  public void clearResults() {
    x[0] = 0;
    x[1] = 0;
    for (int i = 0; i < FLOAT_RESULTS; i++) setVector(i, 0, 0);
  }

  @Override
  public Snapshot snapshot() {
    return new Saved(this);
  }

  @Override
  public void restore(Snapshot snapshot) {
    var saved = (Saved) snapshot;
    System.arraycopy(saved.x, 0, x, 0, x.length);
    System.arraycopy(saved.v, 0, v, 0, v.length);
    flags = saved.nzcv;
    pc = saved.pc;
  }

  @Override
  public List<Register> registers() {
    return NamedRegisters.ALL;
  }

  @Override
  public byte[] read(Register register) {
    return NamedRegisters.read(this, register);
  }

  @Override
  public void write(Register register, byte[] bytes) {
    NamedRegisters.write(this, register, bytes);
  }

  @Override
  public long dwarfRegister(int number) {
    if (number >= NamedRegisters.DWARF_V0) {
      return low(number - NamedRegisters.DWARF_V0);
    }
    return number == DWARF_PC ? pc : x[number];
  }

  @Override
  public void setDwarfRegister(int number, long value) {
    if (number >= NamedRegisters.DWARF_V0) {
      setLane(number - NamedRegisters.DWARF_V0, Long.SIZE, 0, value);
    } else if (number == DWARF_PC) {
      pc = value;
    } else {
      x[number] = value;
    }
  }

  private static final class Saved implements Snapshot {
    final long[] x;
    final long[] v;
    final int nzcv;
    final long pc;

    Saved(Arm64Cpu cpu) {
      x = cpu.x.clone();
      v = cpu.v.clone();
      nzcv = cpu.nzcv();
      pc = cpu.pc;
    }
  }
}

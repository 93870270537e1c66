package dev.objclab.cpu.arm64;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.objclab.cpu.engine.Stepper;
import dev.objclab.cpu.unicorn.EdgeValues;
import dev.objclab.cpu.unicorn.Unicorn;
import dev.objclab.cpu.unicorn.Unicorn.Stop;
import dev.objclab.failure.GuestFault;
import dev.objclab.memory.Memory;
import dev.objclab.memory.MemoryFault;
import dev.objclab.memory.Protection;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/// Our processor and Unicorn's, side by side, with the same registers and the same memory.
final class Examiner implements AutoCloseable {
  private static final long CODE = 0x1_0000_0000L;
  private static final int CODE_SIZE = 16 << 20;
  private static final long DATA = 0x2_0000_0000L;
  private static final int DATA_SIZE = 80 << 10;
  private static final int BELOW_BASE = 8 << 10;

  // Unicorn's numbers for the registers, and their positions in our buffer.
  private static final int UC_X29 = 1;
  private static final int UC_X30 = 2;
  private static final int UC_NZCV = 3;
  private static final int UC_SP = 4;
  private static final int UC_Q0 = 104;
  private static final int UC_X0 = 199;
  private static final int UC_PC = 260;
  private static final int UC_CPACR_EL1 = 261;
  private static final int VECTORS = 32;
  private static final int FLAGS = 64;
  private static final int PC = 65;
  private static final int FLAGS_SHIFT = 28;
  private static final long ENABLE_FLOATING_POINT = 0b11 << 20;

  private final Unicorn unicorn = Unicorn.arm64();
  private final MemorySegment theirCode = unicorn.map(CODE, CODE_SIZE);
  private final MemorySegment theirData = unicorn.map(DATA, DATA_SIZE);
  private final Unicorn.Registers theirs =
      unicorn.registers(
          Stream.of(
                  IntStream.range(UC_X0, UC_X0 + Arm64Cpu.FP),
                  IntStream.of(UC_X29, UC_X30, UC_SP),
                  IntStream.range(UC_Q0, UC_Q0 + 32),
                  IntStream.of(UC_NZCV, UC_PC))
              .flatMapToInt(numbers -> numbers)
              .toArray());
  private final Memory memory = new Memory(Long.MAX_VALUE);
  private final Arm64Cpu cpu = new Arm64Cpu(memory);
  private final Arm64Decoder decoder = new Arm64Decoder();
  private final SplittableRandom random;
  private final EdgeValues values;
  private long next = CODE;
  private boolean completed;

  Examiner(SplittableRandom random) {
    this.random = random;
    values = new EdgeValues(random);
    memory.mappings().map(CODE, CODE_SIZE, Protection.READ_EXECUTE, "code");
    memory.mappings().map(DATA, DATA_SIZE, Protection.READ_WRITE, "data");
    for (int offset = 0; offset < DATA_SIZE; offset += Long.BYTES) {
      theirData.set(JAVA_LONG, offset, values.word());
    }
    memory.writeBytes(DATA, theirData.toArray(JAVA_BYTE));
    Unicorn.Registers control = unicorn.registers(UC_CPACR_EL1);
    control.set(0, ENABLE_FLOATING_POINT, 0);
    control.write();
  }

  /// Whether the last instruction was valid and ran to its end.
  boolean completed() {
    return completed;
  }

  /// Gives the registers that `word` names new values, and points its base register at the data.
  void prepare(int word, Family.Kind kind) {
    var code = new Encoding(word, 0);
    int laneBits = Byte.SIZE << random.nextInt(4);
    boolean floating = random.nextBoolean();
    for (int number :
        new int[] {
          code.rd(), code.rn(), code.rm(), code.ra(), code.bits(19, 16), random.nextInt(32)
        }) {
      cpu.x[number] =
          random.nextBoolean() ? values.integer(Long.SIZE) : values.word(Integer.SIZE, false);
      cpu.setVector(number, values.word(laneBits, floating), values.word(laneBits, floating));
    }
    cpu.setNzcv(random.nextInt(16));
    if (kind == Family.Kind.DATA) {
      return;
    }
    long base = DATA + BELOW_BASE + random.nextInt(Memory.PAGE_SIZE);
    if (kind == Family.Kind.ATOMIC) {
      base &= -16;
      if (random.nextBoolean()) { // Lets a compare-and-swap succeed.
        cpu.x[code.rm()] = memory.read64(base);
        cpu.x[(code.rm() + 1) % 32] =
            memory.read64(base + (code.bit(30) ? Long.BYTES : Integer.BYTES));
      }
    } else {
      cpu.x[code.rm()] = random.nextInt(-300, 300);
    }
    cpu.x[code.rn()] = code.rn() == Arm64Cpu.SP ? base & -16 : base;
  }

  /// Runs instructions on both processors, and lists where they disagree.
  List<String> run(boolean fused, boolean mayStore, int... words) {
    long start = next;
    for (int word : words) {
      theirCode.set(JAVA_INT, next - CODE, word);
      next += Integer.BYTES;
    }
    memory.poke(start, theirCode.asSlice(start - CODE, next - start).toArray(JAVA_BYTE));
    long end = next;
    next += Integer.BYTES;
    cpu.pc = start;
    copyRegisters();
    Stop theirStop = unicorn.run(start, end, words.length);
    theirs.read();
    Stop ourStop = runOurs(words.length, fused);
    completed = ourStop == Stop.DONE;

    var differences = new ArrayList<String>();
    // Unicorn goes on to fetch from a branch's destination, and may fail there.
    boolean branched = theirs.low(PC) < start || theirs.low(PC) > end;
    if (ourStop != (branched ? Stop.DONE : theirStop)) {
      differences.add("we stop with " + ourStop + ", Unicorn with " + theirStop);
    } else if (completed) {
      compareRegisters(differences);
    }
    if (mayStore) {
      compareMemory(differences);
    }
    return differences;
  }

  /// The inputs of the last run's instruction, for a failure's message.
  String operands(int word) {
    var code = new Encoding(word, 0);
    return IntStream.of(code.rd(), code.rn(), code.rm())
        .mapToObj(i -> "x%d=%x v%d=%016x_%016x".formatted(i, cpu.x[i], i, cpu.high(i), cpu.low(i)))
        .toList()
        .toString();
  }

  @Override
  public void close() {
    unicorn.close();
  }

  private Stop runOurs(int count, boolean fused) {
    try {
      for (int i = 0; i < count; i++) {
        Stepper.step(cpu, decoder, fused);
      }
      return Stop.DONE;
    } catch (GuestFault fault) {
      return fault instanceof MemoryFault ? Stop.BAD_ACCESS : Stop.EXCEPTION;
    }
  }

  private void copyRegisters() {
    for (int i = 0; i < VECTORS; i++) {
      theirs.set(i, cpu.x[i], 0);
      theirs.set(VECTORS + i, cpu.low(i), cpu.high(i));
    }
    theirs.set(FLAGS, (long) cpu.nzcv() << FLAGS_SHIFT, 0);
    theirs.set(PC, cpu.pc, 0);
    theirs.write();
  }

  private void compareRegisters(List<String> differences) {
    for (int i = 0; i < VECTORS; i++) {
      compare(differences, "x", i, cpu.x[i], theirs.low(i));
      compare(differences, "the low half of v", i, cpu.low(i), theirs.low(VECTORS + i));
      compare(differences, "the high half of v", i, cpu.high(i), theirs.high(VECTORS + i));
    }
    compare(
        differences, "NZCV, from bit ", FLAGS_SHIFT, cpu.nzcv(), theirs.low(FLAGS) >>> FLAGS_SHIFT);
    compare(differences, "pc, register ", 32, cpu.pc, theirs.low(PC));
    compare(differences, "the zero register, slot ", Arm64Cpu.ZERO, cpu.x[Arm64Cpu.ZERO], 0);
  }

  private void compareMemory(List<String> differences) {
    for (int offset = 0; offset < DATA_SIZE; offset += Long.BYTES) {
      long expected = theirData.get(JAVA_LONG, offset);
      if (memory.read64(DATA + offset) != expected) {
        compare(differences, "memory at offset ", offset, memory.read64(DATA + offset), expected);
        memory.write64(DATA + offset, expected);
      }
    }
  }

  private static void compare(
      List<String> differences, String name, int number, long ours, long theirs) {
    if (ours != theirs) {
      differences.add("%s%d is %x, in Unicorn %x".formatted(name, number, ours, theirs));
    }
  }
}

package dev.objclab.cpu.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.objclab.cpu.Instruction.Transfer;
import dev.objclab.cpu.arm64.Arm64Cpu;
import dev.objclab.cpu.arm64.Arm64Decoder;
import dev.objclab.memory.Memory;
import dev.objclab.memory.MemoryFault;
import dev.objclab.memory.MemoryObserver;
import dev.objclab.memory.Protection;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/// Fusing must change nothing but the speed. The parameter is the visit at which blocks are fused.
final class EngineTest {
  private static final int NEVER = Integer.MAX_VALUE;
  private static final long CODE = 0x10000;
  private static final long DATA = 0x20000;
  private static final long HOST = 0x30000;
  private static final long END = 0x40000;
  private static final long STORE = CODE + 0x2c;

  /// Adds up x1 down to 1 in x0, with a call for each, and a call of Java for every eighth.
  private static final int[] PROGRAM = {
    0x9400000a, // loop: bl add
    0xf240083f, //       tst x1, #7
    0x54000041, //       b.ne next
    0xd63f0060, //       blr x3
    0xf1000421, // next: subs x1, x1, #1
    0x54ffff61, //       b.ne loop
    0xd61f0080, //       br x4
    0,
    0,
    0,
    0x8b010000, // add:  add x0, x0, x1
    0xf9000040, //       str x0, [x2]
    0x8b050042, //       add x2, x2, x5
    0xd65f03c0, //       ret
  };

  private static final class Machine implements Supervisor {
    final Memory memory = new Memory(Long.MAX_VALUE);
    final Arm64Cpu cpu = new Arm64Cpu(memory);
    final Engine<Arm64Cpu> engine = new Engine<>(Arm64Cpu.class, new Arm64Decoder(), memory, this);
    final List<String> slices = new ArrayList<>();
    Runnable atSliceEnd = () -> {};
    int hostCalls;

    Machine(int hot, long count) {
      memory.mappings().map(CODE, Memory.PAGE_SIZE, Protection.READ_EXECUTE, "code");
      memory.mappings().map(DATA, Memory.PAGE_SIZE, Protection.READ_WRITE, "data");
      patch(CODE, PROGRAM);
      engine.fuseAt(hot);
      cpu.pc = CODE;
      cpu.x[1] = count;
      cpu.x[2] = DATA;
      cpu.x[3] = HOST;
      cpu.x[4] = END;
    }

    void patch(long address, int... words) {
      var bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      bytes.asIntBuffer().put(words);
      memory.poke(address, bytes.array());
    }

    Machine run() {
      engine.run(cpu, END);
      return this;
    }

    @Override
    public @Nullable HostCode hostCode(long address) {
      if (address != HOST) {
        return null;
      }
      return _ -> {
        hostCalls++;
        cpu.returnToCaller();
      };
    }

    @Override
    public boolean isAlone() {
      return false;
    }

    @Override
    public void sliceEnded() {
      slices.add(cpu.pc + " " + cpu.x[0] + " " + cpu.nzcv());
      atSliceEnd.run();
    }
  }

  private static final class Steps implements StepObserver {
    int count;

    @Override
    public void beforeStep() {
      count++;
    }

    @Override
    public void transferred(Transfer transfer, long from) {}
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 100, 5000})
  void slicesEndAtTheSameInstructionsAsWhenObserved(int hot) {
    var observed = new Machine(NEVER, 40_000);
    observed.engine.observe(new Steps());

    var fused = new Machine(hot, 40_000).run();

    assertThat(fused.slices).hasSizeGreaterThan(10).isEqualTo(observed.run().slices);
    assertThat(fused.cpu.x[0]).isEqualTo(40_000L * 40_001 / 2);
    assertThat(fused.hostCalls).isEqualTo(5_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100, NEVER})
  void aFaultLeavesTheRegistersAsTheyWereAtItsInstruction(int hot) {
    var machine = new Machine(hot, 1000);
    machine.cpu.x[5] = Long.BYTES;

    assertThatThrownBy(machine::run).isInstanceOf(MemoryFault.class);

    assertThat(machine.cpu.pc).isEqualTo(STORE);
    assertThat(machine.cpu.x[1]).isEqualTo(1000 - Memory.PAGE_SIZE / Long.BYTES);
    assertThat(machine.cpu.x[2]).isEqualTo(DATA + Memory.PAGE_SIZE);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100, NEVER})
  void aWatchpointOnHotCodeStopsRightAfterTheWrite(int hot) {
    var machine = new Machine(hot, 10_000);
    var stops = new ArrayList<Long>();
    var stopper =
        new StepObserver() {
          @Override
          public void beforeStep() {
            stops.add(machine.cpu.pc);
            machine.engine.observe(null);
          }

          @Override
          public void transferred(Transfer transfer, long from) {}
        };
    var watchpoint =
        new MemoryObserver() {
          @Override
          public void written(long address, byte[] before, byte[] after) {
            machine.engine.observe(stopper);
          }
        };
    machine.atSliceEnd = () -> machine.memory.watches().add(DATA, DATA + 8, false, watchpoint);

    machine.run();

    assertThat(stops).hasSizeGreaterThan(7_000).containsOnly(STORE + Integer.BYTES);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void anObserverThatComesLateSeesEveryInstructionFromThenOn(int hot) {
    assertThat(stepsAfterFirstSlice(hot)).isPositive().isEqualTo(stepsAfterFirstSlice(NEVER));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 100})
  void patchedCodeReplacesFusedCode(int hot) {
    assertThat(sumWithPatch(hot)).isLessThan(10_000L * 10_001 / 2).isEqualTo(sumWithPatch(NEVER));
  }

  private static int stepsAfterFirstSlice(int hot) {
    var machine = new Machine(hot, 10_000);
    var steps = new Steps();
    machine.atSliceEnd = () -> machine.engine.observe(steps);
    machine.run();
    return steps.count;
  }

  private static long sumWithPatch(int hot) {
    var machine = new Machine(hot, 10_000);
    machine.atSliceEnd = () -> machine.patch(STORE - Integer.BYTES, 0xd503201f); // nop
    return machine.run().cpu.x[0];
  }
}

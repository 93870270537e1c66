package dev.objclab.cpu.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.objclab.memory.Memory;
import dev.objclab.memory.Region;
import dev.objclab.process.GuestProcess;
import dev.objclab.target.Arch;
import dev.objclab.target.Platform;
import dev.objclab.target.Release;
import dev.objclab.target.Target;
import dev.objclab.testing.Guest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// Whole programs end with the same output, memory and clock whether or not they are fused.
@Execution(ExecutionMode.CONCURRENT)
final class FusedProgramTest {
  private static final int NEVER = Integer.MAX_VALUE;

  static Stream<Target> targets() {
    return Stream.of(
        Target.of(Arch.ARM64, Platform.MACOS, Release.OBJC4_951),
        Target.of(Arch.X86_64, Platform.MACOS, Release.OBJC4_818));
  }

  @ParameterizedTest
  @MethodSource("targets")
  void threadsSwitchAndCrashAtTheSamePlaces(Target target) throws IOException {
    assertThat(sameEnding(target, "threads.m", 3, 500))
        .contains(" 6765\n", "EXC_BAD_ACCESS", "main.m:40");
  }

  @ParameterizedTest
  @MethodSource("targets")
  void aBrokenHabitLeavesNoTrace(Target target) throws IOException {
    assertThat(sameEnding(target, "surprises.m", 40, 900)).contains(" deaths\n");
  }

  @ParameterizedTest
  @MethodSource("targets")
  void bulkCopiesAndSingleAccessesSeeEachOther(Target target) throws IOException {
    assertThat(sameEnding(target, "copies.m", 4, 2_000)).isEqualTo("0 wrong\n");
  }

  @ParameterizedTest
  @MethodSource("targets")
  void foundationEndsTheSameWithFlatRoutes(Target target) throws IOException {
    var made = new ArrayList<Integer>();
    Guest guest =
        guest(target, "libraries.m", 60)
            .inspect(session -> made.add(session.process().engine().routesMade));

    assertThat(guest.run().output())
        .contains(" in total\n", "EXC_BAD_ACCESS", "sortedArrayUsingSelector:")
        .isEqualTo(sameEnding(target, "libraries.m", 200));
    assertThat(made.getFirst()).isGreaterThan(20);
  }

  /// A collection or a lambda on a hot path of the runtime would end this, and say nothing.
  /// `-Dobjclab.fuseLog=true` names it.
  @ParameterizedTest
  @MethodSource("targets")
  void everydayLoopsAreFlatThroughout(Target target) throws IOException {
    var regions = new ArrayList<FusedRegion<?>>();
    Guest guest = guest(target, "habits.m", 8_000);
    guest.inspect(
        session -> {
          for (Block<?> block : session.process().engine().blocks.values()) {
            if (block.fused != null) {
              regions.add(block.fused);
            }
          }
        });

    assertThat(guest.run().output()).isEqualTo(20_000 * (1 + 3 + 3 + 3) + "\n");
    assertThat(regions).hasSizeBetween(5, 8).noneMatch(region -> region.callsOut);
    sameEnding(target, "habits.m", 8_000);
  }

  /// Returns the output.
  private static String sameEnding(Target target, String name, int... thresholds)
      throws IOException {
    List<String> interpreted = ending(guest(target, name, NEVER));
    for (int visits : thresholds) {
      assertThat(ending(guest(target, name, visits)))
          .as("fused at %d", visits)
          .isEqualTo(interpreted);
    }
    return interpreted.getFirst();
  }

  private static List<String> ending(Guest guest) {
    var facts = new ArrayList<String>();
    facts.addFirst(guest.inspect(session -> describe(session.process(), facts)).run().output());
    return facts;
  }

  private static void describe(GuestProcess process, List<String> facts) {
    facts.add(process.scheduler().worked() + " ns");
    Memory memory = process.memory();
    byte[] blank = new byte[Memory.PAGE_SIZE];
    for (Region region : memory.mappings().all()) {
      for (long at = region.start(); at < region.end(); at += Memory.PAGE_SIZE) {
        if (memory.touchedPage(at) != null && memory.isReadable(at, 1)) {
          byte[] bytes = memory.peek(at, Memory.PAGE_SIZE);
          if (!Arrays.equals(bytes, blank)) {
            facts.add("%s %x: %x".formatted(region.name(), at, Arrays.hashCode(bytes)));
          }
        }
      }
    }
  }

  private static Guest guest(Target target, String name, int visits) throws IOException {
    return Guest.of(target, Files.readString(Path.of("src/test/resources/fusing", name)))
        .prepare(session -> session.process().engine().fuseAt(visits));
  }
}

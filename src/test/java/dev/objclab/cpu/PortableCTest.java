package dev.objclab.cpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.objclab.target.Arch;
import dev.objclab.target.Platform;
import dev.objclab.target.Release;
import dev.objclab.target.Target;
import dev.objclab.testing.Guest;
import dev.objclab.testing.Run;
import dev.objclab.toolchain.CompileOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/// C programs print the same here, on both processors and at every level of optimisation, as they
/// do when the host's gcc compiles them and the host runs them. `-Dc=PREFIX|…` picks programs.
@Execution(ExecutionMode.CONCURRENT)
class PortableCTest {
  private static final Path FOLDER = Path.of("src/test/resources/portable-c");
  private static final String HEADER = "check.h";
  private static final String X87_ONLY = "long-double.c";

  /// Visits after which these programs' short loops are fused too.
  private static final int EARLY = 4;

  /// These remove the choices that C leaves to a compiler.
  private static final List<String> FLAGS =
      List.of("-w", "-fsigned-char", "-fno-strict-aliasing", "-ffp-contract=off");

  static List<String> programs() throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(
              name ->
                  name.endsWith(".c") && name.matches("(" + System.getProperty("c", "") + ").*"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("programs")
  void printsWhatGccsBuildPrints(String name, @TempDir Path scratch) throws Exception {
    assumeTrue(
        !name.equals(X87_ONLY) || System.getProperty("os.arch").equals("amd64"),
        "the host has no x87");
    List<String> expected = runNatively(name, scratch);
    assertThat(expected).isNotEmpty();
    for (Arch arch : name.equals(X87_ONLY) ? List.of(Arch.X86_64) : List.of(Arch.values())) {
      for (String level : CompileOptions.OPTIMIZATIONS) {
        assertPrints(expected, guest(name, arch, level), name + " on " + arch + " at -O" + level);
      }
      Guest fused =
          guest(name, arch, "0").prepare(session -> session.process().engine().fuseAt(EARLY));
      assertPrints(expected, fused, name + " on " + arch + ", fused");
    }
  }

  private static Guest guest(String name, Arch arch, String level) throws IOException {
    return Guest.of(
            Target.of(arch, Platform.MACOS, Release.OBJC4_951),
            name,
            Files.readString(FOLDER.resolve(name)))
        .file(HEADER, Files.readString(FOLDER.resolve(HEADER)))
        .options(options -> options.withOptimization(level).plusArguments(FLAGS));
  }

  private static void assertPrints(List<String> expected, Guest guest, String description) {
    Run run = guest.run();
    assertThat(run.lines()).as(description).containsExactlyElementsOf(expected);
    assertThat(run.status()).isZero();
  }

  private static List<String> runNatively(String name, Path scratch) throws Exception {
    String executable = scratch.resolve("native").toString();
    var gcc =
        new ArrayList<>(
            List.of(
                "gcc",
                FOLDER.resolve(name).toString(),
                "-o",
                executable,
                "-pthread",
                "-lm",
                "-latomic"));
    gcc.addAll(FLAGS);
    try {
      execute(gcc);
    } catch (IOException e) {
      return abort("gcc is not installed: " + e.getMessage());
    }
    return execute(List.of(executable));
  }

  private static List<String> execute(List<String> command)
      throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.lines().toList();
  }
}

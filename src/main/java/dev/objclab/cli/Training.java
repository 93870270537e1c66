package dev.objclab.cli;

import dev.objclab.toolchain.Toolchain;
import dev.objclab.toolchain.cache.Cache;
import dev.objclab.toolchain.cache.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/// The run from which the JVM learns which classes to have ready in its ahead-of-time cache.
final class Training {
  /// The words of each are separated by commas, and `FILE` is the program.
  static final List<String> COMMAND_LINES =
      List.of(
          "run,FILE,--,30000",
          "run,FILE,--arch,x86_64,--runtime,818,--timeout,60,--,30000",
          "run,-e,NSLog(@\"%d\", 1)",
          "trace,FILE",
          "debug,FILE,--batch,-o,b objc_alloc_init,-o,run,-o,bt,-o,po $x0",
          "layout,FILE",
          "layout,FILE,--format,json");

  private static final String PROJECT =
      """
      { rootObject = project; objects = {
        project = { isa = PBXProject; mainGroup = group; targets = (tool); buildConfigurationList = list; };
        group = { children = (source, header); };
        source = { path = main.m; };
        header = { path = main.h; };
        tool = { name = tool; productType = "com.apple.product-type.tool"; buildPhases = (sources); buildConfigurationList = list; };
        sources = { isa = PBXSourcesBuildPhase; files = (entry); };
        entry = { fileRef = source; };
        list = { buildConfigurations = (debug); };
        debug = { name = Debug; buildSettings = { CLANG_ENABLE_OBJC_ARC = YES; GCC_OPTIMIZATION_LEVEL = 0; }; };
      }; }
      """;

  /// For the sake of the XML parser, which an app's storyboard and Info.plist need too.
  private static final String WORKSPACE =
      "<?xml version='1.0'?><Workspace><FileRef location='group:tool.xcodeproj'/></Workspace>";

  private Training() {}

  /// The arguments are a program, and a path to copy it to.
  public static void main(String[] arguments) throws IOException {
    Path program = Files.copy(Path.of(arguments[0]), Path.of(arguments[1]));
    // So that the compile cache has never seen it, and the way to the compiler is learnt too.
    Files.writeString(program, "// " + System.nanoTime() + "\n", StandardOpenOption.APPEND);
    Toolchain toolchain = Toolchain.standard();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err, Map.of());
    for (String line : COMMAND_LINES) {
      Main.execute(words(line, program), terminal, toolchain);
    }
    try (Scratch scratch = Cache.forUser(System.getenv()).scratch()) {
      Main.execute(projectWords(program, scratch.folder()), terminal, toolchain);
    }
    Files.delete(program);
    Main.main(new String[] {"--version"});
  }

  /// Makes an Xcode project of `program` in `folder`, and returns the command that runs it.
  static List<String> projectWords(Path program, Path folder) throws IOException {
    Files.copy(program, folder.resolve("main.m"));
    Files.writeString(folder.resolve("main.h"), "");
    Path project = Files.createDirectory(folder.resolve("tool.xcodeproj"));
    Files.writeString(project.resolve("project.pbxproj"), PROJECT);
    Path workspace = Files.createDirectory(folder.resolve("tool.xcworkspace"));
    Files.writeString(workspace.resolve("contents.xcworkspacedata"), WORKSPACE);
    return List.of("run", folder.toString());
  }

  static List<String> words(String line, Path program) {
    return Stream.of(line.split(",(?! )")).map(w -> w.replace("FILE", program.toString())).toList();
  }
}

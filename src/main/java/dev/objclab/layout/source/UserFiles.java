package dev.objclab.layout.source;

import dev.objclab.toolchain.Inputs;
import dev.objclab.toolchain.Toolchain;
import java.nio.file.Path;

/// Tells the user's files from the headers of our SDK and of clang.
final class UserFiles {
  private static final Path CLANG_HEADERS = Path.of("lib", "clang");
  private static final String STATEMENTS_NAME = "statements.m";

  private final Path sdk;
  private final Path here = Path.of("").toAbsolutePath();

  UserFiles(Toolchain toolchain) {
    sdk = toolchain.sdk().toAbsolutePath().normalize();
  }

  /// `file` is absolute.
  boolean contains(Path file) {
    Path path = file.normalize();
    for (Path folder = path; folder != null; folder = folder.getParent()) {
      if (folder.equals(sdk) || folder.endsWith(CLANG_HEADERS)) {
        return false;
      }
    }
    return !path.endsWith(StandIns.FILE);
  }

  /// Relative to the current folder for a file under it, and else the file's bare name.
  String nameOf(Path file) {
    Path path = file.normalize();
    if (path.endsWith(Inputs.STATEMENTS_FILE)) {
      return STATEMENTS_NAME;
    }
    return String.valueOf(path.startsWith(here) ? here.relativize(path) : path.getFileName());
  }
}

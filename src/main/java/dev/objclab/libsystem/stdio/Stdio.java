package dev.objclab.libsystem.stdio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.objclab.libsystem.Errno;
import dev.objclab.libsystem.text.ByteSource;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CString;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportData;
import dev.objclab.process.host.Library;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// The open streams: the three standard ones, and any of `/dev/null`. The guest has no others.
public final class Stdio {
  static final int EOF = ByteSource.END;

  private static final int FILE_SIZE = 152;
  private static final int STANDARD_STREAMS = 3;
  private static final int MOST_STREAMS = 256;
  private static final int SIGPIPE_STATUS = 141;

  private final GuestProcess process;
  private final OutputStream stdout;
  private final OutputStream stderr;
  private final long files;
  private final long standardPointers;
  private final @Nullable Stream[] streams = new Stream[MOST_STREAMS];
  private boolean lineIsOpen;

  Stdio(GuestProcess process) {
    this.process = process;
    stdout = process.options().stdout();
    stderr = process.options().stderr();
    files = process.sharedCache().allocate(Library.C, MOST_STREAMS * FILE_SIZE);
    standardPointers = process.sharedCache().allocate(Library.C, STANDARD_STREAMS * Long.BYTES);
    streams[0] = new Stream(0, new BufferedInputStream(process.options().stdin()), null);
    streams[1] = new Stream(1, null, new Terminal(false));
    streams[2] = new Stream(2, null, new Terminal(true));
    for (int i = 0; i < STANDARD_STREAMS; i++) {
      process.memory().write64(standardPointer(i), file(i));
    }
  }

  /// Standard output is flushed at each line's end, and before anything goes to standard error.
  private final class Terminal implements Stream.Sink {
    private final boolean isError;

    Terminal(boolean isError) {
      this.isError = isError;
    }

    @Override
    public void write(byte[] bytes) throws IOException {
      if (isError) {
        flush();
        stderr.write(bytes);
        stderr.flush();
      } else if (bytes.length > 0) {
        stdout.write(bytes);
        lineIsOpen = true;
        if (bytes[bytes.length - 1] == '\n') {
          flush();
        }
      }
    }
  }

  public void writeError(String text) {
    write(withDescriptor(2), text.getBytes(UTF_8));
  }

  /// Shows what there is of an unfinished line.
  @Export("fflush")
  public int flush() {
    try {
      if (lineIsOpen) {
        lineIsOpen = false;
        stdout.flush();
      }
      return 0;
    } catch (IOException e) {
      throw process.exit(SIGPIPE_STATUS);
    }
  }

  @ExportData({"__stdinp", "__stdoutp", "__stderrp"})
  long variable(String name) {
    return standardPointer(List.of("__stdinp", "__stdoutp", "__stderrp").indexOf(name));
  }

  /// The `FILE *` that `stdin`, `stdout` or `stderr` holds now.
  long standard(int descriptor) {
    return process.memory().read64(standardPointer(descriptor));
  }

  Stream at(long file) {
    // A null or wild stream faults, as it does on a Mac.
    process.memory().read8(file);
    long index = (file - files) / FILE_SIZE;
    return withDescriptor(file >= files && index < MOST_STREAMS ? (int) index : -1);
  }

  /// A descriptor that is not open gives a stream on which everything fails.
  Stream withDescriptor(int descriptor) {
    Stream stream = descriptor >= 0 && descriptor < MOST_STREAMS ? streams[descriptor] : null;
    return stream != null ? stream : new Stream(-1, null, null);
  }

  /// A stream that is about to be read, once any prompt is shown.
  Stream forReading(long file) {
    flush();
    return at(file);
  }

  /// Says whether the stream is open for writing. A closed pipe ends the process, as SIGPIPE does.
  boolean write(Stream stream, byte[] bytes) {
    Stream.Sink sink = stream.sink();
    if (sink == null) {
      stream.failed = true;
      Errno.set(process, Errno.EBADF);
      return false;
    }
    try {
      sink.write(bytes);
      return true;
    } catch (IOException e) {
      throw process.exit(SIGPIPE_STATUS);
    }
  }

  @Export({"fopen", "fopen$DARWIN_EXTSN"})
  @CType("FILE *")
  long fopen(CString path, CString mode) {
    int descriptor = STANDARD_STREAMS;
    while (descriptor < MOST_STREAMS && streams[descriptor] != null) {
      descriptor++;
    }
    return open(path, mode, descriptor);
  }

  /// The stream is closed even if the new file cannot be opened.
  @Export("freopen")
  @CType("FILE *")
  long freopen(CString path, CString mode, @CType("FILE *") long stream) {
    if (path.isNull()) {
      return stream;
    }
    int descriptor = fileno(stream);
    return fclose(stream) == 0 ? open(path, mode, descriptor) : 0;
  }

  private long open(CString path, CString mode, int descriptor) {
    boolean reads = mode.text().startsWith("r");
    if (!path.text().equals("/dev/null") || descriptor == MOST_STREAMS) {
      Errno.set(process, reads ? Errno.ENOENT : Errno.EPERM);
      return 0;
    }
    boolean writes = !reads || mode.text().contains("+");
    streams[descriptor] =
        new Stream(descriptor, InputStream.nullInputStream(), writes ? _ -> {} : null);
    return file(descriptor);
  }

  @Export("fclose")
  int fclose(long stream) {
    int descriptor = fileno(stream);
    if (descriptor < 0) {
      return Errno.fail(process, Errno.EBADF);
    }
    streams[descriptor] = null;
    return flush();
  }

  @Export("fileno")
  int fileno(long stream) {
    return at(stream).descriptor;
  }

  @Export("feof")
  int feof(long stream) {
    return at(stream).atEnd ? 1 : 0;
  }

  @Export("ferror")
  int ferror(long stream) {
    return at(stream).failed ? 1 : 0;
  }

  @Export("clearerr")
  void clearerr(long stream) {
    at(stream).atEnd = false;
    at(stream).failed = false;
  }

  /// Whatever buffering is asked for, output keeps its order, so only the flush is left to do.
  @Export({"setvbuf", "setbuf", "setlinebuf"})
  int setBuffering(long stream) {
    return fileno(stream) < 0 ? EOF : flush();
  }

  /// The guest cannot tell where its streams lead, so that it runs alike everywhere.
  @Export("isatty")
  int isatty() {
    return 0;
  }

  private long file(int descriptor) {
    return files + (long) descriptor * FILE_SIZE;
  }

  private long standardPointer(int descriptor) {
    return standardPointers + (long) descriptor * Long.BYTES;
  }
}

package dev.objclab.libsystem.stdio;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.objclab.libsystem.CStrings;
import dev.objclab.libsystem.Errno;
import dev.objclab.libsystem.text.Locales;
import dev.objclab.libsystem.text.WideStrings;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.VaList;
import dev.objclab.process.host.VarArgs;

/// `wprintf` and its kin, and wide characters in a `printf` whose locale has them.
final class WideOutput {
  /// Spells `%c` and `%s` of either width: as characters, or else as UTF-8 with one `char` a byte.
  record Conversions(GuestProcess process, boolean asBytes) implements PrintFormat.Extension {
    @Override
    public String conversions() {
      return "cCsS";
    }

    @Override
    public String convert(FormatSpec spec, long argument) {
      boolean isWide = spec.isUpperCase() || spec.size() == Long.BYTES;
      if (Character.toLowerCase(spec.conversion()) == 'c') {
        String one =
            isWide ? spelled(WideStrings.spell((int) argument)) : "" + (char) (argument & 0xff);
        return spec.pad("", one, true);
      }
      long limit = spec.hasPrecision() ? spec.precision() : Integer.MAX_VALUE;
      String text = "(null)";
      if (argument != 0 && isWide) {
        text = spelled(process.module(WideStrings.class).read(argument));
      } else if (argument != 0) {
        int length = (int) CStrings.length(process.memory(), argument, limit);
        text =
            new String(process.memory().readBytes(argument, length), asBytes ? ISO_8859_1 : UTF_8);
      }
      return spec.pad("", text.substring(0, (int) Math.min(limit, text.length())), true);
    }

    private String spelled(String text) {
      return asBytes ? new String(text.getBytes(UTF_8), ISO_8859_1) : text;
    }
  }

  private final GuestProcess process;
  private final Stdio stdio;
  private final WideStrings strings;

  WideOutput(GuestProcess process) {
    this.process = process;
    stdio = process.module(Stdio.class);
    strings = process.module(WideStrings.class);
  }

  @Export("wprintf")
  int wprintf(long format, VarArgs arguments) {
    return fwprintf(stdio.standard(1), format, arguments);
  }

  @Export("fwprintf")
  int fwprintf(@CType("FILE *") long stream, long format, VarArgs arguments) {
    return put(stream, format(format, arguments));
  }

  /// Unlike `snprintf`, it fails if the text does not fit.
  @Export("swprintf")
  int swprintf(long buffer, long room, long format, VarArgs arguments) {
    long length = strings.write(buffer, format(format, arguments), room);
    if (Long.compareUnsigned(length, room) < 0) {
      return (int) length;
    }
    strings.write(buffer + (room - 1) * Integer.BYTES, "", room == 0 ? 0 : 1);
    return Errno.fail(process, Errno.EOVERFLOW);
  }

  @Export("vswprintf")
  int vswprintf(long buffer, long room, long format, VaList arguments) {
    return swprintf(buffer, room, format, arguments.varArgs());
  }

  @Export("fputws")
  int fputws(long text, @CType("FILE *") long stream) {
    return Math.min(0, put(stream, strings.read(text)));
  }

  @Export({"fputwc", "putwc"})
  int fputwc(int character, @CType("FILE *") long stream) {
    return put(stream, WideStrings.spell(character)) < 0 ? Stdio.EOF : character;
  }

  @Export("putwchar")
  int putwchar(int character) {
    return fputwc(character, stdio.standard(1));
  }

  private String format(long format, VarArgs arguments) {
    return PrintFormat.format(
        process.memory(),
        strings.read(format),
        arguments.arguments(),
        new Conversions(process, false));
  }

  private int put(long stream, String text) {
    byte[] bytes = process.module(Locales.class).encode(text);
    if (bytes == null) {
      return Errno.fail(process, Errno.EILSEQ);
    }
    return stdio.at(stream).write(bytes) ? text.codePointCount(0, text.length()) : Stdio.EOF;
  }
}

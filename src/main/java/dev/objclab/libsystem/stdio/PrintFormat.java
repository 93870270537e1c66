package dev.objclab.libsystem.stdio;

import dev.objclab.cpu.Arguments;
import dev.objclab.cpu.x86.ExtendedArguments;
import dev.objclab.cpu.x86.x87.Float80;
import dev.objclab.failure.GuestFault;
import dev.objclab.libsystem.stdio.ParsedFormat.Directive;
import dev.objclab.memory.Memory;
import dev.objclab.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// The format language of `printf`, as Apple's libc prints it.
///
/// For libc, each `char` of the format and of the result stands for one byte. Foundation passes
/// UTF-16 text instead, and takes over the conversions that yield text with an [Extension].
public final class PrintFormat {
  /// Conversions that are added or replaced, such as `%@`. Each takes one integer or pointer.
  public interface Extension {
    String conversions();

    /// The finished text, padding included: see [FormatSpec#pad].
    String convert(FormatSpec spec, long argument);

    /// Whether it has the last word on each conversion's text, through [#finish].
    default boolean finishes() {
      return false;
    }

    default String finish(FormatSpec spec, String text) {
      return text;
    }
  }

  private static final int MOST_CHARACTERS = 1 << 27;
  private static final int WCHAR_SIZE = 4;
  private static final int USUAL_LENGTH = 48;

  private final Memory memory;
  private final @Nullable Extension extension;
  private final String extraConversions;

  /// The arguments that do not fit in a word, by their numbers.
  private Map<Integer, Float80> extended = Map.of();

  private final StringBuilder out = new StringBuilder(USUAL_LENGTH);

  private PrintFormat(Memory memory, @Nullable Extension extension) {
    this.memory = memory;
    this.extension = extension;
    extraConversions = extension == null ? "" : extension.conversions();
  }

  /// `arguments` is positioned at the first variadic argument.
  public static String format(
      Memory memory, String format, Arguments arguments, @Nullable Extension extension) {
    var printer = new PrintFormat(memory, extension);
    ParsedFormat parsed = ParsedFormat.of(format, printer.extraConversions);
    // With `%2$d` the arguments are used in any order, but they can only be read in sequence.
    long[] values = printer.read(parsed.types, arguments);
    for (int i = 0; i < parsed.directives.size(); i++) {
      printer.print(parsed.directives.get(i), values);
    }
    return printer.out.append(parsed.tail).toString();
  }

  private long[] read(List<ParsedFormat.Type> types, Arguments arguments) {
    long[] values = new long[types.size() + 1];
    for (int i = 0; i < types.size(); i++) {
      values[i + 1] =
          switch (types.get(i)) {
            case INT -> arguments.nextInt();
            case LONG -> arguments.nextLong();
            case DOUBLE -> Double.doubleToRawLongBits(arguments.nextDouble());
            case LONG_DOUBLE -> readLongDouble(arguments, i + 1);
          };
    }
    return values;
  }

  private long readLongDouble(Arguments arguments, int number) {
    if (arguments instanceof ExtendedArguments x86) {
      if (extended.isEmpty()) extended = new HashMap<>();
      extended.put(number, x86.nextFloat80());
      return 0;
    }
    return Double.doubleToRawLongBits(arguments.nextLongDouble());
  }

  private void print(Directive directive, long[] values) {
    out.append(directive.literal());
    FormatSpec spec = directive.spec();
    Extension finisher = extension != null && extension.finishes() ? extension : null;
    if (directive.isPlainDecimal() && finisher == null) {
      out.append(signed(spec, values[directive.argument()]));
      return;
    }
    long width =
        directive.widthArgument() == 0 ? spec.width() : (int) values[directive.widthArgument()];
    int precision =
        directive.precisionArgument() == 0
            ? spec.precision()
            : (int) values[directive.precisionArgument()];
    boolean precisionPads = spec.conversion() != 's';
    checkLength(Math.max(Math.abs(width), precisionPads ? precision : 0));
    String flags = width < 0 ? spec.flags() + '-' : spec.flags();
    spec = new FormatSpec(flags, (int) Math.abs(width), precision, spec.size(), spec.conversion());
    Float80 wide = extended.isEmpty() ? null : extended.get(directive.argument());
    String text =
        wide != null ? FloatFormat.format(spec, wide) : convert(spec, values[directive.argument()]);
    out.append(finisher == null ? text : finisher.finish(spec, text));
  }

  private String convert(FormatSpec spec, long value) {
    if (extension != null && extraConversions.indexOf(spec.conversion()) >= 0) {
      return extension.convert(spec, value);
    }
    int unusedBits = Long.SIZE - spec.size() * Byte.SIZE;
    long signed = signed(spec, value);
    long unsigned = value << unusedBits >>> unusedBits;
    boolean wide = spec.size() == Long.BYTES || spec.isUpperCase();
    return switch (spec.conversion()) {
      case 'd', 'i', 'D' -> integer(spec, spec.sign(signed < 0), signed < 0 ? -signed : signed, 10);
      case 'u', 'U' -> integer(spec, "", unsigned, 10);
      case 'o', 'O' -> integer(spec, "", unsigned, 8);
      case 'x' -> integer(spec, spec.has('#') && unsigned != 0 ? "0x" : "", unsigned, 16);
      case 'X' ->
          integer(spec, spec.has('#') && unsigned != 0 ? "0x" : "", unsigned, 16)
              .toUpperCase(Locale.ROOT);
      case 'p' -> integer(spec, "0x", value, 16);
      case 'a', 'A', 'e', 'E', 'f', 'F', 'g', 'G' ->
          FloatFormat.format(spec, Double.longBitsToDouble(value));
      case 'c', 'C' ->
          spec.pad("", String.valueOf(wide ? narrow((int) value) : (char) (value & 0xff)), true);
      case 's', 'S' -> spec.pad("", string(spec, value, wide ? WCHAR_SIZE : 1), true);
      case 'n' -> {
        memory.write(value, spec.size(), out.length());
        yield "";
      }
      default -> spec.pad("", String.valueOf(spec.conversion()), true);
    };
  }

  private static long signed(FormatSpec spec, long value) {
    int unusedBits = Long.SIZE - spec.size() * Byte.SIZE;
    return value << unusedBits >> unusedBits;
  }

  private static String integer(FormatSpec spec, String prefix, long magnitude, int radix) {
    String digits =
        magnitude == 0 && spec.precision() == 0 ? "" : Long.toUnsignedString(magnitude, radix);
    if (spec.precision() > digits.length()) {
      digits = "0".repeat(spec.precision() - digits.length()) + digits;
    }
    if (radix == 8 && spec.has('#') && !digits.startsWith("0")) {
      digits = "0" + digits;
    }
    return spec.pad(prefix, digits, !spec.hasPrecision());
  }

  private String string(FormatSpec spec, long address, int unit) {
    int limit = spec.hasPrecision() ? spec.precision() : Integer.MAX_VALUE;
    if (address == 0) {
      return "(null)".substring(0, Math.min(limit, "(null)".length()));
    }
    var text = new StringBuilder();
    for (long at = address; text.length() < limit; at += unit) {
      int character = (int) memory.read(at, unit);
      if (character == 0) {
        break;
      }
      text.append(narrow(character));
      checkLength(text.length());
    }
    return text.toString();
  }

  private static char narrow(int character) {
    if (character >>> Byte.SIZE != 0) {
      throw GuestFault.unimplemented(Message.of("crash.wideCharacter"));
    }
    return (char) character;
  }

  private void checkLength(long more) {
    if (out.length() + more > MOST_CHARACTERS) {
      throw new GuestFault(GuestFault.Kind.LIMIT, Message.of("crash.formattedTooLong"));
    }
  }
}

package dev.objclab.libsystem.stdio;

import dev.objclab.failure.GuestFault;
import dev.objclab.text.Message;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A `printf` format, taken apart. It does not change once it is made.
final class ParsedFormat {
  enum Type {
    INT,
    LONG,
    DOUBLE,
    LONG_DOUBLE
  }

  /// A directive and the text before it. Arguments count from 1, and 0 means that there is none.
  record Directive(
      String literal, FormatSpec spec, int widthArgument, int precisionArgument, int argument) {
    /// Whether it is a `%d` of any size with nothing else, as most are.
    boolean isPlainDecimal() {
      return spec.conversion() == 'd'
          && (spec.width() | widthArgument) == 0
          && !spec.hasPrecision()
          && spec.flags().isEmpty();
    }
  }

  private static final int MOST_ARGUMENTS = 4096;
  private static final int LONGEST_KEPT = 256;

  /// A program uses a few formats over and over. Processes share this, and may overwrite each
  /// other's.
  private static final @Nullable ParsedFormat[] RECENT = new ParsedFormat[256];

  final List<Directive> directives = new ArrayList<>();
  final List<Type> types = new ArrayList<>();

  /// The text after the last directive.
  final String tail;

  private final String format;
  private final String extraConversions;
  private int lastArgument;

  private ParsedFormat(String format, String extraConversions) {
    this.format = format;
    this.extraConversions = extraConversions;
    tail = parse(new FormatCursor(format));
  }

  /// Each of the `extraConversions` takes one integer or pointer.
  static ParsedFormat of(String format, String extraConversions) {
    if (format.length() > LONGEST_KEPT) return new ParsedFormat(format, extraConversions);
    int slot = format.hashCode() & (RECENT.length - 1);
    ParsedFormat known = RECENT[slot];
    if (known == null
        || !known.format.equals(format)
        || !known.extraConversions.equals(extraConversions)) {
      known = new ParsedFormat(format, extraConversions);
      RECENT[slot] = known;
    }
    return known;
  }

  /// Collects the directives, and returns the text after the last.
  private String parse(FormatCursor cursor) {
    while (true) {
      String literal = cursor.until('%');
      if (!cursor.accept('%')) {
        return literal;
      }
      int number = cursor.argumentNumber();
      String flags = cursor.span("-+ #0'");
      int widthArgument = starArgument(cursor);
      int width = cursor.number();
      boolean hasPrecision = cursor.accept('.');
      int precisionArgument = hasPrecision ? starArgument(cursor) : 0;
      int precision = hasPrecision ? cursor.number() : -1;
      String modifier = cursor.modifier();
      if (cursor.atEnd()) {
        return literal;
      }
      char conversion = cursor.next();
      int size = "DOU".indexOf(conversion) >= 0 ? Long.BYTES : FormatCursor.integerSize(modifier);
      var spec = new FormatSpec(flags, width, precision, size, conversion);
      Type type = typeOf(spec, modifier);
      int argument = type == null ? 0 : declare(number, type);
      directives.add(new Directive(literal, spec, widthArgument, precisionArgument, argument));
    }
  }

  private int starArgument(FormatCursor cursor) {
    return cursor.accept('*') ? declare(cursor.argumentNumber(), Type.INT) : 0;
  }

  private @Nullable Type typeOf(FormatSpec spec, String modifier) {
    return switch (spec.conversion()) {
      case 'd', 'i', 'o', 'u', 'x', 'X', 'D', 'O', 'U' ->
          spec.size() == Long.BYTES ? Type.LONG : Type.INT;
      case 'c', 'C' -> Type.INT;
      case 's', 'S', 'p', 'n' -> Type.LONG;
      case 'a', 'A', 'e', 'E', 'f', 'F', 'g', 'G' ->
          modifier.equals("L") ? Type.LONG_DOUBLE : Type.DOUBLE;
      default -> extraConversions.indexOf(spec.conversion()) >= 0 ? Type.LONG : null;
    };
  }

  private int declare(int number, Type type) {
    lastArgument = number > 0 ? number : lastArgument + 1;
    if (lastArgument > MOST_ARGUMENTS) {
      throw new GuestFault(
          GuestFault.Kind.LIMIT, Message.of("crash.tooManyArguments", MOST_ARGUMENTS));
    }
    while (types.size() < lastArgument) {
      types.add(Type.INT);
    }
    types.set(lastArgument - 1, type);
    return lastArgument;
  }
}

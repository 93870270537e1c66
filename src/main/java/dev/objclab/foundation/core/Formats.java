package dev.objclab.foundation.core;

import dev.objclab.libsystem.stdio.FloatFormat;
import dev.objclab.libsystem.stdio.FormatSpec;
import dev.objclab.libsystem.stdio.PrintFormat;
import dev.objclab.objc.abi.Id;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.VarArgs;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;

/// Format strings: `printf`'s, with objects and UTF-16 added.
public final class Formats extends FoundationModule {
  private static final String NULL = "(null)";

  private final class Conversions implements PrintFormat.Extension {
    /// An `NSLocale`, or nil.
    private final Id locale;

    Conversions(Id locale) {
      this.locale = locale;
    }

    @Override
    public boolean finishes() {
      return !locale.isNil();
    }

    /// A locale groups the digits of a number, and has its own point.
    @Override
    public String finish(FormatSpec spec, String text) {
      return "diuDUfFeEgG".indexOf(spec.conversion()) < 0 ? text : localized(text, locale);
    }

    @Override
    public String conversions() {
      return "@CScs";
    }

    @Override
    public String convert(FormatSpec spec, long argument) {
      return switch (spec.conversion()) {
        // Foundation ignores a width on an object.
        case '@' -> describe(new Id(argument));
        case 'C' -> spec.pad("", String.valueOf((char) argument), false);
        case 'c' -> spec.pad("", systemText(new byte[] {(byte) argument}), false);
        case 'S' ->
            spec.pad(
                "",
                argument == 0
                    ? NULL
                    : Strings.fromUnits(terminated(argument, Character.BYTES, spec)),
                false);
        default ->
            spec.pad("", argument == 0 ? NULL : systemText(terminated(argument, 1, spec)), false);
      };
    }
  }

  public Formats(GuestProcess process) {
    super(process);
  }

  public String format(Id format, VarArgs arguments) {
    return format(format, Id.NIL, arguments);
  }

  public String format(Id format, Id locale, VarArgs arguments) {
    return PrintFormat.format(memory, text(format), arguments.arguments(), new Conversions(locale));
  }

  /// A numeral of the C locale, as `locale` writes it. One that is no `NSLocale` changes nothing.
  public String localized(String numeral, Id locale) {
    if (locale.isNil() || !isKindOf(locale, "NSLocale")) {
      return numeral;
    }
    String[] parts = numeral.split("\\.", 2);
    String grouping = Matcher.quoteReplacement(text(sendId(locale, "groupingSeparator")));
    return parts[0].replaceAll("(?<=\\d)(?=(?:\\d{3})+(?!\\d))", grouping)
        + (parts.length == 1 ? "" : text(sendId(locale, "decimalSeparator")) + parts[1]);
  }

  String description(Id object) {
    if (object.isNil()) {
      return NULL;
    }
    Id description =
        respondsTo(object, "descriptionWithLocale:")
            ? sendId(object, "descriptionWithLocale:", Id.NIL)
            : sendId(object, "description");
    return description.isNil() ? NULL : text(description);
  }

  /// As `%.*g`.
  public static String general(double value, int precision) {
    return FloatFormat.format(new FormatSpec("", 0, precision, Long.BYTES, 'g'), value);
  }

  /// A number with leading zeroes. `String.format` is too slow to start for NSLog.
  public static String zeroPadded(long value, int width) {
    String digits = Long.toString(value);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  /// `2026-01-31 12:00:00`, in UTC.
  public static String timestamp(long secondsSince1970) {
    var time = LocalDateTime.ofEpochSecond(secondsSince1970, 0, ZoneOffset.UTC);
    return zeroPadded(time.getYear(), 4)
        + "-"
        + zeroPadded(time.getMonthValue(), 2)
        + "-"
        + zeroPadded(time.getDayOfMonth(), 2)
        + " "
        + zeroPadded(time.getHour(), 2)
        + ":"
        + zeroPadded(time.getMinute(), 2)
        + ":"
        + zeroPadded(time.getSecond(), 2);
  }

  /// `%s` reads the system encoding, not UTF-8, which is why it garbles Chinese on a Mac.
  private static String systemText(byte[] bytes) {
    String latin = new String(bytes, StandardCharsets.ISO_8859_1);
    return Strings.isAscii(latin) ? latin : new String(bytes, Encoding.MAC_ROMAN.charset());
  }

  private byte[] terminated(long address, int unit, FormatSpec spec) {
    long most = spec.hasPrecision() ? spec.precision() : Long.MAX_VALUE;
    long length = 0;
    while (length < most && memory.read(address + length * unit, unit) != 0) {
      length++;
    }
    return memory.readBytes(address, Strings.checkedLength(length) * unit);
  }
}

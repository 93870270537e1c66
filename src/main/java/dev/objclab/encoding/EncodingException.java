package dev.objclab.encoding;

import dev.objclab.failure.InputException;

/// A text is not a type encoding.
public final class EncodingException extends InputException {
  private static final long serialVersionUID = 1L;
  private static final int MAX_QUOTED = 80;

  EncodingException(String encoding, int position, String cause) {
    super("bad type encoding '" + shorten(encoding) + "': " + cause + " at character " + position);
  }

  private static String shorten(String text) {
    return text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
  }
}

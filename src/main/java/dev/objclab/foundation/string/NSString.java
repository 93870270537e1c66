package dev.objclab.foundation.string;

import dev.objclab.foundation.core.CFString;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Hashes;
import dev.objclab.foundation.core.Range;
import dev.objclab.foundation.core.Strings;
import dev.objclab.foundation.core.TaggedString;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.VarArgs;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/// Questions to any string, and new strings from old.
public final class NSString extends FoundationModule {
  private static final int FIRST_PIECE = 64;

  private final Strings strings = strings();

  public NSString(GuestProcess process) {
    super(process);
  }

  @Export("-[NSString description]")
  Id description(Id self, Sel cmd) {
    return self;
  }

  @Export("-[NSString hash]")
  @CType("NSUInteger")
  long hash(Id self, Sel cmd) {
    if (strings.isTagged(self)) return TaggedString.hash(runtime.tagged().payload(self));
    return strings.hasStorage(self)
        ? new CFString(memory, self.address()).hash()
        : Hashes.ofString(text(self));
  }

  @Export({"-[NSString isEqual:]", "-[NSString isEqualToString:]"})
  boolean isEqual(Id self, Sel cmd, Id other) {
    if (self.is(other) || other.isNil()) {
      return !other.isNil();
    }
    CFString one = strings.storageOf(self);
    CFString another = strings.storageOf(other);
    if (one != null && another != null) return one.hasTheTextOf(another);
    if (one != null && strings.isTagged(other))
      return one.hasTheTextOf(runtime.tagged().payload(other));
    if (strings.isTagged(self)) {
      // A text has only one tagged form.
      if (strings.isTagged(other)) return false;
      if (another != null) return another.hasTheTextOf(runtime.tagged().payload(self));
    }
    // The lengths spare reading a long string to compare it with a short one.
    return (another != null || isKindOf(other, "NSString"))
        && (one == null || one.length() == send(other, "length"))
        && (another == null || another.length() == send(self, "length"))
        && text(self).equals(text(other));
  }

  @Export("-[NSString compare:]")
  long compare(Id self, Sel cmd, Id other) {
    return compareWith(self, cmd, other, TextSearch.PLAIN);
  }

  @Export("-[NSString caseInsensitiveCompare:]")
  long compareIgnoringCase(Id self, Sel cmd, Id other) {
    return compareWith(self, cmd, other, TextSearch.IGNORING_CASE);
  }

  @Export("-[NSString compare:options:]")
  long compareWith(Id self, Sel cmd, Id other, TextSearch options) {
    CFString one = strings.storageOf(self);
    CFString another = other.isNil() ? null : strings.storageOf(other);
    int longest = Math.max(one == null ? 0 : one.length(), another == null ? 0 : another.length());
    // Long strings mostly differ early.
    for (int size = FIRST_PIECE; size < longest / 2; size *= 2) {
      int order =
          options.compareBeginnings(
              beginning(self, one, size), beginning(other, another, size), size);
      if (order != 0) return order;
    }
    return options.compare(text(self), text(other));
  }

  private String beginning(Id string, @Nullable CFString storage, int size) {
    if (storage == null || storage.length() < size) return text(string);
    strings.noteUse(storage);
    return storage.text(0, size);
  }

  @Export("-[NSString compare:options:range:]")
  long compareWithin(Id self, Sel cmd, Id other, TextSearch options, Range range) {
    return options.compare(part(self, cmd, range), text(other));
  }

  @Export("-[NSString commonPrefixWithString:options:]")
  Id commonPrefix(Id self, Sel cmd, Id other, TextSearch options) {
    String own = text(self);
    var first = new FoldedText(own, options);
    var second = new FoldedText(text(other), options);
    int mismatch = Arrays.mismatch(first.text.toCharArray(), second.text.toCharArray());
    for (int length = mismatch < 0 ? first.text.length() : mismatch; ; length--) {
      Range prefix = first.original(0, length);
      if (prefix != null && second.original(0, length) != null) {
        return string(own.substring(0, (int) prefix.length()));
      }
    }
  }

  @Export("-[NSString localizedCaseInsensitiveContainsString:]")
  boolean containsIgnoringCase(Id self, Sel cmd, Id part) {
    return rangeOfWith(self, cmd, part, TextSearch.IGNORING_CASE).length() != 0;
  }

  @Export("-[NSString localizedStandardContainsString:]")
  boolean containsLoosely(Id self, Sel cmd, Id part) {
    return looseRangeOf(self, cmd, part).length() != 0;
  }

  @Export("-[NSString localizedStandardRangeOfString:]")
  Range looseRangeOf(Id self, Sel cmd, Id part) {
    return rangeOfWith(self, cmd, part, TextSearch.IGNORING_CASE_AND_DIACRITICS);
  }

  @Export("-[NSString stringByFoldingWithOptions:locale:]")
  Id folded(Id self, Sel cmd, TextSearch options, Id locale) {
    return string(
        Normalizer.normalize(new FoldedText(text(self), options).text, Normalizer.Form.NFC));
  }

  @Export("-[NSString decomposedStringWithCanonicalMapping]")
  Id decomposed(Id self, Sel cmd) {
    return string(Normalizer.normalize(text(self), Normalizer.Form.NFD));
  }

  @Export("-[NSString precomposedStringWithCanonicalMapping]")
  Id precomposed(Id self, Sel cmd) {
    return string(Normalizer.normalize(text(self), Normalizer.Form.NFC));
  }

  @Export("-[NSString decomposedStringWithCompatibilityMapping]")
  Id decomposedCompatibly(Id self, Sel cmd) {
    return string(Normalizer.normalize(text(self), Normalizer.Form.NFKD));
  }

  @Export("-[NSString precomposedStringWithCompatibilityMapping]")
  Id precomposedCompatibly(Id self, Sel cmd) {
    return string(Normalizer.normalize(text(self), Normalizer.Form.NFKC));
  }

  @Export("-[NSString getCharacters:]")
  void getAllCharacters(Id self, Sel cmd, @CType("unichar *") long buffer) {
    getCharacters(self, cmd, buffer, whole(self));
  }

  @Export("-[NSString hasPrefix:]")
  boolean hasPrefix(Id self, Sel cmd, Id prefix) {
    String part = required(self, cmd, prefix);
    return !part.isEmpty()
        && part.length() <= send(self, "length")
        && part(self, cmd, new Range(0, part.length())).equals(part);
  }

  @Export("-[NSString hasSuffix:]")
  boolean hasSuffix(Id self, Sel cmd, Id suffix) {
    String part = required(self, cmd, suffix);
    long start = send(self, "length") - part.length();
    return !part.isEmpty()
        && start >= 0
        && part(self, cmd, new Range(start, part.length())).equals(part);
  }

  @Export("-[NSString containsString:]")
  boolean contains(Id self, Sel cmd, Id part) {
    return rangeOf(self, cmd, part).length() != 0;
  }

  @Export("-[NSString rangeOfString:]")
  Range rangeOf(Id self, Sel cmd, Id part) {
    return rangeOfWith(self, cmd, part, TextSearch.PLAIN);
  }

  @Export("-[NSString rangeOfString:options:]")
  Range rangeOfWith(Id self, Sel cmd, Id part, TextSearch options) {
    return rangeWithin(self, cmd, part, options, whole(self));
  }

  /// A search folds alike in every language.
  @Export("-[NSString rangeOfString:options:range:locale:]")
  Range rangeInLocale(Id self, Sel cmd, Id part, TextSearch options, Range range, Id locale) {
    return rangeWithin(self, cmd, part, options, range);
  }

  @Export("-[NSString rangeOfString:options:range:]")
  Range rangeWithin(Id self, Sel cmd, Id part, TextSearch options, Range range) {
    Sel full = runtime.sel("rangeOfString:options:range:locale:");
    String wanted = required(self, full, part);
    if (!range.fitsIn(send(self, "length"))) {
      throw raise()
          .range(
              self,
              full,
              "Range " + range + " out of bounds; string length " + send(self, "length"));
    }
    if (options.isRegularExpression()) {
      String selector = "_rangeOfRegularExpressionPattern:options:range:";
      long location = send(self, selector, part, options, range.location(), range.length());
      return new Range(location, process.thread().cpu().result(1));
    }
    // Reads ever longer pieces, so that finding each occurrence in turn costs the text once.
    for (long size = (long) FIRST_PIECE + wanted.length(); ; size *= 2) {
      Range piece = options.firstPiece(range, size);
      List<Range> found = options.find(part(self, full, piece), wanted, 1);
      if (piece.length() == range.length()
          || !(found.isEmpty() || options.touchesCut(found.getFirst(), piece))) {
        return found.isEmpty()
            ? Range.NOT_FOUND
            : new Range(piece.location() + found.getFirst().location(), found.getFirst().length());
      }
    }
  }

  @Export("-[NSString substringFromIndex:]")
  Id substringFrom(Id self, Sel cmd, @CType("NSUInteger") long index) {
    return sendId(self, "substringWithRange:", index, lengthFrom(self, cmd, index));
  }

  @Export("-[NSString substringToIndex:]")
  Id substringTo(Id self, Sel cmd, @CType("NSUInteger") long index) {
    lengthFrom(self, cmd, index);
    return sendId(self, "substringWithRange:", 0, index);
  }

  @Export("-[NSString substringWithRange:]")
  Id substring(Id self, Sel cmd, Range range) {
    return string(part(self, cmd, range));
  }

  @Export("-[NSString getCharacters:range:]")
  void getCharacters(Id self, Sel cmd, @CType("unichar *") long buffer, Range range) {
    memory.writeBytes(buffer, Strings.toUnits(part(self, cmd, range)));
  }

  /// The result is built in a buffer, so it is on the heap however short it is.
  @Export("-[NSString stringByAppendingString:]")
  Id appending(Id self, Sel cmd, Id string) {
    String tail = required(self, cmd, string);
    String head = text(self);
    if (tail.isEmpty() || head.isEmpty()) {
      return autorelease(sendId(tail.isEmpty() ? self : string, "copy"));
    }
    return autorelease(strings.createOnHeap(head + tail));
  }

  @Export("-[NSString stringByAppendingFormat:]")
  Id appendingFormat(Id self, Sel cmd, Id format, VarArgs arguments) {
    return autorelease(strings.createOnHeap(text(self) + formats().format(format, arguments)));
  }

  @Export("-[NSString stringByReplacingOccurrencesOfString:withString:]")
  Id replacing(Id self, Sel cmd, Id target, Id replacement) {
    Sel full = runtime.sel("stringByReplacingOccurrencesOfString:withString:options:range:");
    return string(
        TextSearch.PLAIN.replace(
            text(self), required(self, full, target), required(self, full, replacement)));
  }

  @Export("-[NSString stringByReplacingOccurrencesOfString:withString:options:range:]")
  Id replacingWithin(Id self, Sel cmd, Id target, Id replacement, TextSearch options, Range range) {
    required(self, cmd, replacement);
    Id copy = autorelease(strings.createMutable(text(self)));
    process
        .module(NSMutableString.class)
        .replaceOccurrences(copy, cmd, target, replacement, options, range);
    return string(text(copy));
  }

  /// Apple's returns its mutable working copy, so the result is never tagged.
  @Export("-[NSString stringByReplacingCharactersInRange:withString:]")
  Id replacingRange(Id self, Sel cmd, Range range, Id replacement) {
    Id copy = autorelease(strings.createMutable(text(self)));
    send(
        copy,
        "replaceCharactersInRange:withString:",
        range.location(),
        range.length(),
        replacement);
    return copy;
  }

  @Export("-[NSString stringByPaddingToLength:withString:startingAtIndex:]")
  Id padding(
      Id self, Sel cmd, @CType("NSUInteger") long length, Id pad, @CType("NSUInteger") long start) {
    int wanted = Strings.checkedLength(length);
    var text = new StringBuilder(text(self));
    String filler = text(pad);
    if (text.length() < wanted && !new Range(start, 1).fitsIn(filler.length())) {
      throw raise().invalidArgument(self, cmd, "out of range padIndex");
    }
    for (long i = start; text.length() < wanted; i++) {
      text.append(filler.charAt((int) (i % filler.length())));
    }
    return string(text.substring(0, wanted));
  }

  @Export("-[NSString componentsSeparatedByString:]")
  Id components(Id self, Sel cmd, Id separator) {
    List<String> pieces = TextSearch.PLAIN.split(text(self), required(self, cmd, separator));
    if (pieces.size() == 1) {
      return containers().array(List.of(autorelease(sendId(self, "copy"))));
    }
    var components = new ArrayList<Id>();
    for (String piece : pieces) {
      components.add(string(piece));
    }
    return containers().collection("NSMutableArray", components);
  }

  @Export("-[NSString uppercaseString]")
  Id uppercase(Id self, Sel cmd) {
    return string(text(self).toUpperCase(Locale.ROOT));
  }

  @Export("-[NSString lowercaseString]")
  Id lowercase(Id self, Sel cmd) {
    return string(text(self).toLowerCase(Locale.ROOT));
  }

  /// A word is a run of letters, which an apostrophe does not end.
  @Export("-[NSString capitalizedString]")
  Id capitalized(Id self, Sel cmd) {
    char[] characters = text(self).toCharArray();
    boolean inWord = false;
    for (int i = 0; i < characters.length; i++) {
      char character = characters[i];
      characters[i] = inWord ? Character.toLowerCase(character) : Character.toTitleCase(character);
      inWord =
          Character.isLowerCase(character)
              || Character.isUpperCase(character)
              || (inWord && character == '\'');
    }
    return string(new String(characters));
  }

  private String required(Id self, Sel cmd, Id argument) {
    if (argument.isNil()) {
      throw raise().invalidArgument(self, cmd, "nil argument");
    }
    return text(argument);
  }

  private long lengthFrom(Id self, Sel cmd, long index) {
    long length = send(self, "length");
    if (Long.compareUnsigned(index, length) > 0) {
      throw raise()
          .range(
              self,
              cmd,
              "Index " + Long.toUnsignedString(index) + " out of bounds; string length " + length);
    }
    return length - index;
  }

  Range whole(Id self) {
    return new Range(0, send(self, "length"));
  }

  String part(Id self, Sel cmd, Range range) {
    long length = send(self, "length");
    if (!range.fitsIn(length)) {
      throw raise().range(self, cmd, "Range " + range + " out of bounds; string length " + length);
    }
    CFString storage = strings.storageOf(self);
    return storage != null
        ? storage.text(range.location(), (int) range.length())
        : text(self).substring((int) range.location(), (int) range.end());
  }
}

package dev.objclab.foundation.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.objclab.foundation.core.Containers;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Hashes;
import dev.objclab.foundation.core.Range;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.HostCall;
import dev.objclab.target.Feature;
import java.util.ArrayList;
import java.util.HexFormat;

/// `NSData` and `NSMutableData`, on top of their primitives.
@ExportClass(
    name = "NSData",
    protocols = {"NSCopying", "NSMutableCopying", "NSSecureCoding"})
@ExportClass(name = "NSMutableData", superclass = "NSData")
public final class NSData extends FoundationModule {
  private static final int MOST_SHOWN = 24;
  private static final int SHOWN_AT_START = 16;
  private static final int GROUP = 4;
  private static final int SEARCH_BACKWARDS = 1;
  private static final int SEARCH_ANCHORED = 2;

  public NSData(GuestProcess process) {
    super(process);
  }

  /// An abridged description also says how many bytes there are.
  static String describe(byte[] bytes, boolean abridged) {
    if (!abridged) {
      return "<" + grouped(bytes, 0, bytes.length) + ">";
    }
    String shown =
        bytes.length <= MOST_SHOWN
            ? HexFormat.of().formatHex(bytes)
            : grouped(bytes, 0, SHOWN_AT_START)
                + " ... "
                + grouped(bytes, bytes.length - (MOST_SHOWN - SHOWN_AT_START), bytes.length)
                + " ";
    return "{length = " + bytes.length + ", bytes = 0x" + shown + "}";
  }

  @Export("+[NSData data]")
  Id empty(ObjcClass self, Sel cmd) {
    return withBytes(self, cmd, 0, 0);
  }

  @Export("+[NSData dataWithBytes:length:]")
  Id withBytes(
      ObjcClass self,
      Sel cmd,
      @CType("const void *") long bytes,
      @CType("NSUInteger") long length) {
    return convenience(self, "initWithBytes:length:", bytes, length);
  }

  @Export("+[NSData dataWithBytesNoCopy:length:]")
  Id withoutCopy(
      ObjcClass self, Sel cmd, @CType("void *") long bytes, @CType("NSUInteger") long length) {
    return withoutCopy(self, cmd, bytes, length, true);
  }

  @Export("+[NSData dataWithBytesNoCopy:length:freeWhenDone:]")
  Id withoutCopy(
      ObjcClass self,
      Sel cmd,
      @CType("void *") long bytes,
      @CType("NSUInteger") long length,
      boolean frees) {
    return convenience(self, "initWithBytesNoCopy:length:freeWhenDone:", bytes, length, frees);
  }

  @Export("-[NSData initWithBytesNoCopy:length:]")
  Id initWithoutCopy(
      Id self, Sel cmd, @CType("void *") long bytes, @CType("NSUInteger") long length) {
    return sendId(self, "initWithBytesNoCopy:length:freeWhenDone:", bytes, length, true);
  }

  /// Mutable data, and a subclass's, copies the bytes after all.
  @Export("-[NSData initWithBytesNoCopy:length:freeWhenDone:]")
  Id initWithoutCopy(
      Id self,
      Sel cmd,
      @CType("void *") long bytes,
      @CType("NSUInteger") long length,
      boolean frees) {
    Id data = sendId(self, "initWithBytes:length:", bytes, length);
    if (frees) {
      malloc().free(bytes);
    }
    return data;
  }

  @Export("-[NSData initWithBytesNoCopy:length:deallocator:]")
  Id initWithDeallocator(
      Id self,
      Sel cmd,
      @CType("void *") long bytes,
      @CType("NSUInteger") long length,
      @CType(value = "id", encoding = "@?") Id deallocator) {
    Id data = sendId(self, "initWithBytes:length:", bytes, length);
    if (!deallocator.isNil()) {
      callBlock(deallocator, bytes, length);
    }
    return data;
  }

  @Export("+[NSData dataWithData:]")
  Id withData(ObjcClass self, Sel cmd, Id data) {
    return convenience(self, "initWithData:", data);
  }

  @Export("+[NSMutableData dataWithCapacity:]")
  Id withCapacity(ObjcClass self, Sel cmd, @CType("NSUInteger") long capacity) {
    return convenience(self, "initWithCapacity:", capacity);
  }

  @Export("+[NSMutableData dataWithLength:]")
  Id withLength(ObjcClass self, Sel cmd, @CType("NSUInteger") long length, HostCall call) {
    return convenience(call, self, "initWithLength:", length);
  }

  @Export("-[NSData initWithData:]")
  Id initWithData(Id self, Sel cmd, Id data) {
    return sendId(self, "initWithBytes:length:", send(data, "bytes"), send(data, "length"));
  }

  @Export("-[NSMutableData initWithBytes:length:]")
  Id initByAppending(
      Id self, Sel cmd, @CType("const void *") long bytes, @CType("NSUInteger") long length) {
    Id data = sendId(self, "initWithCapacity:", length);
    append(data, cmd, bytes, length);
    return data;
  }

  @Export("-[NSMutableData initWithLength:]")
  Id initWithLength(Id self, Sel cmd, @CType("NSUInteger") long length) {
    Id data = sendId(self, "initWithCapacity:", length);
    send(data, "setLength:", length);
    return data;
  }

  @Export("-[NSData copyWithZone:]")
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return initWithData(alloc(classNamed("NSData")), cmd, self);
  }

  @Export("-[NSData mutableCopyWithZone:]")
  Id mutableCopy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return initWithData(alloc(classNamed("NSMutableData")), cmd, self);
  }

  @Export("-[NSData getBytes:length:]")
  void getBytes(Id self, Sel cmd, @CType("void *") long buffer, @CType("NSUInteger") long most) {
    long length = send(self, "length");
    getRange(
        self, cmd, buffer, new Range(0, Long.compareUnsigned(most, length) < 0 ? most : length));
  }

  @Export("-[NSData getBytes:]")
  void getBytes(Id self, Sel cmd, @CType("void *") long buffer) {
    getBytes(self, cmd, buffer, -1);
  }

  @Export("-[NSData enumerateByteRangesUsingBlock:]")
  void enumerateRanges(Id self, Sel cmd, @CType(value = "id", encoding = "@?") Id block) {
    try (Containers.Buffer stop = containers().zeroed(1)) {
      callBlock(block, send(self, "bytes"), 0, send(self, "length"), stop);
    }
  }

  @Export("-[NSData rangeOfData:options:range:]")
  Range find(Id self, Sel cmd, Id sought, @CType("NSUInteger") long options, Range range) {
    if (sought.isNil()) {
      throw raise().invalidArgument(self, cmd, "nil argument");
    }
    var whole = new String(containers().bytes(start(self, cmd, range), range.length()), ISO_8859_1);
    var part = new String(containers().bytes(sought), ISO_8859_1);
    boolean backwards = (options & SEARCH_BACKWARDS) != 0;
    int at = backwards ? whole.lastIndexOf(part) : whole.indexOf(part);
    boolean isAdrift =
        (options & SEARCH_ANCHORED) != 0 && at != (backwards ? whole.length() - part.length() : 0);
    return at < 0 || part.isEmpty() || isAdrift
        ? Range.NOT_FOUND
        : new Range(range.location() + at, part.length());
  }

  @Export("-[NSData getBytes:range:]")
  void getRange(Id self, Sel cmd, @CType("void *") long buffer, Range range) {
    memory.copy(buffer, start(self, cmd, range), range.length());
  }

  @Export("-[NSData subdataWithRange:]")
  Id subdata(Id self, Sel cmd, Range range) {
    return withBytes(classNamed("NSData"), cmd, start(self, cmd, range), range.length());
  }

  @Export({"-[NSData isEqual:]", "-[NSData isEqualToData:]"})
  boolean isEqual(Id self, Sel cmd, Id other) {
    if (!isKindOf(other, "NSData")) return false;
    long length = send(self, "length");
    return length == send(other, "length")
        && memory.areEqual(send(self, "bytes"), send(other, "bytes"), length);
  }

  @Export("-[NSData hash]")
  @CType("NSUInteger")
  long hash(Id self, Sel cmd) {
    long length = send(self, "length");
    return Hashes.ofBytes(
        containers().bytes(send(self, "bytes"), Math.min(length, Hashes.DATA_SAMPLE)));
  }

  @Export("-[NSData description]")
  Id description(Id self, Sel cmd) {
    return string(
        describe(
            containers().bytes(self), process.target().has(Feature.ABRIDGED_DATA_DESCRIPTION)));
  }

  @Export("-[NSData debugDescription]")
  Id debugDescription(Id self, Sel cmd) {
    return string(describe(containers().bytes(self), false));
  }

  @Export("-[NSMutableData appendBytes:length:]")
  void append(
      Id self, Sel cmd, @CType("const void *") long bytes, @CType("NSUInteger") long length) {
    replace(self, cmd, new Range(send(self, "length"), length), bytes);
  }

  @Export("-[NSMutableData appendData:]")
  void appendData(Id self, Sel cmd, Id other) {
    append(self, cmd, send(other, "bytes"), send(other, "length"));
  }

  @Export("-[NSMutableData increaseLengthBy:]")
  void increaseLength(Id self, Sel cmd, @CType("NSUInteger") long extra) {
    send(self, "setLength:", extra < 0 ? extra : send(self, "length") + extra);
  }

  @Export("-[NSMutableData setData:]")
  void setData(Id self, Sel cmd, Id other) {
    var all = new Range(0, send(self, "length"));
    splice(self, cmd, all, send(other, "bytes"), send(other, "length"));
  }

  @Export("-[NSMutableData resetBytesInRange:]")
  void reset(Id self, Sel cmd, Range range) {
    memory.fill(reach(self, cmd, range), range.length(), 0);
  }

  /// The source is read first, since it may lie in the buffer that growing moves.
  @Export("-[NSMutableData replaceBytesInRange:withBytes:]")
  void replace(Id self, Sel cmd, Range range, @CType("const void *") long source) {
    byte[] bytes = containers().bytes(source, range.length());
    memory.writeBytes(reach(self, cmd, range), bytes);
  }

  /// With no source, the new bytes are zeroes.
  @Export("-[NSMutableData replaceBytesInRange:withBytes:length:]")
  void splice(
      Id self,
      Sel cmd,
      Range range,
      @CType("const void *") long source,
      @CType("NSUInteger") long count) {
    start(self, cmd, range);
    byte[] bytes = containers().bytes(source, source == 0 ? 0 : count);
    long length = send(self, "length");
    long tail = length - range.end();
    increaseLength(self, cmd, count < 0 ? count : Math.max(0, count - range.length()));
    long place = send(self, "mutableBytes") + range.location();
    memory.copy(place + count, place + range.length(), tail);
    memory.fill(place, count - bytes.length, 0);
    memory.writeBytes(place, bytes);
    send(self, "setLength:", range.location() + count + tail);
  }

  /// Grows the data to hold a range that starts within it, and says where the range lies.
  private long reach(Id self, Sel cmd, Range range) {
    long length = send(self, "length");
    if (Long.compareUnsigned(range.location(), length) > 0) {
      throw raise()
          .range(
              self,
              cmd,
              "location "
                  + Long.toUnsignedString(range.location())
                  + " exceeds data length "
                  + length);
    }
    send(self, "setLength:", range.length() < 0 ? range.length() : Math.max(length, range.end()));
    return send(self, "mutableBytes") + range.location();
  }

  private long start(Id data, Sel cmd, Range range) {
    long length = send(data, "length");
    if (!range.fitsIn(length)) {
      throw raise().range(data, cmd, "range " + range + " exceeds data length " + length);
    }
    return send(data, "bytes") + range.location();
  }

  private static String grouped(byte[] bytes, int from, int to) {
    var groups = new ArrayList<String>();
    for (int i = from; i < to; i += GROUP) {
      groups.add(HexFormat.of().formatHex(bytes, i, Math.min(to, i + GROUP)));
    }
    return String.join(" ", groups);
  }
}

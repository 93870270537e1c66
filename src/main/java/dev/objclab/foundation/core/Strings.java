package dev.objclab.foundation.core;

import dev.objclab.failure.GuestFault;
import dev.objclab.objc.abi.Id;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.ExportData;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import dev.objclab.process.host.SharedCache;
import dev.objclab.text.Message;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// Makes `NSString`s of the concrete class that a Mac would choose, and reads any kind.
@Origin(value = "CFString.c", library = Library.CORE_FOUNDATION)
public final class Strings extends FoundationModule {
  private static final int MOST_CHARACTERS = 1 << 28;
  private static final String CONSTANT_CLASS = "OBJC_CLASS_$___NSCFConstantString";

  private final Map<String, Id> constants = new HashMap<>();
  private final LiteralTexts literals = new LiteralTexts(process);
  private long constantClass;

  public Strings(GuestProcess process) {
    super(process);
  }

  /// The isa that the compiler gives every `@"literal"`.
  @ExportData("__CFConstantStringClassReference")
  long constantClass() {
    if (constantClass == 0) {
      constantClass = symbol(CONSTANT_CLASS);
    }
    return constantClass;
  }

  /// A literal of Foundation's own, in static storage.
  public Id constant(String ascii) {
    Id known = constants.get(ascii);
    if (known != null) {
      return known;
    }
    SharedCache cache = process.sharedCache();
    long address = cache.allocate(Library.CORE_FOUNDATION, CFString.LITERAL_SIZE);
    int flags = CFString.BORROWS_BUFFER | CFString.HAS_NULL_BYTE;
    CFObjects.ISA.write(memory, address, constantClass());
    CFObjects.INFO.write(memory, address, CFObjects.info(CFObjects.STRING_TYPE, flags));
    CFString.BUFFER.write(memory, address, cache.string(Library.CORE_FOUNDATION, ascii));
    CFString.LENGTH.write(memory, address, ascii.length());
    constants.put(ascii, new Id(address));
    return new Id(address);
  }

  /// The address of an exported `NSString *const`.
  public long variable(String ascii) {
    return process.sharedCache().variable(Library.FOUNDATION, constant(ascii).address());
  }

  /// An immutable string, which the caller owns.
  public Id create(String text) {
    if (text.isEmpty()) {
      return constant("");
    }
    long payload = TaggedString.encode(text);
    if (payload == TaggedString.DOES_NOT_FIT || !runtime.tagged().enabled()) {
      return createOnHeap(text);
    }
    return process
        .module(TaggedClasses.class)
        .make(TaggedString.TAG, "NSTaggedPointerString", payload);
  }

  /// An immutable `__NSCFString`, with its characters inside the object.
  public Id createOnHeap(String text) {
    int length = checkedLength(text.length());
    int flags = CFString.UNICODE;
    long size = Long.BYTES + (long) length * Character.BYTES;
    if (isAscii(text)) {
      boolean isShort = length <= CFString.MOST_IN_LENGTH_BYTE;
      flags = CFString.HAS_NULL_BYTE | (isShort ? CFString.HAS_LENGTH_BYTE : 0);
      size = (isShort ? 1L : Long.BYTES) + length + 1;
    }
    CFString string = allocate(flags, CFString.roomFor(size));
    string.fill(flags, text);
    return new Id(string.address());
  }

  public Id createMutable(String text) {
    int flags =
        CFString.MUTABLE | CFString.OWNS_BUFFER | CFString.HAS_LENGTH_BYTE | CFString.HAS_NULL_BYTE;
    CFString string = allocate(flags, CFString.LAYOUT.size() - CFObjects.LAYOUT.size());
    string.startMutable(malloc());
    string.replace(new Range(0, 0), 0, text, malloc());
    return new Id(string.address());
  }

  String read(Id string) {
    if (string.isNil()) {
      return "";
    }
    if (isTagged(string)) return TaggedString.decode(runtime.tagged().payload(string));
    var storage = new CFString(memory, string.address());
    long cls = runtime.classOf(string).address();
    if (cls == constantClass()) return literals.textOf(storage);
    if (isStorageClass(cls)) {
      noteUse(storage);
      return storage.text();
    }
    char[] characters = new char[checkedLength(send(string, "length"))];
    for (int i = 0; i < characters.length; i++) {
      characters[i] = (char) send(string, "characterAtIndex:", i);
    }
    return new String(characters);
  }

  /// Tells the race detector that a string is being read, if it is one that could change.
  public void noteUse(CFString storage) {
    if (storage.isMutable()) {
      process.sync().uses(storage.address());
    }
  }

  /// Null for a tagged pointer and for a program's own subclass.
  public @Nullable CFString storageOf(Id string) {
    return hasStorage(string) ? new CFString(memory, string.address()) : null;
  }

  /// Whether it is an `NSTaggedPointerString`.
  public boolean isTagged(Id string) {
    return runtime.tagged().isTagged(string) && runtime.tagged().tag(string) == TaggedString.TAG;
  }

  /// Whether [#storageOf] has an answer.
  public boolean hasStorage(Id string) {
    return !runtime.tagged().isTagged(string) && isStorageClass(runtime.classOf(string).address());
  }

  private boolean isStorageClass(long cls) {
    return cls == constantClass() || cls == classNamed("__NSCFString").address();
  }

  /// The text of one of the system's own strings, without running any code; null for anything else.
  public @Nullable String peek(Id string) {
    if (runtime.tagged().isTagged(string)) {
      return isTagged(string) ? TaggedString.decode(runtime.tagged().payload(string)) : null;
    }
    // By name, since asking for a class that has not been needed yet would make it.
    String name = runtime.classOf(string).name();
    boolean isCF = name.equals("__NSCFString") || name.equals("__NSCFConstantString");
    return isCF ? new CFString(memory, string.address()).text() : null;
  }

  public static int checkedLength(long length) {
    if (length < 0 || length > MOST_CHARACTERS) {
      throw new GuestFault(
          GuestFault.Kind.LIMIT,
          Message.of("crash.stringTooLong", Long.toUnsignedString(length), MOST_CHARACTERS));
    }
    return (int) length;
  }

  public static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > Byte.MAX_VALUE) {
        return false;
      }
    }
    return true;
  }

  /// `unichar`s as they lie in memory. Unlike a charset, this keeps half of a surrogate pair.
  public static byte[] toUnits(String text) {
    ByteBuffer bytes = ByteBuffer.allocate(text.length() * Character.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().put(text);
    return bytes.array();
  }

  public static String fromUnits(byte[] bytes) {
    return Bytes.wrap(bytes).asCharBuffer().toString();
  }

  private CFString allocate(int flags, long bodySize) {
    CFObjects objects = process.module(CFObjects.class);
    return new CFString(
        memory, objects.create("__NSCFString", CFObjects.STRING_TYPE, flags, bodySize).address());
  }
}

package dev.objclab.objc.support;

import static dev.objclab.cpu.engine.flat.Guess.steady;
import static dev.objclab.target.TaggedLayout.EXTENDED;
import static dev.objclab.target.TaggedLayout.FIRST_EXTENDED_TAG;
import static dev.objclab.target.TaggedLayout.LAST_EXTENDED_TAG;

import dev.objclab.memory.Memory;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcAbi;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.Outside;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportData;
import dev.objclab.process.host.ExportIndex;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import dev.objclab.process.host.SharedCache;
import dev.objclab.target.Feature;
import dev.objclab.target.TaggedLayout;
import java.util.SplittableRandom;

/// Objects that are all pointer: a tag picks the class from a table, and the rest is the value.
///
/// The bits are scrambled with a number that changes at each launch, so that an attacker who can
/// write a pointer cannot choose the value.
@Origin("objc-runtime-new.mm")
public final class TaggedPointers {
  private static final int BASIC_SLOTS = 16;
  private static final int EXTENDED_SLOTS = 256;

  /// In the split layout, extended tags with this bit hold real addresses and are not scrambled.
  private static final long PLAIN_BIT = 1L << 62;

  private final GuestProcess process;
  private final Memory memory;
  private final ObjcAbi abi;
  private final TaggedLayout layout;
  private final long marker;
  private final long classMask;
  private final boolean enabled;
  private final long classes;
  private final long extendedClasses;
  private final long obfuscator;
  private final long permutations;

  TaggedPointers(GuestProcess process) {
    this.process = process;
    memory = process.memory();
    abi = process.module(ObjcAbi.class);
    layout = TaggedLayout.of(process.target());
    marker = layout.marker();
    classMask = abi.isa().classMask();
    enabled = !process.module(Options.class).isOn(Option.DISABLE_TAGGED_POINTERS);
    SharedCache data = process.sharedCache();
    classes = data.allocate(Library.OBJC, BASIC_SLOTS * Long.BYTES);
    extendedClasses = data.allocate(Library.OBJC, EXTENDED_SLOTS * Long.BYTES);
    obfuscator = data.variable(Library.OBJC, 0);
    permutations = data.variable(Library.OBJC, 0x0706_0504_0302_0100L);
  }

  /// `initializeTaggedPointerObfuscator`.
  public void chooseObfuscator() {
    var random = new SplittableRandom(process.module(Outside.class).seed());
    boolean split = layout == TaggedLayout.SPLIT;
    memory.write64(obfuscator, random.nextLong() & ~(split ? plainMask() : marker));
    for (int tag = EXTENDED - 1; split && tag > 0; tag--) {
      int other = random.nextInt(tag + 1);
      int moved = memory.read8(permutations + tag);
      memory.write8(permutations + tag, memory.read8(permutations + other));
      memory.write8(permutations + other, moved);
    }
  }

  public boolean enabled() {
    return enabled;
  }

  public boolean isTagged(Id obj) {
    return (obj.address() & marker) != 0;
  }

  public boolean isTaggedOrNil(Id obj) {
    return obj.isNil() || isTagged(obj);
  }

  /// `getIsa()`: the class of any object but nil.
  public ObjcClass classOf(Id obj) {
    return abi.classAt(classAddressOf(obj.address()));
  }

  /// The same without views, each of which HotSpot would have to do away with.
  public long classAddressOf(long pointer) {
    return (pointer & marker) != 0 ? classOfTagged(pointer) : memory.read64(pointer) & classMask;
  }

  /// A number that objects of one class mostly share. It never faults, and nobody hears of the
  /// read.
  public long kindOf(long pointer) {
    return (pointer & marker) != 0 ? layout.basicTag(pointer) : memory.peek64(pointer) & classMask;
  }

  public Id make(int tag, long payload) {
    long bits = layout.pack(tag, payload);
    if (isPlain(bits)) return new Id(bits);
    bits ^= memory.read64(obfuscator);
    return new Id(layout.withBasicTag(bits, memory.read8(permutations + layout.basicTag(bits))));
  }

  public int tag(Id obj) {
    return layout.tag(decode(obj.address()));
  }

  public long payload(Id obj) {
    return layout.payload(decode(obj.address()));
  }

  @Export("_objc_registerTaggedPointerClass")
  void registerClass(char tag, ObjcClass cls) {
    register(tag, cls);
  }

  public void register(int tag, ObjcClass cls) {
    Log log = process.module(Log.class);
    if (!enabled) throw log.fatal("tagged pointers are disabled");
    if (!isValid(tag)) throw log.fatal("tag index %d is invalid", tag);
    ObjcClass old = classForTag((char) tag);
    if (!cls.isNil() && !old.isNil() && !cls.is(old)) {
      throw log.fatal(
          "tag index %d used for two different classes (was %s %s, now %s %s)",
          tag, old.hex(), old.name(), cls.hex(), cls.name());
    }
    long pointer = make(tag, 0).address();
    if (tag < FIRST_EXTENDED_TAG) {
      memory.write64(basicSlot(pointer), cls.address());
    } else {
      memory.write64(extendedSlot(pointer), cls.address());
      String placeholder = ExportIndex.CLASS_PREFIX + "__NSUnrecognizedTaggedPointer";
      memory.write64(basicSlot(pointer), process.exports().addressOf(placeholder));
    }
  }

  @Export("_objc_getClassForTag")
  ObjcClass classForTag(char tag) {
    return abi.classAt(isValid(tag) ? classOfTagged(make(tag, 0).address()) : 0);
  }

  @ExportData("objc_debug_taggedpointer_classes")
  long classTable() {
    return classes;
  }

  @ExportData("objc_debug_taggedpointer_ext_classes")
  long extendedClassTable() {
    return extendedClasses;
  }

  @ExportData("objc_debug_taggedpointer_obfuscator")
  long obfuscatorVariable() {
    return obfuscator;
  }

  @ExportData(value = "objc_debug_tag60_permutations", with = Feature.SPLIT_TAGGED_POINTERS)
  long permutationTable() {
    return permutations;
  }

  private static boolean isValid(int tag) {
    return tag != EXTENDED && tag >= 0 && tag <= LAST_EXTENDED_TAG;
  }

  private long classOfTagged(long pointer) {
    boolean extended = layout.basicTag(decode(pointer)) == EXTENDED;
    return memory.read64(extended ? extendedSlot(pointer) : basicSlot(pointer));
  }

  /// The tables are indexed by the scrambled bits, the marker among them where it adjoins the tag.
  private long basicSlot(long pointer) {
    long index =
        switch (layout) {
          case LSB -> pointer & (BASIC_SLOTS - 1);
          case MSB -> pointer >>> layout.tagShift();
          case SPLIT -> layout.basicTag(pointer);
        };
    return classes + index * Long.BYTES;
  }

  private long extendedSlot(long pointer) {
    return extendedClasses + (long) layout.extendedIndex(pointer) * Long.BYTES;
  }

  private long decode(long pointer) {
    if (isPlain(pointer)) return pointer;
    long places = steady(memory.read64(permutations));
    int stored = layout.basicTag(pointer);
    int tag = 0;
    while (tag < EXTENDED && ((places >>> (tag * Byte.SIZE)) & 0xff) != stored) tag++;
    return layout.withBasicTag(pointer, tag) ^ memory.read64(obfuscator);
  }

  private boolean isPlain(long bits) {
    return layout == TaggedLayout.SPLIT && (bits & plainMask()) == plainMask();
  }

  private long plainMask() {
    return PLAIN_BIT | layout.extendedMask();
  }
}

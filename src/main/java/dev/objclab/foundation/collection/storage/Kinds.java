package dev.objclab.foundation.collection.storage;

import static dev.objclab.cpu.engine.flat.Guess.steady;

import dev.objclab.cpu.engine.flat.Settled;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcAbi;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Tells the private classes apart, and holds what their three placeholders have in common.
public final class Kinds extends FoundationModule {
  enum Kind {
    SINGLE_ARRAY,
    INLINE_ARRAY,
    CONSTANT_ARRAY,
    DEQUE,
    SINGLE_DICTIONARY,
    INLINE_DICTIONARY,
    CONSTANT_DICTIONARY,
    MUTABLE_DICTIONARY,
    SINGLE_SET,
    INLINE_SET,
    MUTABLE_SET,
    /// An empty singleton, or no collection at all.
    OTHER;

    /// Whether it has a [GrowingTable].
    boolean grows() {
      return this == MUTABLE_DICTIONARY || this == MUTABLE_SET;
    }
  }

  private static final String MUTABLE = " (mutable)";

  private final ObjcAbi abi = process.module(ObjcAbi.class);
  private final Map<Long, Kind> byClass = new HashMap<>();

  // One operation asks several times about the same collection.
  private long latestClass;
  private Kind latestKind = Kind.OTHER;

  public Kinds(GuestProcess process) {
    super(process);
  }

  /// The address of a word of an object, counting from the one after the isa.
  static long word(Id object, int index) {
    return object.address() + (index + 1L) * Long.BYTES;
  }

  Kind of(Id object) {
    long cls = steady(runtime.tagged().classAddressOf(object.address()));
    return ofClass(process.sharedCache().isInLibrary(cls) ? cls : systemAncestorOf(cls));
  }

  /// A program may have swizzled the isa to a subclass of its own.
  private long systemAncestorOf(long subclass) {
    ObjcClass cls = abi.classAt(subclass);
    while (!isSystemClass(cls) && !cls.superclass().isNil()) cls = cls.superclass();
    return cls.address();
  }

  @Settled
  private Kind ofClass(long cls) {
    if (cls != latestClass) {
      latestKind = byClass.computeIfAbsent(cls, _ -> named(abi.classAt(cls).name()));
      latestClass = cls;
    }
    return latestKind;
  }

  private static Kind named(String className) {
    return switch (className) {
      case "__NSSingleObjectArrayI" -> Kind.SINGLE_ARRAY;
      case "__NSArrayI" -> Kind.INLINE_ARRAY;
      case "NSConstantArray" -> Kind.CONSTANT_ARRAY;
      case "__NSArrayM", "__NSFrozenArrayM" -> Kind.DEQUE;
      case "__NSSingleEntryDictionaryI" -> Kind.SINGLE_DICTIONARY;
      case "__NSDictionaryI" -> Kind.INLINE_DICTIONARY;
      case "NSConstantDictionary" -> Kind.CONSTANT_DICTIONARY;
      case "__NSDictionaryM", "__NSFrozenDictionaryM" -> Kind.MUTABLE_DICTIONARY;
      case "__NSSingleObjectSetI" -> Kind.SINGLE_SET;
      case "__NSSetI" -> Kind.INLINE_SET;
      case "__NSSetM", "__NSFrozenSetM" -> Kind.MUTABLE_SET;
      default -> Kind.OTHER;
    };
  }

  /// `+allocWithZone:` of a cluster: a subclass of the program's is really allocated.
  Id allocate(ObjcClass cls, String cluster, String mutableCluster, String placeholder, long zone) {
    if (!isSystemClass(cls)) {
      return sendSuper(cls.asId(), cluster, "allocWithZone:", zone);
    }
    return immortals()
        .instance(placeholder, cls.inheritsFrom(classNamed(mutableCluster)) ? MUTABLE : "");
  }

  boolean isMutablePlaceholder(Id object, String placeholder) {
    return object.is(immortals().instance(placeholder, MUTABLE));
  }

  /// Reads the C array that an initializer was given.
  List<Id> withoutNil(Id self, Sel cmd, long buffer, long count) {
    if (buffer == 0 && count != 0) {
      throw raise()
          .invalidArgument(
              self,
              cmd,
              "pointer to objects array is NULL but length is " + Long.toUnsignedString(count));
    }
    List<Id> objects = containers().read(buffer, count);
    for (int i = 0; i < objects.size(); i++) {
      if (objects.get(i).isNil()) {
        throw raise()
            .invalidArgument(self, cmd, "attempt to insert nil object from objects[" + i + "]");
      }
    }
    return objects;
  }
}

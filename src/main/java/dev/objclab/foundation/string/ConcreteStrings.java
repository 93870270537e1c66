package dev.objclab.foundation.string;

import dev.objclab.foundation.core.CFString;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Range;
import dev.objclab.foundation.core.TaggedString;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;

/// The classes that really hold text. `__NSCFString` serves both mutable and immutable strings,
/// which is why even a literal is a kind of `NSMutableString`.
@Origin(library = Library.CORE_FOUNDATION)
@ExportClass(name = "__NSCFString", superclass = "NSMutableString")
@ExportClass(name = "__NSCFConstantString", superclass = "__NSCFString")
@ExportClass(name = "NSTaggedPointerString", superclass = "NSString")
public final class ConcreteStrings extends FoundationModule {
  public ConcreteStrings(GuestProcess process) {
    super(process);
  }

  @Export("-[__NSCFString length]")
  @CType("NSUInteger")
  long length(Id self, Sel cmd) {
    return storage(self).length();
  }

  @Export("-[__NSCFString characterAtIndex:]")
  char characterAt(Id self, Sel cmd, @CType("NSUInteger") long index) {
    if (!new Range(index, 1).fitsIn(storage(self).length())) {
      throw outOfBounds(self, cmd);
    }
    return storage(self).charAt(index);
  }

  @Export("-[__NSCFString substringWithRange:]")
  Id substring(Id self, Sel cmd, Range range) {
    int length = storage(self).length();
    if (!range.fitsIn(length)) {
      throw raise()
          .range(
              methodName(self, cmd)
                  + ": Range "
                  + range
                  + " out of bounds; string length "
                  + length);
    }
    return string(storage(self).text(range.location(), (int) range.length()));
  }

  /// Eight-bit text is valid UTF-8 as it lies.
  @Export("-[__NSCFString UTF8String]")
  @CType(value = "const char *", encoding = "r*")
  long utf8(Id self, Sel cmd) {
    CFString storage = storage(self);
    return storage.isUnicode()
        ? sendSuper(self, "__NSCFString", "UTF8String").address()
        : storage.contents();
  }

  @Export("-[__NSCFString copyWithZone:]")
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return storage(self).isMutable() ? strings().create(storage(self).text()) : retain(self);
  }

  @Export("-[__NSCFString dealloc]")
  void dealloc(Id self, Sel cmd) {
    storage(self).freeBuffer(malloc());
    sendSuper(self, "__NSCFString", "dealloc");
  }

  @Export("-[NSTaggedPointerString length]")
  @CType("NSUInteger")
  long taggedLength(Id self, Sel cmd) {
    return TaggedString.length(runtime.tagged().payload(self));
  }

  @Export("-[NSTaggedPointerString characterAtIndex:]")
  char taggedCharacterAt(Id self, Sel cmd, @CType("NSUInteger") long index) {
    long length = taggedLength(self, cmd);
    if (!new Range(index, 1).fitsIn(length)) {
      throw raise()
          .range(
              methodName(self, cmd)
                  + ": Index "
                  + Long.toUnsignedString(index)
                  + " out of bounds; string length "
                  + length);
    }
    return (char) TaggedString.charAt(runtime.tagged().payload(self), (int) index);
  }

  private RuntimeException outOfBounds(Id self, Sel cmd) {
    return raise().range(methodName(self, cmd) + ": Range or index out of bounds");
  }

  private CFString storage(Id self) {
    var storage = new CFString(memory, self.address());
    strings().noteUse(storage);
    return storage;
  }
}

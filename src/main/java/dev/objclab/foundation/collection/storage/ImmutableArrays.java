package dev.objclab.foundation.collection.storage;

import dev.objclab.foundation.core.EnumerationState;
import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import dev.objclab.process.host.ExportData;
import dev.objclab.process.host.Library;
import dev.objclab.process.host.Origin;
import dev.objclab.target.Feature;
import java.util.List;

/// The placeholder, and the arrays whose objects lie side by side: a class each for none, one and
/// more.
@Origin(library = Library.CORE_FOUNDATION)
@ExportClass(name = "__NSPlaceholderArray", superclass = "NSMutableArray")
@ExportClass(name = "__NSArray0", superclass = "NSArray")
@ExportClass(name = "__NSSingleObjectArrayI", superclass = "NSArray", ivars = "_object @")
@ExportClass(name = "__NSArrayI", superclass = "NSArray", ivars = "_used Q")
@ExportClass(
    name = "NSConstantArray",
    superclass = "NSArray",
    ivars = {"_count Q", "_objects ^@"})
public final class ImmutableArrays extends FoundationModule {
  private record Span(long start, long count) {}

  private static final String PLACEHOLDER = "__NSPlaceholderArray";

  private final Kinds kinds = process.module(Kinds.class);

  public ImmutableArrays(GuestProcess process) {
    super(process);
  }

  /// What the compiler loads for `@[]`.
  @ExportData("__NSArray0__")
  long emptyVariable() {
    return process.sharedCache().variable(Library.CORE_FOUNDATION, empty());
  }

  @ExportData("__NSArray0__struct")
  long empty() {
    return immortals().instance("__NSArray0").address();
  }

  @Export("+[NSArray allocWithZone:]")
  Id allocWithZone(ObjcClass self, Sel cmd, @CType("NSZone *") long zone) {
    return kinds.allocate(self, "NSArray", "NSMutableArray", PLACEHOLDER, zone);
  }

  @Export("-[__NSPlaceholderArray init]")
  Id init(Id self, Sel cmd) {
    return initWithObjects(self, cmd, 0, 0);
  }

  @Export("-[__NSPlaceholderArray initWithCapacity:]")
  Id initWithCapacity(Id self, Sel cmd, @CType("NSUInteger") long capacity) {
    return process.module(MutableArrays.class).create(List.of());
  }

  @Export("-[__NSPlaceholderArray initWithObjects:count:]")
  Id initWithObjects(
      Id self, Sel cmd, @CType("const id *") long buffer, @CType("NSUInteger") long count) {
    List<Id> objects = kinds.withoutNil(self, cmd, buffer, count);
    return kinds.isMutablePlaceholder(self, PLACEHOLDER)
        ? process.module(MutableArrays.class).create(objects)
        : create(objects);
  }

  Id create(List<Id> objects) {
    if (objects.isEmpty()) {
      return new Id(empty());
    }
    Id array;
    if (objects.size() == 1) {
      array = instantiate("__NSSingleObjectArrayI", 0);
    } else {
      array = instantiate("__NSArrayI", (long) objects.size() * Long.BYTES);
      memory.write64(Kinds.word(array, 0), objects.size());
    }
    objects.forEach(this::retain);
    containers().write(span(array).start(), objects);
    return array;
  }

  @Export({
    "-[__NSArray0 count]",
    "-[__NSSingleObjectArrayI count]",
    "-[__NSArrayI count]",
    "-[NSConstantArray count]"
  })
  @CType("NSUInteger")
  long count(Id self, Sel cmd) {
    return span(self).count();
  }

  @Export({
    "-[__NSArray0 objectAtIndex:]",
    "-[__NSSingleObjectArrayI objectAtIndex:]",
    "-[__NSArrayI objectAtIndexedSubscript:]",
    "-[NSConstantArray objectAtIndex:]",
    "-[NSConstantArray objectAtIndexedSubscript:]"
  })
  Id objectAt(Id self, Sel cmd, @CType("NSUInteger") long index) {
    return objectAt(self, cmd, index, false);
  }

  /// On later systems this one method raises through a helper, which gives its own name.
  @Export("-[__NSArrayI objectAtIndex:]")
  Id objectAtThroughHelper(Id self, Sel cmd, @CType("NSUInteger") long index) {
    return objectAt(self, cmd, index, process.target().has(Feature.BOUNDS_FAIL_HELPER));
  }

  private Id objectAt(Id self, Sel cmd, long index, boolean isUnnamed) {
    Span span = span(self);
    if (span.count() == 0 && process.target().has(Feature.EMPTY_ARRAY_WORDING)) {
      throw raise()
          .range(
              self,
              cmd,
              "index " + Long.toUnsignedString(index) + " beyond bounds for empty NSArray");
    }
    if (Long.compareUnsigned(index, span.count()) >= 0) {
      throw process
          .module(Bounds.class)
          .beyond(isUnnamed ? "__boundsFail" : methodName(self, cmd), index, span.count());
    }
    return new Id(memory.read64(span.start() + index * Long.BYTES));
  }

  @Export({
    "-[__NSArray0 " + EnumerationState.SELECTOR + "]",
    "-[__NSSingleObjectArrayI " + EnumerationState.SELECTOR + "]",
    "-[__NSArrayI " + EnumerationState.SELECTOR + "]",
    "-[NSConstantArray " + EnumerationState.SELECTOR + "]"
  })
  @CType("NSUInteger")
  long enumerate(
      Id self, Sel cmd, EnumerationState state, @CType("id *") long buffer, long capacity) {
    if (state.position() != 0) {
      return 0;
    }
    Span span = span(self);
    state.advance(-1, span.start());
    return span.count();
  }

  @Export({
    "-[__NSArray0 copyWithZone:]",
    "-[__NSSingleObjectArrayI copyWithZone:]",
    "-[__NSArrayI copyWithZone:]",
    "-[NSConstantArray copyWithZone:]",
    "-[__NSFrozenArrayM copyWithZone:]"
  })
  Id copy(Id self, Sel cmd, @CType("NSZone *") long zone) {
    return retain(self);
  }

  @Export({"-[__NSSingleObjectArrayI dealloc]", "-[__NSArrayI dealloc]"})
  void dealloc(Id self, Sel cmd) {
    releaseAll(objects(self));
    sendSuper(self, "__NSArrayI", "dealloc");
  }

  List<Id> objects(Id array) {
    Span span = span(array);
    return containers().read(span.start(), span.count());
  }

  private Span span(Id array) {
    long first = Kinds.word(array, 0);
    long second = Kinds.word(array, 1);
    return switch (kinds.of(array)) {
      case SINGLE_ARRAY -> new Span(first, 1);
      case INLINE_ARRAY -> new Span(second, memory.read64(first));
      case CONSTANT_ARRAY -> new Span(memory.read64(second), memory.read64(first));
      default -> new Span(first, 0);
    };
  }
}

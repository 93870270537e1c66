package dev.objclab.foundation.core;

import dev.objclab.libsystem.blocks.Blocks;
import dev.objclab.libsystem.malloc.Malloc;
import dev.objclab.memory.Memory;
import dev.objclab.objc.ObjcRuntime;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.GuestThread;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Word;
import dev.objclab.target.Feature;
import java.util.List;

/// The base of every group of Foundation exports, so that a method here reads like Objective-C.
///
/// The arguments of messages and calls are [Word]s, integers or booleans.
public abstract class FoundationModule {
  protected static final long NOT_FOUND = Long.MAX_VALUE;
  private static final long[] NO_WORDS = {};

  protected final GuestProcess process;
  protected final Memory memory;
  protected final ObjcRuntime runtime;

  protected FoundationModule(GuestProcess process) {
    this.process = process;
    this.memory = process.memory();
    this.runtime = process.module(ObjcRuntime.class);
  }

  protected final long send(Id receiver, String selector, Object... arguments) {
    return send(receiver, runtime.sel(selector), arguments);
  }

  // The commonest shapes need no arrays, which HotSpot takes long to do away with.
  protected final long send(Id receiver, String selector) {
    Sel sel = runtime.sel(selector);
    return receiver.isNil() ? 0 : runtime.send(receiver, sel);
  }

  protected final long send(Id receiver, String selector, Id argument) {
    return send(receiver, runtime.sel(selector), argument);
  }

  protected final long send(Id receiver, Sel selector, Id argument) {
    return receiver.isNil() ? 0 : runtime.send(receiver, selector, argument.address());
  }

  protected final long send(Id receiver, Sel selector, Object... arguments) {
    return receiver.isNil() ? 0 : runtime.send(receiver, selector, words(arguments));
  }

  protected final Id sendId(Id receiver, String selector, Object... arguments) {
    return new Id(send(receiver, selector, arguments));
  }

  protected final Id sendId(Id receiver, String selector) {
    return new Id(send(receiver, selector));
  }

  protected final boolean sendBool(Id receiver, String selector, Object... arguments) {
    return isYes(send(receiver, selector, arguments));
  }

  protected final double sendDouble(Id receiver, String selector) {
    send(receiver, selector);
    return receiver.isNil() ? 0 : Double.longBitsToDouble(process.thread().cpu().floatResult(0));
  }

  /// Sends a message whose one argument is a double.
  protected final Id sendWithDouble(Id receiver, String selector, double argument) {
    long sel = runtime.sel(selector).address();
    GuestThread thread = process.thread();
    thread.callWith(
        symbol("objc_msgSend"), call -> call.word(receiver.address()).word(sel).float64(argument));
    return new Id(thread.cpu().result(0));
  }

  protected final Id sendClass(String className, String selector, Object... arguments) {
    return sendId(classNamed(className).asId(), selector, arguments);
  }

  /// `[super selector]` in a method of `className`; in a class method if `self` is a class.
  protected final Id sendSuper(Id self, String className, String selector, Object... arguments) {
    ObjcClass cls = classNamed(className);
    ObjcClass current = runtime.classOf(self).isMetaClass() ? cls.metaclass() : cls;
    return new Id(runtime.sendSuper(self, current, selector, words(arguments)));
  }

  /// `[[[cls alloc] initializer] autorelease]`, which is all that a convenience constructor is.
  protected final Id convenience(ObjcClass cls, String initializer, Object... arguments) {
    return autorelease(sendId(alloc(cls), initializer, arguments));
  }

  /// A convenience constructor that ends in its autorelease, as those without `...` do.
  protected final Id convenience(
      HostCall call, ObjcClass cls, String initializer, Object... arguments) {
    return handOver(call, sendId(alloc(cls), initializer, arguments));
  }

  /// An autorelease as a tail call, so that a caller under ARC takes the object and no pool does.
  /// Only the newest system is known to be built that way.
  protected final Id handOver(HostCall call, Id object) {
    return process.target().has(Feature.FACTORIES_HAND_OVER)
        ? runtime.autoreleaseResult(call, object)
        : autorelease(object);
  }

  protected final Id alloc(ObjcClass cls) {
    return sendId(cls.asId(), "alloc");
  }

  /// Calls a function of another library through its export, so that it has its usual frames.
  protected final long call(String function, Object... arguments) {
    return process.call(symbol(function), words(arguments));
  }

  protected final long symbol(String name) {
    return process.exports().addressOf(name);
  }

  protected final long callBlock(Id block, Object... arguments) {
    return process.module(Blocks.class).invoke(block.address(), words(arguments));
  }

  /// Calls a block inside a pool of its own, as block enumeration does.
  protected final long callBlockInPool(Id block, Object... arguments) {
    long pool = runtime.poolPush();
    long result = callBlock(block, arguments);
    runtime.poolPop(pool);
    return result;
  }

  /// Only the low byte of a returned `BOOL` is defined.
  protected static boolean isYes(long result) {
    return (byte) result != 0;
  }

  protected final Id retain(Id object) {
    return runtime.retain(object);
  }

  protected final void release(Id object) {
    runtime.release(object);
  }

  protected final void releaseAll(List<Id> objects) {
    for (int i = 0; i < objects.size(); i++) release(objects.get(i));
  }

  protected final Id autorelease(Id object) {
    return runtime.autorelease(object);
  }

  protected final boolean areEqual(Id first, Id second) {
    return first.is(second) || isYes(send(first, "isEqual:", second));
  }

  protected final ObjcClass classNamed(String name) {
    return runtime.classNamed(name);
  }

  protected final String className(Id object) {
    return runtime.nameOf(runtime.classOf(object));
  }

  protected final boolean isKindOf(Id object, String className) {
    return !object.isNil() && runtime.isKindOf(object, classNamed(className));
  }

  protected final boolean respondsTo(Id object, String selector) {
    return isYes(call("class_respondsToSelector", runtime.classOf(object), runtime.sel(selector)));
  }

  /// Whether the class is one of the system's, and not a program's subclass.
  protected final boolean isSystemClass(ObjcClass cls) {
    return process.sharedCache().isInLibrary(cls.address());
  }

  protected final Id instantiate(String className, long extraBytes) {
    return runtime.createInstance(classNamed(className), extraBytes);
  }

  /// The end of a `-dealloc`: releases the ivars, then sends `[super dealloc]`.
  protected final void dispose(Id self, String className, Slot... owned) {
    for (Slot slot : owned) {
      slot.clear(self);
    }
    sendSuper(self, className, "dealloc");
  }

  protected final Slot slot(String className, String ivar) {
    return new Slot(process, className, ivar);
  }

  protected final Malloc malloc() {
    return process.module(Malloc.class);
  }

  protected final Immortals immortals() {
    return process.module(Immortals.class);
  }

  protected final Strings strings() {
    return process.module(Strings.class);
  }

  protected final Containers containers() {
    return process.module(Containers.class);
  }

  protected final Formats formats() {
    return process.module(Formats.class);
  }

  /// Write `throw raise().invalidArgument(...)`.
  protected final Raiser raise() {
    return process.module(Raiser.class);
  }

  /// The characters of any `NSString`; none for nil.
  protected final String text(Id string) {
    return strings().read(string);
  }

  /// An autoreleased `NSString`.
  protected final Id string(String text) {
    return autorelease(strings().create(text));
  }

  /// What `%@` prints.
  protected final String describe(Id object) {
    return formats().description(object);
  }

  /// What `%p` prints.
  protected static String pointer(Word word) {
    return "0x" + Long.toHexString(word.address());
  }

  /// `<Person: 0x600000004000>`.
  protected final String identity(Id object) {
    return "<" + className(object) + ": " + pointer(object) + ">";
  }

  /// `-[__NSArrayM addObject:]`, with the receiver's real class.
  protected final String methodName(Id self, String selector) {
    return (runtime.classOf(self).isMetaClass() ? "+[" : "-[")
        + className(self)
        + " "
        + selector
        + "]";
  }

  protected final String methodName(Id self, Sel cmd) {
    return methodName(self, runtime.name(cmd));
  }

  private static long[] words(Object[] arguments) {
    // HotSpot does away with an array only where no loop goes through it.
    if (arguments.length == 0) return NO_WORDS;
    if (arguments.length == 1) return new long[] {word(arguments[0])};
    if (arguments.length == 2) return new long[] {word(arguments[0]), word(arguments[1])};
    long[] words = new long[arguments.length];
    for (int i = 0; i < words.length; i++) {
      words[i] = word(arguments[i]);
    }
    return words;
  }

  /// A `switch` on types would be linked at run time, and ask for the interface first.
  @SuppressWarnings("IfChainToSwitch")
  private static long word(Object argument) {
    if (argument instanceof Id object) {
      return object.address();
    }
    if (argument instanceof Long value) {
      return value;
    }
    if (argument instanceof Integer value) {
      return value;
    }
    if (argument instanceof Boolean value) {
      return value ? 1 : 0;
    }
    return ((Word) argument).address();
  }
}

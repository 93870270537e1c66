package dev.objclab.objc;

import dev.objclab.cpu.engine.flat.Settled;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.Ivar;
import dev.objclab.objc.abi.ObjcAbi;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.objc.alloc.Allocator;
import dev.objclab.objc.classes.ClassTable;
import dev.objclab.objc.classes.Realizer;
import dev.objclab.objc.host.HostClasses;
import dev.objclab.objc.image.Startup;
import dev.objclab.objc.messaging.DirectCalls;
import dev.objclab.objc.messaging.Messenger;
import dev.objclab.objc.reflect.Ivars;
import dev.objclab.objc.refs.Autorelease;
import dev.objclab.objc.refs.Pools;
import dev.objclab.objc.refs.RetainCounts;
import dev.objclab.objc.support.Selectors;
import dev.objclab.objc.support.TaggedPointers;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.HotWork;
import dev.objclab.process.Literals;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.loader.Loader;
import java.util.HashMap;
import java.util.Map;

/// The runtime for Java code that uses objects. Each call here does what the same call from a
/// program would do, with the same frames and the same effects on guest memory.
public final class ObjcRuntime {
  private final class Creating extends HotWork {
    private final Allocator allocator;

    Creating(GuestProcess process) {
      super(process);
      allocator = Allocator.of(process);
    }

    @Override
    protected long perform(long cls, long extraBytes) {
      return allocator.createInstance(abi.classAt(cls), extraBytes).address();
    }

    @Override
    protected long kindOf(long cls, long extraBytes) {
      return kind(cls, extraBytes);
    }

    @Override
    protected boolean callsGuest() {
      return false;
    }
  }

  private final class Autoreleasing extends HotWork {
    Autoreleasing(GuestProcess process) {
      super(process);
    }

    @Override
    protected long perform(long obj, long unused) {
      return autorelease.autorelease(new Id(obj)).address();
    }

    @Override
    protected long kindOf(long obj, long unused) {
      return tagged.kindOf(obj);
    }
  }

  private final GuestProcess process;
  private final ObjcAbi abi;
  private final Selectors selectors;
  private final TaggedPointers tagged;
  private final Messenger messenger;
  private final RetainCounts counts;
  private final Autorelease autorelease;
  private final Pools pools;
  private final Literals<ObjcClass> systemClasses = new Literals<>();
  private final Map<Long, String> systemNames = new HashMap<>();
  private final long createInstanceCode;
  private final Creating creating;
  private final Autoreleasing autoreleasing;

  ObjcRuntime(GuestProcess process) {
    this.process = process;
    abi = process.module(ObjcAbi.class);
    selectors = process.module(Selectors.class);
    tagged = process.module(TaggedPointers.class);
    messenger = process.module(Messenger.class);
    counts = process.module(RetainCounts.class);
    autorelease = process.module(Autorelease.class);
    pools = process.module(Pools.class);
    creating = new Creating(process);
    autoreleasing = new Autoreleasing(process);
    createInstanceCode = process.exports().machineCodeOf("class_createInstance");
  }

  /// Connects the runtime to the loader. It has to come before the executable is loaded.
  public static void install(GuestProcess process) {
    Startup startup = process.module(Startup.class);
    process.exports().addResolver(startup);
    process.module(Loader.class).addListener(startup);
  }

  public TaggedPointers tagged() {
    return tagged;
  }

  public Sel sel(String name) {
    return selectors.named(name);
  }

  public String name(Sel sel) {
    return selectors.name(sel);
  }

  /// Sends a message whose arguments are integers and pointers, and returns x0 or rax.
  public long send(Id receiver, Sel sel, long... arguments) {
    return messenger.send(receiver, sel, arguments);
  }

  public long send(Id receiver, Sel sel) {
    return messenger.send(receiver, sel);
  }

  public long send(Id receiver, Sel sel, long argument) {
    return messenger.send(receiver, sel, argument);
  }

  public long send(Id receiver, String selector, long... arguments) {
    return send(receiver, sel(selector), arguments);
  }

  public Id sendId(Id receiver, Sel sel, long... arguments) {
    return new Id(send(receiver, sel, arguments));
  }

  public Id sendId(Id receiver, String selector, long... arguments) {
    return sendId(receiver, sel(selector), arguments);
  }

  /// As `[super ...]` in a method of `currentClass`, which for a class method is a metaclass.
  public long sendSuper(Id receiver, ObjcClass currentClass, Sel sel, long... arguments) {
    return messenger.sendSuper(receiver, currentClass, sel, arguments);
  }

  public long sendSuper(Id receiver, ObjcClass currentClass, String selector, long... arguments) {
    return sendSuper(receiver, currentClass, sel(selector), arguments);
  }

  public Id retain(Id obj) {
    return counts.objcRetain(obj);
  }

  public void release(Id obj) {
    counts.objcRelease(obj);
  }

  public Id autorelease(Id obj) {
    return new Id(
        tagged.isTaggedOrNil(obj)
            ? autoreleasing.perform(obj.address(), 0)
            : autoreleasing.call(obj.address(), 0));
  }

  /// As the last act of `call`, so that a caller under ARC can take the object before a pool does.
  public Id autoreleaseResult(HostCall call, Id obj) {
    return autorelease.autorelease(call, obj);
  }

  public long poolPush() {
    return pools.push();
  }

  public void poolPop(long token) {
    pools.pop(token);
  }

  /// Realized, or nil. It finds a system class whether or not the program links its library.
  public ObjcClass classNamed(String name) {
    ObjcClass cls = systemClasses.get(name);
    return cls != null ? cls : findClass(name);
  }

  private ObjcClass findClass(String name) {
    ObjcClass cls = process.module(ClassTable.class).named(name);
    if (cls.isNil()) cls = process.module(HostClasses.class).named(name);
    if (cls.isNil()) return cls;
    cls = process.module(Realizer.class).realizeIfNeeded(cls);
    // Any other class may be disposed of.
    return process.sharedCache().contains(cls.address()) ? systemClasses.put(name, cls) : cls;
  }

  /// As [ObjcClass#name]. A system class is never disposed of, so its name is read once.
  public String nameOf(ObjcClass cls) {
    return process.sharedCache().contains(cls.address())
        ? nameOfSystemClass(cls.address())
        : cls.name();
  }

  @Settled
  private String nameOfSystemClass(long cls) {
    String name = systemNames.get(cls);
    if (name == null) {
      name = abi.classAt(cls).name();
      systemNames.put(cls, name);
    }
    return name;
  }

  /// `object_getClass`.
  public ObjcClass classOf(Id obj) {
    return abi.classAt(obj.isNil() ? 0 : tagged.classAddressOf(obj.address()));
  }

  /// By the isa, with no message.
  public boolean isKindOf(Id obj, ObjcClass cls) {
    return classOf(obj).inheritsFrom(cls);
  }

  /// `class_respondsToSelector` of the object's real class.
  public boolean respondsTo(Id obj, Sel sel) {
    return process.module(DirectCalls.class).respondsToSelector(classOf(obj), sel);
  }

  /// `class_createInstance`.
  public Id createInstance(ObjcClass cls, long extraBytes) {
    if (createInstanceCode != 0) {
      return new Id(process.call(createInstanceCode, cls.address(), extraBytes));
    }
    return new Id(creating.call(cls.address(), extraBytes));
  }

  /// Of an ivar that the class or a superclass is known to have.
  public int ivarOffset(ObjcClass cls, String name) {
    Ivar ivar = process.module(Ivars.class).find(cls, name);
    if (ivar.isNil()) throw new IllegalArgumentException(cls.name() + " has no ivar " + name);
    return ivar.offset();
  }
}

package dev.objclab.objc.messaging;

import static dev.objclab.target.Arch.X86_64;

import dev.objclab.cpu.Cpu;
import dev.objclab.memory.Memory;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcAbi;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.objc.support.TaggedPointers;
import dev.objclab.process.Calls;
import dev.objclab.process.Events;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.GuestThread;
import dev.objclab.process.HotWork;
import dev.objclab.process.events.Channel;
import dev.objclab.process.events.Sent;
import dev.objclab.process.events.Using;
import dev.objclab.process.events.Using.Use;
import dev.objclab.process.frames.Code;
import dev.objclab.process.frames.Frame;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.HostCall;
import dev.objclab.process.host.Origin;
import dev.objclab.process.host.Word;

/// `objc_msgSend` and its kin. Each finds the method and jumps to it with the arguments untouched,
/// so its frame has closed by the time the method begins.
@Origin("objc-msg.s")
public final class Messenger {
  private static final int SUPER_CLASS_FIELD = 8;

  /// An `objc_super *`.
  private record SuperRecord(long address) implements Word {
    static SuperRecord valueOf(long address) {
      return new SuperRecord(address);
    }
  }

  /// A message whose other arguments are in their registers.
  private final class Sending extends HotWork {
    Sending(GuestProcess process) {
      super(process);
    }

    @Override
    protected long perform(long self, long sel) {
      long imp = impFor(self, sel);
      if (imp == 0) return 0;
      GuestThread thread = process.thread();
      thread.cpu().setArgument(0, self);
      thread.cpu().setArgument(1, sel);
      thread.enter(imp);
      return thread.cpu().result(0);
    }

    @Override
    protected long kindOf(long self, long sel) {
      return kind(tagged.kindOf(self), sel);
    }
  }

  private final GuestProcess process;
  private final Memory memory;
  private final Calls calls;
  private final Channel<Using> using;
  private final Channel<Sent> sent;
  private final ObjcAbi abi;
  private final TaggedPointers tagged;
  private final Lookup lookup;
  private final Forwarding forwarding;
  private final Sending sending;

  /// The instructions of `objc_msgSend`, if it has any. Then Java's messages go through them too.
  private final long machineCode;

  Messenger(GuestProcess process) {
    this.process = process;
    memory = process.memory();
    calls = process.calls();
    using = Events.of(process, Using.class);
    sent = Events.of(process, Sent.class);
    abi = process.module(ObjcAbi.class);
    tagged = process.module(TaggedPointers.class);
    lookup = Lookup.of(process);
    forwarding = process.module(Forwarding.class);
    sending = new Sending(process);
    machineCode = process.exports().machineCodeOf("objc_msgSend");
  }

  /// Sends a message from Java, and returns x0 or rax.
  public long send(Id self, Sel sel) {
    return sendWords(self.address(), sel.address());
  }

  public long send(Id self, Sel sel, long argument) {
    process.thread().cpu().setArgument(2, argument);
    return sendWords(self.address(), sel.address());
  }

  /// The arguments are integers and pointers.
  public long send(Id self, Sel sel, long... arguments) {
    int count = arguments.length;
    if (count > GuestThread.REGISTER_ARGUMENTS - 2) {
      return invoke(impFor(self.address(), sel.address()), self, sel, arguments);
    }
    // HotSpot does away with an array only where no loop goes through it.
    Cpu cpu = process.thread().cpu();
    if (count > 0) cpu.setArgument(2, arguments[0]);
    if (count > 1) cpu.setArgument(3, arguments[1]);
    if (count > 2) cpu.setArgument(4, arguments[2]);
    if (count > 3) cpu.setArgument(5, arguments[3]);
    return sendWords(self.address(), sel.address());
  }

  /// Without objects among its parameters, its callers need not allocate any.
  private long sendWords(long self, long sel) {
    return sending.call(self, sel);
  }

  /// As `[super ...]` in a method of `currentClass`, which for a class method is a metaclass.
  public long sendSuper(Id self, ObjcClass currentClass, Sel sel, long... arguments) {
    try (var record = process.thread().scratch(2L * Long.BYTES)) {
      memory.write64(record.address(), self.address());
      memory.write64(record.address() + SUPER_CLASS_FIELD, currentClass.address());
      long imp =
          routeSuper(
              "id objc_msgSendSuper2(objc_super *super, SEL _cmd)",
              record.address(),
              sel.address(),
              true);
      return invoke(callable(imp, false), self, sel, arguments);
    }
  }

  /// Where a message would go: a method, or the forwarder. 0 for a message to nil.
  private long impFor(long self, long sel) {
    if (machineCode != 0) return machineCode;
    return callable(route("id objc_msgSend(id self, SEL _cmd)", self, sel), false);
  }

  /// Makes a host function end in a message, as a tail call does. Any arguments are in place.
  public void tailSend(HostCall call, Id self, Sel sel) {
    call.cpu().setArgument(0, self.address());
    call.cpu().setArgument(1, sel.address());
    if (machineCode != 0) {
      call.jumpTo(machineCode);
    } else {
      msgSend(call);
    }
  }

  @Export("objc_msgSend")
  void msgSend(HostCall call) {
    dispatch(call, route("id objc_msgSend(id self, SEL _cmd)", word(call, 0), word(call, 1)));
  }

  /// A message to nil leaves the caller's struct as it was.
  @Export(value = "objc_msgSend_stret", arch = X86_64)
  void msgSendStret(HostCall call) {
    long imp = route("void objc_msgSend_stret(id self, SEL _cmd)", word(call, 1), word(call, 2));
    if (imp == 0) {
      call.returnLong(call.cpu().argument(0));
    } else {
      call.jumpTo(callable(imp, true));
    }
  }

  @Export(value = "objc_msgSend_fpret", arch = X86_64)
  void msgSendFpret(HostCall call) {
    long imp = route("void objc_msgSend_fpret(id self, SEL _cmd)", word(call, 0), word(call, 1));
    dispatch(call, imp);
    if (imp == 0) call.cpu().setLongDoubleResult(0);
  }

  @Export(value = "objc_msgSend_fp2ret", arch = X86_64)
  void msgSendFp2ret(HostCall call) {
    long imp = route("void objc_msgSend_fp2ret(id self, SEL _cmd)", word(call, 0), word(call, 1));
    dispatch(call, imp);
    if (imp == 0) {
      call.cpu().setLongDoubleResult(0);
      call.cpu().setLongDoubleResult(0);
    }
  }

  @Export("objc_msgSendSuper")
  void msgSendSuper(HostCall call) {
    dispatchSuper("id objc_msgSendSuper(objc_super *super, SEL _cmd)", call, 0, false);
  }

  /// What the compiler calls. It is given the current class, whose superclass may have changed.
  @Export("objc_msgSendSuper2")
  void msgSendSuper2(HostCall call) {
    dispatchSuper("id objc_msgSendSuper2(objc_super *super, SEL _cmd)", call, 0, true);
  }

  @Export(value = "objc_msgSendSuper_stret", arch = X86_64)
  void msgSendSuperStret(HostCall call) {
    dispatchSuper("void objc_msgSendSuper_stret(objc_super *super, SEL _cmd)", call, 1, false);
  }

  @Export(value = "objc_msgSendSuper2_stret", arch = X86_64)
  void msgSendSuper2Stret(HostCall call) {
    dispatchSuper("void objc_msgSendSuper2_stret(objc_super *super, SEL _cmd)", call, 1, true);
  }

  /// It takes words, so that a message allocates nothing wherever HotSpot stops inlining.
  private long route(String prototype, long receiver, long selector) {
    var self = new Id(receiver);
    var sel = new Sel(selector);
    try (Frame frame = calls.enter(prototype, self, sel)) {
      if (frame.decides("objc_msgSend.nilReceiver", self.isNil(), sel)) {
        return announce(self, sel, 0);
      }
      if (using.isHeard()) using.raise(new Using(self.address(), Use.SEND, sel.address()));

      ObjcClass cls = frame.local("Class cls", tagged.classOf(self));
      long imp = cls.cache().find(sel.address());
      if (!frame.decides("objc_msgSend.cacheHit", imp != 0, cls, sel)) {
        imp = uncached(self.address(), selector, cls.address());
      }
      frame.notes("objc_msgSend.jumps", cls, sel, Code.valueOf(frame.local("IMP imp", imp)));
      return announce(self, sel, imp);
    }
  }

  private long routeSuper(String prototype, long record, long selector, boolean startsAbove) {
    var sel = new Sel(selector);
    try (Frame frame = calls.enter(prototype, SuperRecord.valueOf(record), sel)) {
      Id self = frame.local("id self", new Id(memory.read64(record)));
      ObjcClass named = abi.classAt(memory.read64(record + SUPER_CLASS_FIELD));
      ObjcClass cls = frame.local("Class cls", startsAbove ? named.superclass() : named);
      long imp = cls.cache().find(sel.address());
      if (!frame.decides("objc_msgSend.cacheHit", imp != 0, cls, sel)) {
        imp = uncached(self.address(), selector, cls.address());
      }
      frame.notes("objc_msgSend.jumps", cls, sel, Code.valueOf(frame.local("IMP imp", imp)));
      return announce(self, sel, imp);
    }
  }

  private long announce(Id self, Sel sel, long imp) {
    if (sent.isHeard()) sent.raise(new Sent(self.address(), sel.address(), imp));
    return imp;
  }

  /// The lookup may run the program's code, so the method's arguments are saved around it.
  private long uncached(long receiver, long selector, long start) {
    var self = new Id(receiver);
    var sel = new Sel(selector);
    Cpu cpu = process.thread().cpu();
    Cpu.Snapshot registers = cpu.snapshot();
    long imp;
    try (Frame frame = calls.enter("IMP _objc_msgSend_uncached(id self, SEL _cmd)", self, sel)) {
      imp = frame.returns(lookup.forMessage(self, sel, abi.classAt(start)));
    }
    cpu.restore(registers);
    if (imp == 0) memory.fetch(imp, 1); // A method may have a null IMP, and the jump to it faults.
    return imp;
  }

  private void dispatch(HostCall call, long imp) {
    if (imp == 0) {
      call.cpu().clearResults();
    } else {
      call.jumpTo(callable(imp, false));
    }
  }

  /// @param first which argument is the `objc_super`: 1 after a hidden pointer for the result
  private void dispatchSuper(String prototype, HostCall call, int first, boolean startsAbove) {
    long record = call.cpu().argument(first);
    long imp = routeSuper(prototype, record, word(call, first + 1), startsAbove);
    call.cpu().setArgument(first, memory.read64(record));
    call.jumpTo(callable(imp, first == 1));
  }

  private long callable(long imp, boolean stret) {
    return imp == forwarding.cacheMarker() ? forwarding.entry(stret) : imp;
  }

  private long invoke(long imp, Id self, Sel sel, long[] arguments) {
    return imp == 0
        ? 0
        : process.thread().callMethod(imp, self.address(), sel.address(), arguments);
  }

  private static long word(HostCall call, int index) {
    return call.cpu().argument(index);
  }
}

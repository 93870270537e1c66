package dev.objclab.foundation.error;

import dev.objclab.foundation.core.FoundationModule;
import dev.objclab.foundation.core.Slot;
import dev.objclab.foundation.value.Numbers;
import dev.objclab.foundation.value.Numeric;
import dev.objclab.libsystem.stdlib.ExecInfo;
import dev.objclab.objc.abi.Id;
import dev.objclab.objc.abi.ObjcClass;
import dev.objclab.objc.abi.Sel;
import dev.objclab.process.Backtrace;
import dev.objclab.process.GuestProcess;
import dev.objclab.process.host.CType;
import dev.objclab.process.host.Export;
import dev.objclab.process.host.ExportClass;
import java.util.ArrayList;

/// Backtraces as arrays.
@ExportClass(name = CallStacks.CLASS, superclass = "NSArray", ivars = "_addresses @")
public final class CallStacks extends FoundationModule {
  static final String CLASS = "_NSCallStackArray";

  private static final int MOST_FRAMES = 128;

  private final Slot addresses = slot(CLASS, "_addresses");

  public CallStacks(GuestProcess process) {
    super(process);
  }

  /// The return addresses as numbers, in an array that the caller owns.
  Id capture() {
    var numbers = new ArrayList<Id>();
    for (Backtrace.Entry entry : Backtrace.seenBy(process.thread(), MOST_FRAMES).entries()) {

      numbers.add(number(entry.pc()));
    }
    Id array = containers().initialize(alloc(classNamed("NSArray")), numbers);
    releaseAll(numbers);
    return array;
  }

  private Id number(long address) {
    return process.module(Numbers.class).create(Numeric.ofUnsigned(address));
  }

  /// An array that looks each address up when it is asked.
  Id symbols(Id numbers) {
    Id array = instantiate(CLASS, 0);
    addresses.retain(array, numbers);
    return autorelease(array);
  }

  @Export("+[NSThread callStackReturnAddresses]")
  Id currentAddresses(ObjcClass self, Sel cmd) {
    return currentCallers();
  }

  @Export("+[NSThread callStackSymbols]")
  Id currentSymbols(ObjcClass self, Sel cmd) {
    return symbols(currentCallers());
  }

  @Export("-[_NSCallStackArray count]")
  @CType("NSUInteger")
  long count(Id self, Sel cmd) {
    return send(addresses.id(self), "count");
  }

  @Export("-[_NSCallStackArray objectAtIndex:]")
  Id line(Id self, Sel cmd, @CType("NSUInteger") long index) {
    long address = send(sendId(addresses.id(self), "objectAtIndex:", index), "longValue");
    return string(process.module(ExecInfo.class).describe((int) index, address));
  }

  @Export("-[_NSCallStackArray descriptionWithLocale:indent:]")
  Id description(Id self, Sel cmd, Id locale, @CType("NSUInteger") long level) {
    var text = new StringBuilder("(\n");
    for (Id line : containers().elements(self)) {
      text.append('\t').append(text(line)).append('\n');
    }
    return string(text.append(')').toString());
  }

  @Export("-[_NSCallStackArray dealloc]")
  void dealloc(Id self, Sel cmd) {
    dispose(self, CLASS, addresses);
  }

  /// Without the frame of the method that asks.
  private Id currentCallers() {
    Id all = autorelease(capture());
    return sendId(all, "subarrayWithRange:", 1, send(all, "count") - 1);
  }
}

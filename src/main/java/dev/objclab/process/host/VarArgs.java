package dev.objclab.process.host;

import dev.objclab.cpu.Arguments;

/// The arguments that match `...`, or those of a `va_list`.
public record VarArgs(Arguments arguments) {
  public static VarArgs from(HostCall call) {
    return new VarArgs(call.arguments().variadic());
  }

  public long nextLong() {
    return arguments.nextLong();
  }
}

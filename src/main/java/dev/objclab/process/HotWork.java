package dev.objclab.process;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.engine.FlatRoutes;
import dev.objclab.cpu.engine.HostCode;
import dev.objclab.cpu.engine.flat.Following;

/// Work that Java asks of the runtime, which gets [FlatRoutes] where it is asked for often.
public abstract class HotWork implements HostCode {
  private final GuestProcess process;
  private final FlatRoutes routes;

  // Flat code has no parameters.
  private long first;
  private long second;
  private long result;

  protected HotWork(GuestProcess process) {
    this.process = process;
    routes = new FlatRoutes(process.engine(), this);
  }

  protected abstract long perform(long first, long second);

  /// A number that calls which take the same route mostly share, such as a class.
  protected abstract long kindOf(long first, long second);

  /// One number of two that have their differences in the low half, as addresses do.
  protected static long kind(long one, long other) {
    return one + (other << Integer.SIZE);
  }

  /// Whether the work may call the guest. Flat code for that suits only one depth of such calls.
  protected boolean callsGuest() {
    return true;
  }

  /// Does what [#perform] does.
  public final long call(long one, long other) {
    if (!Following.isRecorded()) {
      GuestThread thread = process.thread();
      first = one;
      second = other;
      int caller = (thread.number() << Short.SIZE) + (callsGuest() ? thread.nesting() : 0);
      if (routes.take(thread.cpu(), kindOf(one, other), caller)) return result;
    }
    return perform(one, other);
  }

  @Override
  public final void run(Cpu cpu) {
    result = perform(first, second);
  }

  @Override
  public final String toString() {
    return getClass().getSimpleName();
  }
}

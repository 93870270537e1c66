package dev.objclab.process;

/// The call of a function whose arguments are in their registers.
final class Calling extends HotWork {
  private final GuestProcess process;

  Calling(GuestProcess process) {
    super(process);
    this.process = process;
  }

  @Override
  protected long perform(long address, long unused) {
    GuestThread thread = process.thread();
    thread.enter(address);
    return thread.cpu().result(0);
  }

  @Override
  protected long kindOf(long address, long unused) {
    return address;
  }
}

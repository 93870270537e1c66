package dev.objclab.cpu.engine.flat;

/// Says that some code cannot be flattened. It is then called as it is, which is only slower.
final class NotFlat extends RuntimeException {
  private static final long serialVersionUID = 1;

  NotFlat(String reason) {
    super(reason, null, false, false);
  }
}

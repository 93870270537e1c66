package dev.objclab.cpu.engine.flat;

/// With `-Dobjclab.fuseLog=true`, says on standard error what is fused, and why something is not.
public final class FuseLog {
  private static final boolean IS_ON = Boolean.getBoolean("objclab.fuseLog");

  private FuseLog() {}

  public static void note(Object subject, Object event) {
    if (IS_ON) {
      System.err.println("fuse: " + subject + ": " + event);
    }
  }
}

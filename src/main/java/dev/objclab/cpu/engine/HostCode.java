package dev.objclab.cpu.engine;

import dev.objclab.cpu.Cpu;

/// Java code at a guest address. It runs with `pc` there, and leaves `pc` where to go on.
public interface HostCode {
  void run(Cpu cpu);
}

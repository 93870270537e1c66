package dev.objclab.cpu.arm64;

import dev.objclab.cpu.Register;
import dev.objclab.cpu.Register.Group;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// The registers under the names that lldb gives them.
final class NamedRegisters {
  static final int DWARF_V0 = 64;
  static final List<Register> ALL = list();

  private static final int FLAGS_SHIFT = 28;

  private NamedRegisters() {}

  static byte[] read(Arm64Cpu cpu, Register register) {
    var bytes = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    switch (register.name()) {
      case "cpsr" -> bytes.putInt(cpu.nzcv() << FLAGS_SHIFT);
      case "fpcr" -> bytes.putInt(0);
      case "fp", "lr", "sp", "pc" -> bytes.putLong(cpu.dwarfRegister(register.dwarfNumber()));
      default -> {
        int number = number(register);
        if (register.group() == Group.FLOATING) {
          bytes.putLong(cpu.low(number)).putLong(cpu.high(number));
        } else {
          bytes.putLong(cpu.x[number]);
        }
      }
    }
    return Arrays.copyOf(bytes.array(), register.size());
  }

  static void write(Arm64Cpu cpu, Register register, byte[] value) {
    var bytes = ByteBuffer.wrap(Arrays.copyOf(value, 16)).order(ByteOrder.LITTLE_ENDIAN);
    long low = bytes.getLong();
    switch (register.name()) {
      case "cpsr" -> cpu.setNzcv((int) low >>> FLAGS_SHIFT);
      case "fpcr" -> FloatControl.write(low);
      case "fp", "lr", "sp", "pc" -> cpu.setDwarfRegister(register.dwarfNumber(), low);
      default -> {
        int number = number(register);
        int bits = register.size() * Byte.SIZE;
        if (register.group() != Group.FLOATING) {
          long mask = -1L >>> -bits;
          cpu.x[number] = (cpu.x[number] & ~mask) | (low & mask);
        } else if (bits > Long.SIZE) {
          cpu.setVector(number, low, bytes.getLong());
        } else {
          cpu.setLane(number, bits, 0, low);
        }
      }
    }
  }

  private static int number(Register register) {
    return Integer.parseInt(register.name().substring(1));
  }

  private static List<Register> list() {
    var all = new ArrayList<Register>();
    for (int i = 0; i < Arm64Cpu.FP; i++) {
      all.add(new Register("x" + i, 8, Group.GENERAL, i));
    }
    int number = Arm64Cpu.FP;
    for (String name : List.of("fp", "lr", "sp", "pc")) {
      all.add(new Register(name, 8, Group.GENERAL, number++));
    }
    all.add(new Register("cpsr", 4, Group.GENERAL, -1));
    for (int i = 0; i < Arm64Cpu.FP; i++) {
      all.add(new Register("w" + i, 4, Group.ALIAS, -1));
    }
    for (int i = 0; i < 32; i++) {
      all.add(new Register("v" + i, 16, Group.FLOATING, DWARF_V0 + i));
    }
    all.add(new Register("fpcr", 4, Group.FLOATING, -1));
    for (int i = 0; i < 32; i++) {
      all.add(new Register("s" + i, 4, Group.FLOATING, -1));
    }
    for (int i = 0; i < 32; i++) {
      all.add(new Register("d" + i, 8, Group.FLOATING, -1));
    }
    return List.copyOf(all);
  }
}

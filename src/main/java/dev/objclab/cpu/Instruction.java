package dev.objclab.cpu;

/// The meaning of one decoded instruction. It neither reads nor writes [Cpu#pc].
///
/// Any access to memory may throw, and the instruction may then be run again. So, as on a real
/// processor, it changes nothing that it depends on until its last access is done.
///
/// Implementations are records of decoded operands (addresses relative to the instruction already
/// resolved), because HotSpot treats a constant record's fields as constants.
public sealed interface Instruction<C extends Cpu> {

  /// An instruction after which the next one runs.
  non-sealed interface Operation<C extends Cpu> extends Instruction<C> {
    void execute(C cpu);
  }

  /// A conditional branch to a fixed address.
  non-sealed interface Branch<C extends Cpu> extends Instruction<C> {
    boolean taken(C cpu);

    long target();
  }

  /// An unconditional transfer.
  non-sealed interface Jump<C extends Cpu> extends Instruction<C> {
    /// Saves or pops a return address, where the instruction does, and says where to go.
    long jump(C cpu);

    Transfer transfer();
  }

  /// What a [Jump] means for the call stack.
  enum Transfer {
    JUMP,
    CALL,
    RETURN
  }
}

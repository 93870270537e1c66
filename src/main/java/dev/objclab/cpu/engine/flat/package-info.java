/// Turns Java methods into straight lines of arithmetic, loads and stores, and those into bytecode.
///
/// No instruction and no runtime function is written a second time for speed. [Recorder] reads the
/// bytecode of the one that is there, [Path] simplifies it, and [PathWriter] writes what is left.
@NullMarked
package dev.objclab.cpu.engine.flat;

import org.jspecify.annotations.NullMarked;

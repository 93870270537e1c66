package dev.objclab.cpu.engine.flat;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/// Marks a public method that flat code calls, unless it takes in the guest's code too.
///
/// Such a call cannot be undone, so a function is flat only if nothing after the call can fail.
@Target(ElementType.METHOD)
public @interface CallsGuest {}

package dev.objclab.cpu.engine.flat;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/// Marks a method that changes nothing, and whose answer for the same receiver and arguments never
/// changes once it is not null. Flat code has that answer as a constant.
@Target(ElementType.METHOD)
public @interface Settled {}

package dev.objclab.cpu.engine.flat;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/// Does what [Field#get] does, which would spend 50 ms on writing adapters for a first recording.
/// The JDK comes with those of a [VarHandle] that is called with its exact type.
final class FieldReader {
  private static final Map<Field, VarHandle> HANDLES = new ConcurrentHashMap<>();

  private FieldReader() {}

  /// `object` is null for a static field.
  static @Nullable Object read(Field field, @Nullable Object object) {
    VarHandle handle = HANDLES.computeIfAbsent(field, FieldReader::handleOf);
    Class<?> type = field.getType();
    if (type == long.class) {
      return object == null ? (long) handle.get() : (long) handle.get(object);
    }
    if (type == int.class) {
      return object == null ? (int) handle.get() : (int) handle.get(object);
    }
    if (type == boolean.class) {
      return object == null ? (boolean) handle.get() : (boolean) handle.get(object);
    }
    return object == null ? handle.get() : handle.get(object);
  }

  private static VarHandle handleOf(Field field) {
    try {
      return MethodHandles.privateLookupIn(field.getDeclaringClass(), MethodHandles.lookup())
          .unreflectVarHandle(field);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}

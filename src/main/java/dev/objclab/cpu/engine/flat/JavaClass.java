package dev.objclab.cpu.engine.flat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// One of objclab's own classes, with its bytecode. Members are found by the JVM's rules.
///
/// All processes share these, so they are used only under [Recorder]'s lock.
final class JavaClass {
  private static final String OURS = "dev.objclab.";
  private static final Map<Class<?>, JavaClass> READ = new HashMap<>();

  private final Class<?> type;
  private final List<MethodModel> models;
  private final Map<String, JavaMethod> methods = new HashMap<>();

  private JavaClass(Class<?> type) {
    this.type = type;
    // The class itself would look through all of the JDK first.
    String file = type.getName().replace('.', '/') + ".class";
    try (InputStream in = type.getModule().getResourceAsStream(file)) {
      if (in == null) {
        throw new NotFlat(type.getName() + " has no class file");
      }
      models = ClassFile.of().parse(in.readAllBytes()).methods();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isOurs(Class<?> type) {
    return type.getName().startsWith(OURS);
  }

  /// Whether code in any package may name the class. See `build.OpenFields`.
  static boolean isOpen(Class<?> type) {
    try {
      return isOurs(MethodHandles.publicLookup().accessClass(type)) && !type.isHidden();
    } catch (IllegalAccessException e) {
      return false;
    }
  }

  static Class<?> resolve(ClassDesc type) {
    String descriptor = type.descriptorString();
    if (type.isPrimitive()) {
      return Class.forPrimitiveName(type.displayName());
    }
    String name = type.isArray() ? descriptor : descriptor.substring(1, descriptor.length() - 1);
    try {
      return Class.forName(name.replace('/', '.'), false, JavaClass.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new NotFlat(name + " is missing");
    }
  }

  /// The method that a call on an instance of `type` reaches, if it is one of ours.
  static @Nullable JavaMethod method(Class<?> type, String name, String descriptor) {
    Class<?> each = type;
    for (; each != null && isOurs(each); each = each.getSuperclass()) {
      JavaMethod declared = of(each).declared(name, descriptor);
      if (declared != null) {
        return declared;
      }
    }
    return defaultMethod(type, name, descriptor, null);
  }

  static Field field(Class<?> type, String name) {
    for (Class<?> each = type; each != null && isOurs(each); each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          return field;
        }
      }
    }
    throw new NotFlat("the field " + type.getName() + "." + name);
  }

  /// The most specific of `best` and the default methods of the interfaces above `type`.
  private static @Nullable JavaMethod defaultMethod(
      @Nullable Class<?> type, String name, String descriptor, @Nullable JavaMethod best) {
    if (type == null || !isOurs(type)) {
      return best;
    }
    JavaMethod found = type.isInterface() ? of(type).declared(name, descriptor) : null;
    if (found != null) {
      return best == null || best.owner.isAssignableFrom(type) ? found : best;
    }
    found = best;
    for (Class<?> parent : type.getInterfaces()) {
      found = defaultMethod(parent, name, descriptor, found);
    }
    return defaultMethod(type.getSuperclass(), name, descriptor, found);
  }

  private static JavaClass of(Class<?> type) {
    return READ.computeIfAbsent(type, JavaClass::new);
  }

  private @Nullable JavaMethod declared(String name, String descriptor) {
    String key = name + descriptor;
    if (!methods.containsKey(key)) {
      JavaMethod found = null;
      for (MethodModel model : models) {
        if (model.methodName().equalsString(name) && model.methodType().equalsString(descriptor)) {
          found = new JavaMethod(type, model);
        }
      }
      methods.put(key, found);
    }
    return methods.get(key);
  }
}

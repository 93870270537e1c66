package dev.objclab.cpu.engine.flat;

import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_List;
import static java.lang.constant.ConstantDescs.CD_MethodHandles;
import static java.lang.constant.ConstantDescs.CD_MethodHandles_Lookup;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.DEFAULT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.Attributes;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles.Lookup;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/// A class that is written at run time, with one method, `run`, that has objects as constants.
///
/// They are static final fields, so HotSpot knows their classes and, for records, their fields.
public final class HiddenClass {
  /// HotSpot never compiles a method with more bytes of code.
  private static final int LONGEST_METHOD = 8000;

  private final Lookup neighbour;
  private final ClassDesc self;
  private final List<Object> constants = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();

  /// The class joins `neighbour`'s package. `name` is what a profiler shows.
  public HiddenClass(Lookup neighbour, String name) {
    this.neighbour = neighbour;
    self = ClassDesc.of(neighbour.lookupClass().getPackageName(), name);
  }

  public static ClassDesc describe(Class<?> type) {
    return ClassDesc.ofDescriptor(type.descriptorString());
  }

  /// The type that a constant of a class has in the code.
  static Class<?> nameable(Class<?> type) {
    return type.isArray() || (JavaClass.isOurs(type) && JavaClass.isOpen(type))
        ? type
        : Object.class;
  }

  /// Pushes a constant.
  CodeBuilder load(CodeBuilder code, Object constant) {
    Integer number = numbers.get(constant);
    if (number == null) {
      number = constants.size();
      numbers.put(constant, number);
      constants.add(constant);
    }
    return code.getstatic(self, field(number), typeOf(number));
  }

  /// Null if the method is too long. The class is unloaded when the instance is no longer used.
  public <T> @Nullable T instantiate(
      Class<T> supertype, MethodTypeDesc signature, Consumer<CodeBuilder> body) {
    // Computing stack maps takes longer than verifying without them, which Java 5's classes allow.
    ClassFile files = ClassFile.of(ClassFile.StackMapsOption.DROP_STACK_MAPS);
    byte[] bytes = files.build(self, builder -> write(builder, supertype, signature, body));
    MethodModel run = files.parse(bytes).methods().getFirst();
    int length = run.findAttribute(Attributes.code()).orElseThrow().codeLength();
    FuseLog.note(self.displayName(), length + " bytes");
    if (length > LONGEST_METHOD) {
      return null;
    }
    try {
      Class<?> type =
          neighbour.defineHiddenClassWithClassData(bytes, constants, true).lookupClass();
      return supertype.cast(type.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot define " + self.displayName(), e);
    }
  }

  private void write(
      ClassBuilder builder,
      Class<?> supertype,
      MethodTypeDesc signature,
      Consumer<CodeBuilder> body) {
    ClassDesc superclass = describe(supertype);
    builder.withVersion(ClassFile.JAVA_5_VERSION, 0);
    builder.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL).withSuperclass(superclass);

    builder.withMethodBody("run", signature, ClassFile.ACC_PUBLIC, body);
    builder.withMethodBody(
        INIT_NAME,
        MTD_void,
        ClassFile.ACC_PUBLIC,
        code -> code.aload(0).invokespecial(superclass, INIT_NAME, MTD_void).return_());
    for (int i = 0; i < constants.size(); i++) {
      builder.withField(field(i), typeOf(i), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    }
    builder.withMethodBody(CLASS_INIT_NAME, MTD_void, ClassFile.ACC_STATIC, this::initialize);
  }

  // Dynamic constants would do too, but linking the first of them takes tens of milliseconds.
  private void initialize(CodeBuilder code) {
    code.invokestatic(CD_MethodHandles, "lookup", MethodTypeDesc.of(CD_MethodHandles_Lookup))
        .ldc(DEFAULT_NAME)
        .ldc(CD_List)
        .invokestatic(
            CD_MethodHandles,
            "classData",
            MethodTypeDesc.of(CD_Object, CD_MethodHandles_Lookup, CD_String, CD_Class));
    for (int i = 0; i < constants.size(); i++) {
      code.dup()
          .loadConstant(i)
          .invokeinterface(CD_List, "get", MethodTypeDesc.of(CD_Object, CD_int))
          .checkcast(typeOf(i))
          .putstatic(self, field(i), typeOf(i));
    }
    code.return_();
  }

  private ClassDesc typeOf(int number) {
    return describe(nameable(constants.get(number).getClass()));
  }

  private static String field(int number) {
    return "constant" + number;
  }
}

package dev.objclab.cpu.engine.flat;

import dev.objclab.cpu.engine.flat.Value.Op;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// What recorded code does to objects and to guest memory, and when it may do so.
///
/// An object that the code makes is only a list of its fields' values, which is how `Id`, typed
/// views and argument arrays come to cost nothing.
final class Effects {
  /// A longer array is no list of arguments.
  private static final int LONGEST_ARRAY = 16;

  /// The contents of a new object by field name, or of a new array by index.
  private static final class Contents {
    final Map<Object, Value> parts = new HashMap<>();
    int length;
  }

  final Expressions values;

  private final Path path;

  /// Null if there is no call to follow, or no longer.
  private @Nullable DryRun dryRun;

  private boolean hasCalledOut;

  /// How many branches are open whose sides are both being recorded.
  private int openBranches;

  Effects(Path path, @Nullable DryRun dryRun) {
    this.path = path;
    this.dryRun = dryRun;
    values = path.values;
  }

  boolean mayGuard() {
    return openBranches == 0 && !hasCalledOut;
  }

  boolean hasCalledOut() {
    return hasCalledOut;
  }

  /// Runs code that may not be reached, and so may only compute.
  void tentatively(Runnable code) {
    openBranches++;
    code.run();
    openBranches--;
  }

  void guard(Value condition) {
    if (condition.isKnown && condition.bits == 0) {
      throw new NotFlat("it throws");
    }
    if (!condition.isConstant()) {
      require(mayGuard(), "a check that could not be undone");
      path.guard(condition);
    }
  }

  void guardNotZero(Value number) {
    guard(values.compare(Relation.UNEQUAL, number, values.constant(number.type, 0)));
  }

  void guardNotNull(Value object) {
    guard(values.compare(Relation.UNEQUAL, object, values.ofObject(null)));
  }

  Value callOut(Method method, Value[] arguments) {
    requireCertain();
    hasCalledOut = true;
    dryRun = null;
    return path.call(method, arguments);
  }

  Value readGuest(Value address, int size) {
    requireCertain();
    Value value = path.add(new Value(Op.READ_GUEST, long.class, size, address));
    return dryRun == null ? value : value.know(dryRun.read(address.bits, size));
  }

  void writeGuest(Value address, int size, Value value) {
    requireCertain();
    path.add(new Value(Op.WRITE_GUEST, void.class, size, address, value));
    if (dryRun != null) {
      dryRun.write(address.bits, size, value.bits);
    }
  }

  Value newObject(Class<?> type) {
    require(
        JavaClass.isOurs(type) && !Throwable.class.isAssignableFrom(type),
        "a new " + type.getName());
    return new Value(Op.VIRTUAL, type, new Contents());
  }

  Value newArray(Class<?> element, Value length) {
    require(length.isConstant() && length.bits >= 0 && length.bits <= LONGEST_ARRAY, "an array");
    var contents = new Contents();
    contents.length = (int) length.bits;
    return new Value(Op.VIRTUAL, element.arrayType(), contents);
  }

  Value length(Value array) {
    if (array.op == Op.VIRTUAL) {
      return values.ofInt(array.detail(Contents.class).length);
    }
    requireSafe(array);
    return values.pure(Op.LENGTH, int.class, null, array);
  }

  /// No static field of ours changes, and nor does an array in one.
  Value getStatic(Field field) {
    require(Modifier.isFinal(field.getModifiers()), "a static variable");
    Value value = values.constant(field.getType(), FieldReader.read(field, null));
    if (field.getType().isArray()) {
      value.owner = field;
    }
    return value;
  }

  Value getField(Value object, Field field) {
    if (object.op == Op.VIRTUAL) {
      return partOf(object, field, field.getType());
    }
    requireSafe(object);
    if (!object.isConstant() || !Modifier.isFinal(field.getModifiers())) {
      requireOpen(field);
    }
    return Modifier.isFinal(field.getModifiers())
        ? values.finalField(object, field)
        : sample(path.load(object, field), object, field);
  }

  void putField(Value object, Field field, Value value) {
    requireCertain();
    if (object.op == Op.VIRTUAL) {
      object.detail(Contents.class).parts.put(field, value);
      return;
    }
    requireOpen(field);
    Value real = materialize(value);
    path.store(object, field, real);
    if (dryRun != null) {
      dryRun.store(Evaluation.objectOf(object), field, real.boxed());
    }
  }

  Value getElement(Value array, Value index) {
    Class<?> type = elementOf(array);
    if (array.op == Op.VIRTUAL) {
      return partOf(array, indexIn(array, index), type);
    }
    if (array.isConstant() && index.isConstant() && isStatic(array.owner)) {
      Object table = Evaluation.objectOf(array);
      require(index.bits >= 0 && index.bits < Array.getLength(table), "an index out of bounds");
      return values.constant(type, Array.get(table, (int) index.bits));
    }
    requireSafe(array);
    require(openBranches == 0 || index.isConstant(), "an index that a branch checks");
    return sample(path.loadElement(array, index), array, (int) index.bits);
  }

  void putElement(Value array, Value index, Value value) {
    requireCertain();
    if (array.op == Op.VIRTUAL) {
      array.detail(Contents.class).parts.put(indexIn(array, index), value);
      return;
    }
    Class<?> type = elementOf(array);
    require(type == long.class || type == int.class, "a store that narrows or checks its value");
    path.storeElement(array, index, value);
    if (dryRun != null) {
      dryRun.store(Evaluation.objectOf(array), (int) index.bits, value.boxed());
    }
  }

  /// The object with its class known, or the constant null, for as long as a guard says so.
  Value exactly(Value object) {
    if (object.isExact() || object.isConstant()) {
      return object;
    }
    require(object.isKnown, "an object of unknown class");
    // A module's field, such as the default zone, is set about once. Knowing the very object makes
    // its own fields constants. A record, such as an `Id`, is data and changes.
    boolean isInModule = object.op == Op.LOAD && object.inputs[0].isConstant();
    if (object.object == null || (isInModule && !(object.object instanceof Record))) {
      Value constant = values.ofObject(object.object);
      guard(values.isEqual(object, constant));
      return constant;
    }
    Class<?> type = object.object.getClass();
    require(JavaClass.isOpen(type), type.getName());
    guardNotNull(object);
    guard(
        values.isEqual(values.pure(Op.CLASS_OF, Class.class, null, object), values.ofObject(type)));
    return values.pure(Op.CAST, type, null, object);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new NotFlat(otherwise);
    }
  }

  /// A record has no identity to keep, so one that is stored can be made at that moment.
  private Value materialize(Value value) {
    if (value.op != Op.VIRTUAL || !value.type.isRecord()) {
      return value;
    }
    RecordComponent[] components = value.type.getRecordComponents();
    var types = new Class<?>[components.length];
    var arguments = new Value[components.length];
    for (int i = 0; i < components.length; i++) {
      types[i] = components[i].getType();
      arguments[i] = getField(value, JavaClass.field(value.type, components[i].getName()));
    }
    try {
      Constructor<?> constructor = value.type.getConstructor(types);
      return values.function(constructor, value.type, arguments);
    } catch (NoSuchMethodException e) {
      throw new NotFlat(value.type.getName() + " has no public constructor");
    }
  }

  private Value sample(Value value, Value object, Object part) {
    return dryRun == null || value.isKnown || value.op == Op.VIRTUAL
        ? value
        : value.know(dryRun.load(Evaluation.objectOf(object), part));
  }

  private Value partOf(Value virtual, Object part, Class<?> type) {
    Value value = virtual.detail(Contents.class).parts.get(part);
    return value != null ? value : values.constant(type, type.isPrimitive() ? 0 : null);
  }

  private static int indexIn(Value array, Value index) {
    int length = array.detail(Contents.class).length;
    require(index.isConstant() && index.bits >= 0 && index.bits < length, "a variable index");
    return (int) index.bits;
  }

  private static Class<?> elementOf(Value array) {
    require(array.type.isArray(), "a null pointer");
    return Objects.requireNonNull(array.type.getComponentType());
  }

  private static boolean isStatic(@Nullable Field field) {
    return field != null && Modifier.isStatic(field.getModifiers());
  }

  private void requireCertain() {
    require(openBranches == 0, "an effect on one side of a branch");
  }

  /// Both sides of a branch are computed, so neither may read through what could be null. A
  /// processor's final fields never are.
  private void requireSafe(Value object) {
    boolean isPartOfCpu = object.op == Op.FINAL_FIELD && object.inputs[0].op == Op.INPUT;
    require(openBranches == 0 || object.isExact() || isPartOfCpu, "a pointer that a branch checks");
  }

  /// A volatile field is another Java thread's to change at any time.
  private static void requireOpen(Field field) {
    int modifiers = field.getModifiers();
    require(
        Modifier.isPublic(modifiers)
            && JavaClass.isOpen(field.getDeclaringClass())
            && !Modifier.isVolatile(modifiers),
        field.getName());
  }
}

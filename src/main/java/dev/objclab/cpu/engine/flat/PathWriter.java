package dev.objclab.cpu.engine.flat;

import static dev.objclab.cpu.engine.flat.HiddenClass.describe;
import static java.lang.constant.ConstantDescs.CD_Class;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;
import static java.lang.constant.ConstantDescs.INIT_NAME;

import dev.objclab.cpu.engine.flat.Value.Op;
import dev.objclab.cpu.engine.flat.Windows.Window;
import dev.objclab.memory.Memory;
import dev.objclab.memory.Page;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConvertInstruction;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/// Writes steps as bytecode. Each result that is used twice, or must not move, gets a local
/// variable.
public final class PathWriter {
  private static final MethodTypeDesc PLAIN_PAGE =
      MethodTypeDesc.of(describe(long[].class), CD_long, CD_int, CD_int, CD_boolean);

  private final HiddenClass output;
  private final CodeBuilder code;
  private final Map<Value, Integer> variables = new HashMap<>();
  private final Map<Value, Label> exits = new HashMap<>();

  /// For each pair of slots after [#scratch]: the index of the last step that needs what it holds.
  private final List<Integer> busyUntil = new ArrayList<>();

  private final int scratch;

  /// The method's own local variables end at `firstFree`.
  public PathWriter(HiddenClass output, CodeBuilder code, int firstFree) {
    this.output = output;
    this.code = code;
    scratch = firstFree;
  }

  /// Control must not run off the end of the steps.
  public void write(List<Value> steps) {
    List<Value> needed = Liveness.of(steps);
    for (int i = 0; i < steps.size(); i++) {
      Value step = steps.get(i);
      if (Liveness.isNeeded(step) && !Liveness.isDeferred(step)) {
        writeStep(step, i);
      }
    }
    // Backwards, so that each undoing falls into the one before, and at last into its exit.
    for (Value step : needed.reversed()) {
      if (step.op.isExit()) {
        code.labelBinding(labelOf(step));
        if (step.op == Op.UNDO) {
          store(step, step.inputs[step.inputs.length - 2]);
        } else {
          step.detail(Path.Bytecode.class).write(code);
        }
      }
    }
  }

  private void writeStep(Value step, int index) {
    switch (step.op) {
      case STORE -> store(step, step.last());
      case GUARD -> jump(step.inputs[0], false, labelOf(step.last()));
      case JUMP_IF -> jump(step.inputs[0], true, step.detail(Label.class));
      case WINDOW -> findPage(step, index);
      case BYTECODE -> {
        pushInputs(step);
        step.detail(Path.Bytecode.class).write(code);
      }
      default -> {
        compute(step);
        if (step.type != void.class) {
          code.storeLocal(TypeKind.from(step.type), allocate(step, index));
        }
      }
    }
  }

  private int allocate(Value step, int index) {
    int free = 0;
    while (free < busyUntil.size() && busyUntil.get(free) >= index) {
      free++;
    }
    if (free == busyUntil.size()) {
      busyUntil.add(0);
    }
    busyUntil.set(free, step.lastUse);
    variables.put(step, scratch + 2 * (free + 1));
    return scratch + 2 * (free + 1);
  }

  private void push(Value value) {
    if (Liveness.isDeferred(value)) {
      compute(value);
    } else if (value.detail() instanceof Window window && window.page != null) {
      output.load(code, window.page);
    } else {
      code.loadLocal(TypeKind.from(value.type), Objects.requireNonNull(variables.get(value)));
    }
  }

  private void pushAs(Value value, Class<?> type) {
    push(value);
    Class<?> seen = value.isConstant() ? HiddenClass.nameable(value.type) : value.type;
    if (!type.isPrimitive() && !type.isInterface() && !type.isAssignableFrom(seen)) {
      code.checkcast(describe(type));
    }
  }

  private void pushInputs(Value step) {
    for (Value input : step.inputs) {
      push(input);
    }
  }

  private void compute(Value step) {
    switch (step.op) {
      case CONSTANT -> pushConstant(step);
      case INPUT -> code.aload(step.detail(Integer.class));
      case ARITHMETIC -> {
        pushInputs(step);
        Opcode opcode = step.detail(Opcode.class);
        code.with(
            opcode.kind() == Opcode.Kind.CONVERT
                ? ConvertInstruction.of(opcode)
                : OperatorInstruction.of(opcode));
      }
      case COMPARE, SELECT -> choose(step);
      case FUNCTION, CALL -> invoke(step);
      case FINAL_FIELD, LOAD -> load(step);
      case LENGTH -> {
        pushInputs(step);
        code.arraylength();
      }
      case CLASS_OF -> {
        pushInputs(step);
        code.invokevirtual(CD_Object, "getClass", MethodTypeDesc.of(CD_Class));
      }
      case CAST -> {
        pushInputs(step);
        code.checkcast(describe(step.type));
      }
      default -> throw new IllegalStateException(step.op + " has no bytecode");
    }
  }

  private void pushConstant(Value constant) {
    if (constant.isLong()) {
      code.loadConstant(constant.bits);
    } else if (constant.isNumber()) {
      code.loadConstant((int) constant.bits);
    } else if (constant.object == null) {
      code.aconst_null();
    } else {
      output.load(code, constant.object);
    }
  }

  private void load(Value step) {
    if (step.detail() instanceof Field field) {
      pushAs(step.inputs[0], field.getDeclaringClass());
      code.getfield(
          describe(field.getDeclaringClass()), field.getName(), describe(field.getType()));
    } else {
      pushInputs(step);
      code.arrayLoad(elementKind(step.inputs[0]));
    }
  }

  private void store(Value step, Value value) {
    if (step.detail() instanceof Field field) {
      pushAs(step.inputs[0], field.getDeclaringClass());
      pushAs(value, field.getType());
      code.putfield(
          describe(field.getDeclaringClass()), field.getName(), describe(field.getType()));
    } else {
      push(step.inputs[0]);
      push(step.inputs[1]);
      push(value);
      code.arrayStore(elementKind(step.inputs[0]));
    }
  }

  private void invoke(Value step) {
    Executable function = step.detail(Executable.class);
    Class<?> owner = function.getDeclaringClass();
    Class<?>[] parameters = function.getParameterTypes();
    int first = step.inputs.length - parameters.length;
    if (first > 0) {
      pushAs(step.inputs[0], owner);
    } else if (!(function instanceof Method)) {
      code.new_(describe(owner)).dup();
    }
    var descriptors = new ClassDesc[parameters.length];
    for (int i = 0; i < parameters.length; i++) {
      pushAs(step.inputs[first + i], parameters[i]);
      descriptors[i] = describe(parameters[i]);
    }
    if (function instanceof Method method) {
      Opcode opcode =
          Modifier.isStatic(method.getModifiers())
              ? Opcode.INVOKESTATIC
              : owner.isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
      var type = MethodTypeDesc.of(describe(method.getReturnType()), descriptors);
      code.invoke(opcode, describe(owner), method.getName(), type, owner.isInterface());
    } else {
      code.invokespecial(
          describe(owner), INIT_NAME, MethodTypeDesc.of(describe(void.class), descriptors));
    }
  }

  private void choose(Value step) {
    Label otherwise = code.newLabel();
    Label end = code.newLabel();
    if (step.op == Op.COMPARE) {
      compareAndJump(step, false, otherwise);
      code.iconst_1().goto_(end).labelBinding(otherwise).iconst_0();
    } else {
      jump(step.inputs[0], false, otherwise);
      push(step.inputs[1]);
      code.goto_(end).labelBinding(otherwise);
      push(step.inputs[2]);
    }
    code.labelBinding(end);
  }

  private void jump(Value condition, boolean when, Label target) {
    if (condition.op == Op.COMPARE && Liveness.isDeferred(condition)) {
      compareAndJump(condition, when, target);
    } else {
      push(condition);
      code.branch(when ? Opcode.IFNE : Opcode.IFEQ, target);
    }
  }

  private void compareAndJump(Value comparison, boolean when, Label target) {
    Relation asked = comparison.detail(Relation.class);
    Relation relation = when ? asked : asked.negated();
    pushInputs(comparison);
    if (comparison.last().isLong()) {
      code.lcmp().branch(relation.withZero, target);
    } else if (comparison.last().isNumber()) {
      code.branch(relation.betweenInts, target);
    } else {
      code.branch(relation == Relation.EQUAL ? Opcode.IF_ACMPEQ : Opcode.IF_ACMPNE, target);
    }
  }

  /// Does what [Memory#read64] does to find a page. It takes the cache's slot from the first
  /// address and the tag from the last, and so also finds out whether they are in the same page.
  private void findPage(Value step, int index) {
    Window window = step.detail(Window.class);
    var memory = (Memory) Evaluation.objectOf(step.inputs[1]);
    Label found = code.newLabel();
    if (window.page != null) {
      long address = step.inputs[0].bits;
      output.load(code, window.page).loadConstant(tagOf(window)).laload();
      code.loadConstant(address & Page.ADDRESS_MASK).lcmp().ifeq(found);
      output.load(code, memory).loadConstant(address);
      callPlainPage(window, Long.BYTES);
      output.load(code, window.page).if_acmpne(labelOf(step.last())).labelBinding(found);
      return;
    }
    push(step.inputs[0]);
    add(window.first).lstore(scratch);
    int page = allocate(step, index);
    output.load(code, memory.recentPages());
    code.lload(scratch).loadConstant(Page.SHIFT).lushr();
    code.lload(scratch).loadConstant(Memory.HIGH_BITS).lushr().lxor().l2i();
    code.loadConstant(memory.recentPages().length - 1).iand().aaload().dup().astore(page);
    code.loadConstant(tagOf(window)).laload().lload(scratch);
    add(window.last - window.first).loadConstant(Page.ADDRESS_MASK + window.alignment - 1).land();
    code.lcmp().ifeq(found);

    output.load(code, memory).lload(scratch);
    callPlainPage(window, (int) (window.last - window.first) + window.alignment);
    code.dup().astore(page).ifnull(labelOf(step.last())).labelBinding(found);
  }

  private void callPlainPage(Window window, int length) {
    code.loadConstant(length).loadConstant(window.alignment).loadConstant(window.writes ? 1 : 0);
    code.invokevirtual(describe(Memory.class), "plainPage", PLAIN_PAGE);
  }

  private static int tagOf(Window window) {
    return window.writes ? Page.WRITE_TAG : Page.READ_TAG;
  }

  private CodeBuilder add(long constant) {
    return constant == 0 ? code : code.loadConstant(constant).ladd();
  }

  private Label labelOf(Value exit) {
    Label label = exits.get(exit);
    if (label == null) {
      label = code.newLabel();
      exits.put(exit, label);
    }
    return label;
  }

  private static TypeKind elementKind(Value array) {
    return TypeKind.from(Objects.requireNonNull(array.type.getComponentType()));
  }
}

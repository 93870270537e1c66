package dev.objclab.cpu.engine;

import static dev.objclab.cpu.engine.flat.HiddenClass.describe;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import dev.objclab.cpu.Cpu;
import dev.objclab.cpu.engine.FusedRegion.Code;
import dev.objclab.cpu.engine.FusedRegion.Unfinished;
import dev.objclab.cpu.engine.HotRegion.Node;
import dev.objclab.cpu.engine.flat.Expressions;
import dev.objclab.cpu.engine.flat.HiddenClass;
import dev.objclab.cpu.engine.flat.Path;
import dev.objclab.cpu.engine.flat.PathWriter;
import dev.objclab.cpu.engine.flat.Recorder;
import dev.objclab.cpu.engine.flat.Recording;
import dev.objclab.cpu.engine.flat.Value;
import dev.objclab.cpu.engine.flat.Windows;
import dev.objclab.memory.Memory;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Writes a region as one method, from the recordings of its instructions and Java functions.
///
/// The region is cut into trees, whose roots are the nodes that control comes to in several ways.
/// Within a tree, what a [Path] knows carries over from one instruction to the next.
final class Fuser<C extends Cpu> {
  private static final ClassDesc CPU = describe(Cpu.class);
  private static final ClassDesc ENGINE = describe(Engine.class);

  // The method's local variables.
  private static final int THIS = 0;
  private static final int CPU_LOCAL = 1;
  private static final int ENGINE_LOCAL = 2;
  private static final int BUDGET = 3;
  private static final int RESERVE = 4;
  private static final int CODE_VERSION = 5;
  private static final int FIRST_FREE = 6;

  private final FusedRegion<C> region;
  private final CodeBuilder code;
  private final Memory memory;
  private final Value anyCpu;
  private final Class<? extends Cpu> cpuType;
  private final List<Value> steps = new ArrayList<>();
  private final List<Unfinished<C>> exits;
  private final List<Node<C>> roots = new ArrayList<>();
  private final Map<Node<C>, Label> labels = new HashMap<>();

  private Fuser(FusedRegion<C> region, C cpu, CodeBuilder code, List<Unfinished<C>> exits) {
    this.region = region;
    this.code = code;
    this.exits = exits;
    memory = cpu.memory;
    cpuType = cpu.getClass();
    anyCpu = Path.input(cpuType, CPU_LOCAL);
  }

  /// Null if the code would be too long.
  ///
  /// @param exits gets the places at which the code may give up, by their numbers
  static <C extends Cpu> @Nullable Code fuse(
      FusedRegion<C> region, Node<C> head, C anyCpu, List<Unfinished<C>> exits) {
    String name = "Guest_" + Long.toHexString(head.block.address);
    var output = new HiddenClass(MethodHandles.lookup(), name);
    return output.instantiate(
        Code.class,
        MethodTypeDesc.of(CD_int, CPU, ENGINE, CD_int, CD_int, CD_int),
        code -> new Fuser<>(region, anyCpu, code, exits).write(head, output));
  }

  private void write(Node<C> head, HiddenClass output) {
    Label start = code.newLabel();
    code.aload(CPU_LOCAL).checkcast(describe(cpuType)).astore(CPU_LOCAL).goto_(start);
    labelOf(head);
    for (int i = 0; i < roots.size(); i++) {
      Node<C> root = roots.get(i);
      boolean isHead = i == 0;
      Label label = labelOf(root);
      Label lasts = isHead ? start : code.newLabel();
      var tree = new Windows(new Path(steps), memory, region.sharesWindows());
      // The interpreter uses up the end of a slice, so a tree need not count block by block.
      tree.path.write(
          code -> {
            code.labelBinding(label).iload(BUDGET);
            if (isHead) {
              code.iload(RESERVE).isub();
            }
            code.loadConstant(root.longestRun()).if_icmpge(lasts);
          });
      Windows spent = tree.branch();
      leave(spent, spent.path.values.ofLong(root.block.address), 0);
      bind(tree, lasts);
      if (region.expectsFrameOf(root.block)) {
        var check = new SameFrame(root.block.sp, root.block.fp);
        tree.path.failTo(giveUp(new Unfinished<>(root, Unfinished.FRAME_CHECK, root.block.cost())));
        Objects.requireNonNull(Recorder.ofAnyCall(Entries.EXECUTE, check, cpuType))
            .replay(tree, cpu(tree));
      }
      writeNode(root, tree, 0);
    }
    new PathWriter(output, code, FIRST_FREE).write(steps);
  }

  /// `before` is how many instructions have run since the budget was brought up to date.
  private void writeNode(Node<C> node, Windows tree, int before) {
    Block<C> block = node.block;
    int used = before + block.cost();
    if (node.site != null) {
      writeHost(node, node.site, tree, used);
      return;
    }
    for (int i = 0; i < block.operations.length; i++) {
      perform(node, i, tree, used);
    }
    Expressions values = tree.path.values;
    if (block.jump != null) {
      goOn(node, perform(node, block.size() - 1, tree, used), tree, used);
      return;
    }
    if (block.branch != null) {
      Value taken = perform(node, block.size() - 1, tree, used);
      Label notTaken = code.newLabel();
      tree.path.jumpIf(values.not(taken), notTaken);
      goOn(node, values.ofLong(block.branch.target()), tree.branch(), used);
      bind(tree, notTaken);
    }
    goOn(node, values.ofLong(block.end()), tree, used);
  }

  private Value perform(Node<C> node, int index, Windows tree, int used) {
    long address = node.block.addresses[index];
    Recording recording =
        region.callsInstructionAt(address) ? null : node.block.recording(index, cpuType);
    if (recording != null) {
      tree.path.failTo(giveUp(new Unfinished<>(node, index, used)));
      return recording.replay(tree, cpu(tree));
    }
    // A fault finds the processor and the budget as the interpreter would have them.
    setPc(tree, tree.path.values.ofLong(address));
    saveBudget(tree, used);
    return tree.path.call(
        node.block.entry(index),
        tree.path.values.ofObject(node.block.instruction(index)),
        cpu(tree));
  }

  /// Tries the site's routes in turn.
  private void writeHost(Node<C> node, HostSite site, Windows tree, int used) {
    setPc(tree, tree.path.values.ofLong(site.address));
    if (node.callsOut()) {
      saveBudget(tree, used);
    }
    for (Recording route : site.recordings) {
      boolean isLastResort = !site.strays && route == site.recordings.getLast();
      Label next = code.newLabel();
      Windows attempt = isLastResort ? tree : tree.branch();
      attempt.path.failTo(
          isLastResort ? giveUp(new Unfinished<>(node, 0, used)) : code -> code.goto_(next));
      route.replay(attempt, cpu(attempt));
      afterHost(node, attempt, used + route.instructions(), route.callsOut());
      if (isLastResort) {
        return;
      }
      bind(tree, next);
    }
    tree.path.call(Entries.RUN, tree.path.values.ofObject(site.code), cpu(tree));
    afterHost(node, tree, used, true);
  }

  /// Code that is not flat may do anything, so the engine has the last word after it.
  private void afterHost(Node<C> node, Windows tree, int used, boolean hasCalledOut) {
    if (hasCalledOut) {
      tree.path.write(
          code -> {
            Label undisturbed = code.newLabel();
            code.aload(ENGINE_LOCAL).getfield(ENGINE, "budget", CD_int).istore(BUDGET);
            code.aload(ENGINE_LOCAL).iload(CODE_VERSION);
            code.invokevirtual(ENGINE, "mayRunFused", MethodTypeDesc.of(CD_boolean, CD_int));
            code.ifne(undisturbed).iload(BUDGET).ireturn().labelBinding(undisturbed);
          });
    }
    goOn(node, tree.path.load(cpu(tree), Entries.PC), tree, hasCalledOut ? 0 : used);
  }

  private void goOn(Node<C> node, Value destination, Windows tree, int used) {
    Expressions values = tree.path.values;
    for (Node<C> successor : node.successors) {
      Value arrives = values.isEqual(destination, values.ofLong(successor.block.address));
      if (arrives.is(1)) {
        enter(successor, tree, used);
        return;
      }
      if (!arrives.is(0)) {
        Label elsewhere = code.newLabel();
        tree.path.jumpIf(values.not(arrives), elsewhere);
        enter(successor, tree.branch(), used);
        bind(tree, elsewhere);
      }
    }
    leave(tree, destination, used);
  }

  private void enter(Node<C> node, Windows tree, int used) {
    if (node.isRoot) {
      Label label = labelOf(node);
      tree.path.write(code -> code.iinc(BUDGET, -used).goto_(label));
    } else {
      writeNode(node, tree, used);
    }
  }

  private void leave(Windows tree, Value destination, int used) {
    setPc(tree, destination);
    tree.path.write(code -> code.iinc(BUDGET, -used).iload(BUDGET).ireturn());
  }

  private Path.Bytecode giveUp(Unfinished<C> place) {
    int number = exits.size();
    exits.add(place);
    return code -> {
      code.aload(THIS).loadConstant(number).putfield(describe(Code.class), "unfinished", CD_int);
      code.iload(BUDGET).ireturn();
    };
  }

  private Value cpu(Windows tree) {
    C only = region.only();
    return only == null ? anyCpu : tree.path.values.ofObject(only);
  }

  private void setPc(Windows tree, Value address) {
    tree.path.store(cpu(tree), Entries.PC, address);
  }

  private static void saveBudget(Windows tree, int used) {
    tree.path.write(
        code ->
            code.aload(ENGINE_LOCAL)
                .iload(BUDGET)
                .loadConstant(used)
                .isub()
                .putfield(ENGINE, "budget", CD_int));
  }

  private static void bind(Windows tree, Label label) {
    tree.path.write(code -> code.labelBinding(label));
  }

  private Label labelOf(Node<C> root) {
    Label label = labels.get(root);
    if (label == null) {
      label = code.newLabel();
      labels.put(root, label);
      roots.add(root);
    }
    return label;
  }
}

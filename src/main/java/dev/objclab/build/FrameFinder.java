package dev.objclab.build;

import dev.objclab.process.HotWork;
import dev.objclab.process.frames.Prototype;
import dev.objclab.process.frames.RuntimeFunction;
import dev.objclab.process.frames.RuntimeFunction.Kind;
import dev.objclab.process.frames.RuntimeFunction.Step;
import java.lang.classfile.ClassModel;
import java.lang.classfile.MethodModel;
import java.lang.constant.ClassDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;

/// Finds the functions that open frames, and follows their calls to the next frames down.
final class FrameFinder {
  /// How many frameless helpers a call is followed through.
  private static final int MOST_HELPERS = 2;

  private static final ClassDesc HOT_WORK = ClassDesc.of(HotWork.class.getName());
  private static final String HOT_CALL = ".call(JJ)J";
  private static final String HOT_PERFORM = ".perform(JJ)J";

  private final Classes classes;
  private final Map<String, MethodScan> scans = new LinkedHashMap<>();
  private final Map<String, List<ClassModel>> subclasses = new HashMap<>();
  private final Map<MethodScan, Integer> methodReleases = new HashMap<>();

  FrameFinder(Classes classes) {
    this.classes = classes;
    for (ClassModel cls : classes.all()) {
      cls.superclass()
          .ifPresent(
              parent ->
                  subclasses
                      .computeIfAbsent(parent.asInternalName(), _ -> new ArrayList<>())
                      .add(cls));
      for (MethodModel method : cls.methods()) {
        var scan = new MethodScan(cls, method);
        scans.put(scan.key(), scan);
      }
    }
  }

  MethodScan scanOf(ClassModel cls, MethodModel method) {
    String owner = cls.thisClass().asInternalName();
    return Objects.requireNonNull(
        scans.get(
            MethodScan.key(
                owner, method.methodName().stringValue(), method.methodType().stringValue())));
  }

  /// The frames that a method opens, itself or by handing their prototypes to another.
  static List<String> declaredBy(MethodScan scan) {
    var all = new LinkedHashSet<>(scan.prototypes);
    all.addAll(scan.passedOn);
    return List.copyOf(all);
  }

  List<RuntimeFunction> functions() {
    var functions = new ArrayList<RuntimeFunction>();
    for (MethodScan scan : scans.values()) {
      for (String prototype : declaredBy(scan)) {
        functions.add(describe(prototype, scan));
      }
    }
    return functions;
  }

  RuntimeFunction describe(String prototype, MethodScan declaring) {
    MethodScan scan = declaring.passedOn.contains(prototype) ? opener(declaring) : declaring;
    Provenance origin = Provenance.of(declaring.cls, declaring.method);
    var stepReleases = new LinkedHashMap<Step, Integer>();
    var changeable = new TreeSet<Integer>();
    collectSteps(scan, Provenance.EVERY_RELEASE, new HashSet<>(), stepReleases, changeable);
    var steps = new ArrayList<Step>();
    stepReleases.forEach(
        (step, releases) ->
            steps.add(new Step(step.kind(), step.file(), step.line(), step.text(), releases)));
    return new RuntimeFunction(
        prototype,
        origin.library(),
        origin.appleFile(),
        origin.releases(),
        scan.file(),
        scan.method.methodName().stringValue(),
        scan.firstLine,
        scan.lastLine,
        List.copyOf(steps),
        List.copyOf(changeable));
  }

  /// The method that opens the frame of a prototype which `scan` passes on.
  private MethodScan opener(MethodScan scan) {
    return scan.steps.stream()
        .map(step -> scans.get(step.text()))
        .filter(callee -> callee != null && callee.opensFrame && callee.prototypes.isEmpty())
        .findFirst()
        .orElse(scan);
  }

  private void collectSteps(
      MethodScan scan,
      int releases,
      Set<MethodScan> open,
      Map<Step, Integer> steps,
      Set<Integer> changeable) {
    open.add(scan);
    changeable.addAll(scan.changeable);
    for (MethodScan.Found found : scan.steps) {
      ObjIntConsumer<String> add =
          (text, where) ->
              steps.merge(
                  new Step(found.kind(), scan.file(), found.line(), text, 0),
                  where,
                  (a, b) -> a | b);
      if (found.kind() != Kind.CALL) {
        add.accept(found.text(), releases);
        continue;
      }
      targets(found.text(), releases)
          .forEach(
              (callee, where) -> {
                if (!callee.borrowsFrame()) {
                  collectCallees(callee, where, MOST_HELPERS, add);
                } else if (!open.contains(callee)) {
                  collectSteps(callee, where, open, steps, changeable);
                }
              });
    }
    open.remove(scan);
  }

  private void collectCallees(
      MethodScan callee, int releases, int helpersLeft, ObjIntConsumer<String> add) {
    List<String> prototypes = declaredBy(callee);
    prototypes.forEach(prototype -> add.accept(Prototype.of(prototype).name(), releases));
    int left = onlyHandsOn(callee) ? helpersLeft : helpersLeft - 1;
    if (prototypes.isEmpty() && !callee.opensFrame && left >= 0) {
      for (MethodScan.Found step : callee.steps) {
        targets(step.text(), releases)
            .forEach((next, where) -> collectCallees(next, where, left, add));
      }
    }
  }

  /// The way through a [HotWork] is there for speed, and counts as no helper.
  private boolean onlyHandsOn(MethodScan scan) {
    return isHotPerform(scan)
        || (scan.steps.size() == 1 && isHotCall(scan.steps.getFirst().text()));
  }

  private boolean isHotPerform(MethodScan scan) {
    return scan.key().endsWith(HOT_PERFORM) && classes.isSubtype(scan.cls, HOT_WORK);
  }

  private boolean isHotCall(String key) {
    return key.endsWith(HOT_CALL)
        && classes.isSubtype(
            classes.find(ClassDesc.ofInternalName(key.substring(0, key.indexOf('.')))), HOT_WORK);
  }

  /// The methods that a call can reach, each with the releases in which it does: a release's
  /// strategy class overrides what the others inherit.
  private Map<MethodScan, Integer> targets(String key, int releases) {
    if (isHotCall(key)) return targets(key.replace(HOT_CALL, HOT_PERFORM), releases);
    var targets = new LinkedHashMap<MethodScan, Integer>();
    int dot = key.indexOf('.');
    ClassModel owner =
        key.contains("(") && key.startsWith("dev/")
            ? classes.find(ClassDesc.ofInternalName(key.substring(0, dot)))
            : null;
    if (owner == null) {
      return targets;
    }
    int left = releases;
    for (ClassModel subclass : subclasses.getOrDefault(key.substring(0, dot), List.of())) {
      MethodScan override = scans.get(subclass.thisClass().asInternalName() + key.substring(dot));
      int where = override == null ? 0 : releasesOf(override);
      if (override != null && (where & releases) != 0) {
        targets.put(override, where & releases);
        left &= where == Provenance.EVERY_RELEASE ? left : ~where;
      }
    }
    for (ClassModel cls = owner;
        cls != null;
        cls = cls.superclass().map(parent -> classes.find(parent.asSymbol())).orElse(null)) {
      MethodScan inherited = scans.get(cls.thisClass().asInternalName() + key.substring(dot));
      if (inherited != null) {
        targets.put(inherited, left & releasesOf(inherited));
        break;
      }
    }
    targets.values().removeIf(where -> where == 0);
    return targets;
  }

  private int releasesOf(MethodScan scan) {
    return methodReleases.computeIfAbsent(
        scan, _ -> Provenance.of(scan.cls, scan.method).releases());
  }
}

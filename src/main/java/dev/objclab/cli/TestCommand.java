package dev.objclab.cli;

import dev.objclab.finding.Finding;
import dev.objclab.plan.BuildPlan;
import dev.objclab.process.ProcessOptions;
import dev.objclab.session.Program;
import dev.objclab.testrun.BundleResult;
import dev.objclab.testrun.JUnitXml;
import dev.objclab.testrun.TestRunner;
import dev.objclab.testrun.Verdict;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Run the XCTest tests of a project, a folder or files.",
    customSynopsis = "objclab test [OPTIONS] INPUT... [-- ARGS]")
final class TestCommand implements Callable<Integer>, Shortcut {
  @Mixin ProgramOptions programOptions = new ProgramOptions();
  @Mixin RunOptions runOptions = new RunOptions();
  @Mixin CheckOptions check = new CheckOptions();
  @Mixin Schedules schedules = new Schedules();
  @Mixin LanguageOption language;
  @Mixin HelpOption help = new HelpOption();

  @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML.")
  @Nullable Path junit;

  private final Context context;

  TestCommand(Context context) {
    this.context = context;
    language = context.language();
  }

  @Override
  public ProgramOptions programOptions() {
    return programOptions;
  }

  @Override
  public Integer call() {
    Terminal terminal = context.terminal();
    programOptions.isChecked = check.isOn();
    List<Program> programs = new ArrayList<>();
    for (BuildPlan plan : programOptions.testPlans(context, programOptions.choice())) {
      programs.add(programOptions.compile(context, plan));
    }
    OutputFile report = junit == null ? null : OutputFile.of("--junit", junit, programs);
    Consumer<List<Finding>> files = check.files(programs);
    List<BundleResult> bundles = new ArrayList<>();
    for (Program program : programs) {
      ProcessOptions options =
          runOptions.forProgram(
              program, context, InputStream.nullInputStream(), terminal.out(), terminal.err());
      Schedules.Choice choice =
          schedules.choose(
              options,
              check.isOn(),
              terminal,
              each ->
                  new Verdict(List.of(run(program, each))).status() == 0
                      ? Schedules.Trial.FINE
                      : Schedules.Trial.WRONG);
      bundles.add(run(program, choice.options()));
      choice.notes().forEach(context::report);
    }
    var verdict = new Verdict(bundles);
    verdict.requireTestsOf(runOptions.selection());
    if (bundles.size() > 1) {
      terminal.report(verdict.summary());
    }
    if (report != null) {
      report.write(JUnitXml.of(verdict));
    }
    files.accept(verdict.findings());
    return verdict.status();
  }

  private BundleResult run(Program program, ProcessOptions options) {
    return new TestRunner(program, options, check.isOn(), _ -> {}).run();
  }
}

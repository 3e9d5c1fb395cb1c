#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/models/practice/Plans.h"
#include "app/models/trace/Subjects.h"
#include "app/running/Pygments.h"
#include "app/running/challenge/StandIn.h"
#include "app/slides/BuiltSlide.h"
#include "core/challenge/Changes.h"
#include "core/kata/Text.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Starters.h"
#include "tests/bench/Table.h"

#include <QTemporaryDir>

namespace katascope::bench {
namespace {

story::Commands snailIn(const QTemporaryDir& folder, const char* language, const char* file) {
  const story::Commands commands = starterIn(folder.path(), language, "snail");
  const QString name = QString::fromUtf8(file);
  must(readTextFile(QStringLiteral(KATASCOPE_SNAILS "/") + QFileInfo(name).fileName())
           .and_then(
               [&](const std::string& code) { return saveFile(folder.filePath(name), code); }));
  return commands;
}

BuiltSlide slideOfTrace(trace::Trace trace) {
  Job job;
  return buildSlide({TraceSpec{{}, std::make_shared<const trace::Trace>(std::move(trace))}}, job)
      .value();
}

void paintStep(const BuiltSlide& built, Step step) {
  Frame{*built.slide, allThemes().front(), {step}}.image(fullSlide);
}

void benchTracing(const char* language, const char* file, double allowed) {
  const QTemporaryDir folder;
  const story::Commands commands = snailIn(folder, language, file);
  const auto subject =
      subjectOf(std::make_shared<practice::Practice>(folder.path()), commands, findKataInfo)
          .value();
  const auto trace = [&] { return traceOf(subject, "count 5", [] { return false; }).value(); };
  const std::string input = trace().answer.input + '\n';
  runToEnd(shellIn(folder.path(), commands.build));
  std::vector<double> ours;
  std::vector<double> plain;
  for (int round = 0; round < 3; ++round) {
    ours.push_back(secondsOf([&] { paintStep(slideOfTrace(trace()), {}); }));
    plain.push_back(
        secondsOf([&] { runToEnd(shellIn(folder.path(), commands.solve), input.c_str()); }));
  }
  printAtMost(std::string("Tracing a 5 x 5 snail, to its first frame, ") + language,
              milliseconds(percentile(ours, 0.5)),
              {"a plain run and " + QString::number(allowed).toStdString() + " s",
               milliseconds(percentile(plain, 0.5) + allowed)},
              1);
}

void benchSeeking() {
  const QTemporaryDir folder;
  story::Commands commands = starterIn(folder.path(), "python", "snail");
  commands.timeout = 1;
  const auto trace = saveFile(folder.filePath(QStringLiteral("snail.py")),
                              "def snail(grid):\n    i = 0\n    while True:\n        i += 1\n")
                         .and_then([&] {
                           return subjectOf(std::make_shared<practice::Practice>(folder.path()),
                                            commands, findKataInfo);
                         })
                         .and_then([](const TraceSubject& subject) {
                           return traceOf(subject, "count 5", [] { return false; });
                         });
  const BuiltSlide built = slideOfTrace(trace.value());
  std::vector<double> first;
  std::vector<double> late;
  for (int round = 0; round < 21; ++round) {
    first.push_back(secondsOf([&] { paintStep(built, Step(2)); }));
    late.push_back(secondsOf([&] { paintStep(built, Step(19'990)); }));
  }
  printAtMost("Seek to a late step of 20,000 and paint", milliseconds(percentile(late, 0.5)),
              {"an early step", milliseconds(percentile(first, 0.5))}, 1.2);
}

} // namespace

void benchTraces() {
  benchTracing("python", "snail.py", 0.4);
  benchTracing("javascript", "snail.js", 3);
  benchTracing("java", "Snail.java", 3);
  benchTracing("cpp", "snail.h", 3);
  benchTracing("rust", "src/lib.rs", 3);
  benchSeeking();
}

void benchChallenge() {
  const QTemporaryDir folder;
  const story::Commands commands = snailIn(folder, "python", "snail.py");
  const QString tests = folder.filePath(QStringLiteral("test_snail.py"));
  must(saveFile(tests, readTextFile(tests).value() +
                           "        self.assertEqual(snail([[1, 2], [3, 4]]), [1, 2, 4, 3])\n"));
  const IsCancelled never = [] { return false; };
  const running::Plan plan = practice::planOf(commands, findKataInfo).value();
  practice::Practice practice(folder.path());
  const SharedStory story = practice.run(plan, never, [](const auto&) {}).value().story;
  const double whole =
      secondsOf([&] { practice.challenge(plan, never, [](const auto&, double) {}).value(); });

  const running::ChallengedProject project{folder.path(),
                                           running::readFolder(folder.path(), {}).value().all,
                                           allFilesAfter(story->chapters), plan};
  running::Workbench bench(folder.path());
  running::Examination examination(project, bench, never);
  const running::Examined examined = examination.examine(running::standInFor(commands)).value();
  double mistakes = 0;
  double runs = 0;
  for (const check::WrongSolution& wrong : plan.scoring.value().checker->wrongSolutions()) {
    std::string test;
    mistakes += secondsOf([&] { test = examination.testThatCatches(wrong, examined).value(); });
    runs += test.empty() ? 0 : secondsOf([&] { runToEnd(shellIn(folder.path(), commands.test)); });
  }
  printAtMost("The known mistakes of a Python snail", milliseconds(mistakes),
              {"a test run for each that needs one", milliseconds(runs)}, 1.2);

  ColouredLines code = *project.files.at("snail.py");
  colourCode(std::array{CodeToColour{"python", &code}}, never);
  const double loop = secondsOf([&] {
    for (const challenge::Change& change : challenge::changesIn("snail.py", code)) {
      Lines lines = code.lines;
      lines[change.line - 1] = change.changed;
      must(saveFile(folder.filePath(QStringLiteral("snail.py")), join(lines, "\n")));
      runToEnd(shellIn(folder.path(), "rm -rf __pycache__; " + commands.build + " && timeout 1 " +
                                          commands.test + "; true"));
    }
  });
  printAtMost("A whole challenge of it", milliseconds(whole),
              {"a shell loop over the same changes", milliseconds(loop)}, 0.7);
}

} // namespace katascope::bench

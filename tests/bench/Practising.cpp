#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/models/practice/PracticeModel.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Starters.h"
#include "tests/bench/Table.h"

#include <QDir>
#include <QEventLoop>
#include <QTemporaryDir>

#include <ctime>

namespace katascope::bench {
namespace {

using practice::PracticeModel;

void awaitState(const PracticeModel& model, PracticeModel::State state) {
  QEventLoop loop;
  QObject::connect(&model, &PracticeModel::changed, &loop, [&] {
    if (model.state() == state) {
      loop.quit();
    }
  });
  loop.exec();
}

void benchSaveToLight() {
  const QTemporaryDir folder;
  const story::Commands commands = starterIn(folder.path(), "python");
  PracticeModel model(findKataInfo, PracticeModel::Host::Window);
  model.open(folder.path(), PracticeModel::FirstRun::AtOnce);
  awaitState(model, PracticeModel::State::Watching);
  std::vector<double> ours;
  std::vector<double> bare;
  for (int round = 0; round < 11; ++round) {
    const std::string code =
        "def diamond(letter):\n    return ['A']  # " + std::to_string(round) + '\n';
    ours.push_back(secondsOf([&] {
      must(saveFile(folder.filePath(QStringLiteral("diamond.py")), code));
      awaitState(model, PracticeModel::State::Scoring);
    }));
    awaitState(model, PracticeModel::State::Watching);
    bare.push_back(secondsOf(
        [&] { runToEnd(shellIn(folder.path(), commands.build + " && " + commands.test)); }));
  }
  printAtMost("From a save to its light, in the Python starter",
              milliseconds(percentile(ours, 0.5)),
              {"the bare commands and 0.15 s", milliseconds(percentile(bare, 0.5) + 0.15)}, 1);
}

void benchIdleWatch() {
  const QTemporaryDir folder;
  runToEnd(shellIn(folder.path(),
                   R"(echo '{"test": "true"}' >katascope.json; for a in $(seq 20); do mkdir $a; )"
                   "for b in $(seq 100); do echo $b >$a/$b.txt; done; done; rm 1/1.txt"));
  PracticeModel model(findKataInfo, PracticeModel::Host::CommandLine);
  model.open(folder.path(), PracticeModel::FirstRun::AtOnce);
  awaitState(model, PracticeModel::State::Watching);
  QEventLoop loop;
  QTimer::singleShot(std::chrono::seconds(5), &loop, &QEventLoop::quit);
  const std::clock_t before = std::clock();
  const double seconds = secondsOf([&] { loop.exec(); });
  printAtMost("Processor time of an idle watch on 2,000 files",
              milliseconds(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC),
              {"the time watched", milliseconds(seconds)}, 0.01);
}

struct Solution {
  const char* language;
  const char* file;
  const char* code;
};

constexpr std::array<Solution, 6> solutions{{
    {"python", "diamond.py",
     "def diamond(letter):\n    n = ord(letter) - 65\n    span = range(-n, n + 1)\n"
     "    return [''.join(chr(65 + abs(x)) if abs(x) + abs(y) == n else ' ' for x in span) for y "
     "in span]\n"},
    {"javascript", "diamond.js",
     "exports.diamond = (letter) => { const n = letter.charCodeAt(0) - 65;\n"
     "const span = Array.from({length: 2 * n + 1}, (_, i) => Math.abs(i - n));\n"
     "return span.map((y) => span.map((x) => x + y == n ? String.fromCharCode(65 + x) : ' "
     "').join('')); };"},
    {"java", "Diamond.java",
     "class Diamond { static java.util.List<String> diamond(char letter) { int n = letter - 65;\n"
     "var rows = new java.util.ArrayList<String>(); for (int y = -n; y <= n; y++) { var row = new "
     "StringBuilder();\n"
     "for (int x = -n; x <= n; x++) row.append(Math.abs(x) + Math.abs(y) == n ? (char) (65 + "
     "Math.abs(x)) : ' ');\n"
     "rows.add(row.toString()); } return rows; } }"},
    {"clojure", "diamond.clj",
     "(ns diamond) (defn diamond [letter] (let [n (- (int letter) 65) span (concat (range n 0 -1) "
     "(range (inc n)))]\n"
     "(for [y span] (apply str (for [x span] (if (= n (+ x y)) (char (+ 65 x)) \\space))))))"},
    {"rust", "src/lib.rs",
     "pub fn diamond(letter: char) -> Vec<String> { let n = letter as i32 - 65; (-n..=n).map(|y| "
     "(-n..=n).map(|x|\n"
     "if x.abs() + y.abs() == n { (65 + x.abs()) as u8 as char } else { ' ' "
     "}).collect()).collect() }"},
    {"cpp", "diamond.h",
     "#include <string>\n#include <vector>\ninline std::vector<std::string> diamond(char letter) { "
     "int n = letter - 65;\n"
     "std::vector<std::string> rows; for (int y = -n; y <= n; y++) { rows.emplace_back(); for (int "
     "x = -n; x <= n; x++)\n"
     "rows.back() += abs(x) + abs(y) == n ? 65 + abs(x) : ' '; } return rows; }"},
}};

void benchScoring(const Solution& solution) {
  const QTemporaryDir folder;
  const story::Commands commands = starterIn(folder.path(), solution.language);
  const running::Plan plan =
      saveFile(folder.filePath(QLatin1StringView(solution.file)), solution.code)
          .and_then([&] { return practice::planOf(commands, findKataInfo); })
          .value();
  runToEnd(shellIn(folder.path(), commands.build));
  const running::Shell shell{folder.path(), folder.path(), QProcessEnvironment::systemEnvironment(),
                             [] { return false; }};
  std::vector<double> scoring;
  std::vector<double> starting;
  for (int round = 0; round < 5; ++round) {
    story::Results results;
    scoring.push_back(secondsOf([&] {
      if (!addScore(results, shell, commands, plan.scoring.value()) ||
          !results.score.value().isWhole()) {
        qFatal("The solution in %s is not scored as right", solution.language);
      }
    }));
    starting.push_back(secondsOf([&] { runToEnd(shellIn(folder.path(), commands.serve)); }));
  }
  printAtMost(
      std::string("Scoring a right diamond, ") + solution.language,
      milliseconds(percentile(scoring, 0.5)),
      {"three starts of its adapter and 0.2 s", milliseconds(3 * percentile(starting, 0.5) + 0.2)},
      1);
}

} // namespace

void benchPractice() {
  benchSaveToLight();
  benchIdleWatch();
}

void benchStarters() {
  std::ranges::for_each(solutions, benchScoring);
}

} // namespace katascope::bench

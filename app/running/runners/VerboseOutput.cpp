#include "app/running/runners/Readers.h"

#include <QRegularExpression>

namespace katascope::running {
namespace {

/// How one runner prints. `result` and `heading` capture a test's `name`, and perhaps its `group`.
struct Runner {
  /// A test's line. It captures `passed` if the test did.
  QRegularExpression result;
  /// Above what is said about a test. It captures `failed` if that is news of a failure.
  QRegularExpression heading;
  /// Below it.
  QRegularExpression end;
  /// Among it, and not worth keeping.
  QRegularExpression noise;
  /// Where a result may come after its test's line. It captures `skipped` if the test did not
  /// count.
  QRegularExpression outcome{QStringLiteral("(?!)")};
};

const std::array<Runner, 3>& runners() {
  const auto pattern = [](const char* text) {
    return QRegularExpression(QString::fromLatin1(text));
  };
  static const std::array<Runner, 3> all{
      {{pattern(R"(^test (?:(?<group>\S+)::)?(?<name>.+?)(?: - should panic)? \.\.\. )"
                R"((?:(?<passed>ok)|FAILED)$)"),
        pattern(R"(^---- (?:(?<group>\S+)::)?(?<name>.+?) stdout ----$)"),
        pattern("^(failures:|stack backtrace:)$"),
        pattern(R"(^note: run with .*|^thread '.*?' (\(\d+\) )?panicked at ('|\S+:$)|)"
                R"(', \S+:\d+:\d+$)")},
       {pattern(R"(^\s*--- (?:(?<passed>PASS)|FAIL): (?<name>\S+) \()"),
        pattern(R"(^=== (?:RUN|CONT|NAME) +(?<name>\S+))"), pattern(R"(^\S)"), pattern("^$")},
       // What a test prints, or its docstring, may stand between its name and its result. So it
       // passes unless it has a heading, as each failure does.
       {pattern(R"(^(?<name>\w*test\w*) \((?<group>[\w.]+?)(?:\.\k<name>)?\))"
                R"((?<passed>$| \.\.\.))"),
        pattern(R"(^(?<failed>FAIL|ERROR): (?<name>\w+) \((?<group>[\w.]+?)(?:\.\k<name>)?\))"),
        pattern(R"(^Ran \d+ tests? in )"),
        pattern(R"(^([-=]{20,}|Traceback .*|  File ".*|    .*)$)"),
        pattern(R"((^| \.\.\. )(ok|FAIL|ERROR|(?<skipped>skipped ['"].*|expected failure))$)")}}};
  return all;
}

FoundTests readAs(const Runner& runner, const QStringList& lines) {
  using Key = std::pair<QString, QString>;
  const auto keyOf = [](const QRegularExpressionMatch& match) {
    return Key(match.captured(u"group"), match.captured(u"name"));
  };
  FoundTests tests;
  std::map<Key, QStringList> messages;
  std::set<Key> failed;
  std::set<Key> skipped;
  std::optional<Key> running;
  QStringList* message = nullptr;
  for (const QString& line : lines) {
    if (const auto result = runner.result.match(line); result.hasMatch()) {
      tests.push_back({keyOf(result).second, result.hasCaptured(u"passed"), keyOf(result).first});
      running = keyOf(result);
      message = nullptr;
    } else if (const auto heading = runner.heading.match(line); heading.hasMatch()) {
      message = &messages[keyOf(heading)];
      if (heading.hasCaptured(u"failed")) {
        failed.insert(keyOf(heading));
      }
    } else if (runner.end.match(line).hasMatch()) {
      message = nullptr;
    } else if (message != nullptr) {
      *message << QString(line).remove(runner.noise);
    }
    if (const auto outcome = runner.outcome.match(line); running && outcome.hasMatch()) {
      if (outcome.hasCaptured(u"skipped")) {
        skipped.insert(*running);
      }
      running.reset();
    }
  }
  for (FoundTest& test : tests) {
    test.passed = test.passed && !failed.contains({test.group, test.name});
    test.message = messages[{test.group, test.name}];
  }
  std::erase_if(tests, [&](const FoundTest& test) {
    return test.passed && skipped.contains({test.group, test.name});
  });
  return tests;
}

} // namespace

FoundTests readVerboseOutput(const QStringList& lines) {
  for (const Runner& runner : runners()) {
    if (FoundTests tests = readAs(runner, lines); !tests.empty()) {
      return tests;
    }
  }
  return {};
}

} // namespace katascope::running

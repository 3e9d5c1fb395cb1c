#pragma once

#include "core/story/Commands.h"

#include <QRegularExpression>

#include <span>

// The test runners that are known. Each is a file of resources/runners, whose README has the keys.
namespace katascope::running {

/// A pattern that may be left out, and then matches nothing.
class Pattern {
public:
  Pattern() = default;
  explicit Pattern(const QString& text);

  bool isGiven() const { return !expression_.pattern().isEmpty(); }
  QRegularExpressionMatch match(const QString& text) const;
  bool isIn(const QString& text) const { return match(text).hasMatch(); }
  /// What the group of this name captures, at every match.
  QStringList allIn(const QString& text, QStringView group) const;
  QString replacedIn(QString text, const QString& replacement) const;

private:
  QRegularExpression expression_;
};

/// A file whose name matches, and whose text does too if that is asked.
struct FileSign {
  Pattern name;
  Pattern holds;
};

struct Layout {
  /// All of the first, and none of the second.
  std::vector<FileSign> when;
  std::vector<FileSign> unless;
  story::Commands commands;
};

/// How a runner is called from the test script of a package.json.
struct ScriptRule {
  Pattern call;
  std::vector<std::pair<Pattern, QString>> swaps;
  QString otherwise;
};

/// How a runner tells of its tests as it prints. Each pattern is for one line.
struct Console {
  bool isOnErrors = false;
  /// Around the tests of one program or package.
  Pattern begins, ends;
  Pattern starts, resumes, passed, failed, skipped;
  /// Around what is said of a failure.
  Pattern heading, footer;
  /// What is said of a test follows its start.
  bool isInline = false;
  /// Its summary names each failure, so a test that it started and does not name has passed.
  bool presumesPass = false;
  /// Stands between a test's name and its subtest's.
  QString nesting;
};

struct Runner {
  QString tool;
  /// It is known by the first in the command, or else by the second in what is printed.
  Pattern command, sign;
  std::vector<Layout> layouts;
  ScriptRule script;
  /// A build for a practice, where it needs none but to tell amber from red.
  std::string syntaxCheck;
  Console console;
  /// The first that fits picks a message out of all that is said of a failure.
  std::vector<Pattern> messages;
  bool isInnermostLast = false;
  int indent = 0;
  /// It lists a file that reported no test as a test that passed. This finds a test in a file.
  Pattern listsFiles;
  /// In what a passing test printed.
  Pattern unfinished;
  Pattern printsInOutput, printsInErrors;
  /// These say that it found no test, that it did run some, and that the code would not load.
  Pattern none, ran, cannotLoad;
  /// In a failure that stands for a file of tests that would not load.
  Pattern unloaded;
  /// This says that it is not installed.
  Pattern absent;
  std::string install;
};

/// The likeliest first. Safe on any thread.
std::span<const Runner> allRunners();

} // namespace katascope::running

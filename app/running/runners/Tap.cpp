#include "app/running/runners/Readers.h"

#include <QRegularExpression>

namespace katascope::running {
namespace {

qsizetype indentOf(const QString& line) {
  return std::ranges::find_if(line, [](QChar letter) { return !letter.isSpace(); }) - line.begin();
}

/// The lines of a key's value in a YAML block, without its quotes.
QStringList valueIn(const QStringList& yaml, QStringView key) {
  static const QRegularExpression blockMark(QStringLiteral(R"(^[|>][-+]?$)"));
  static const QRegularExpression quoted(QStringLiteral(R"(^(['"`])(.*)\1$)"));
  const QString head = key.toString() + u':';
  auto line = std::ranges::find_if(
      yaml, [&](const QString& one) { return one.trimmed().startsWith(head); });
  if (line == yaml.end()) {
    return {};
  }
  QString first = line->trimmed().mid(head.size()).trimmed();
  if (!first.isEmpty() && !blockMark.match(first).hasMatch()) {
    return {first.replace(quoted, QStringLiteral("\\2"))
                .replace(QStringLiteral("''"), QStringLiteral("'"))};
  }
  QStringList value;
  for (const qsizetype indent = indentOf(*line++);
       line != yaml.end() && (indentOf(*line) > indent || line->trimmed().isEmpty()); ++line) {
    value << *line;
  }
  return value;
}

QString messageIn(const QStringList& yaml) {
  for (const QStringView key : {u"error", u"message"}) {
    if (const QStringList value = valueIn(yaml, key); !value.isEmpty()) {
      const QString kind = valueIn(yaml, u"name").value(0);
      const bool isTelling = kind.endsWith(u"Error") && kind != u"AssertionError";
      return (isTelling ? kind + QStringLiteral(": ") : QString()) + value.join(u'\n');
    }
  }
  QStringList message;
  for (const QStringView key : {u"expected", u"actual"}) {
    if (const QStringList value = valueIn(yaml, key); !value.isEmpty()) {
      message << key.toString() + QStringLiteral(": ") + value.join(u' ').simplified();
    }
  }
  return message.join(u'\n');
}

class TapReader {
public:
  void read(const QString& line) {
    static const QRegularExpression point(
        QStringLiteral(R"(^(\s*)(not )?ok(?: +(\d+))?(?: +(?:- ?)?(.*))?$)"));
    static const QRegularExpression plan(
        QStringLiteral(R"(^(\s*)(?:TAP version \d+|1\.\.(\d+)\b.*)$)"));
    const auto test = point.match(line);
    if (yaml_) {
      readYaml(line);
    } else if (test.hasMatch()) {
      findings_.isKnown = findings_.isKnown || test.hasCaptured(3);
      add(test.capturedLength(1), !test.hasCaptured(2), test.captured(4), test.captured(3));
    } else if (const auto count = plan.match(line); count.hasMatch()) {
      findings_.isKnown = true;
      explains_ = false;
      if (count.capturedLength(1) == 0) {
        planned_ =
            count.hasCaptured(2) ? planned_.value_or(0) + count.captured(2).toInt() : planned_;
        awaitsPlan_ = !count.hasCaptured(2);
      }
    } else if (line.trimmed().startsWith(u"Bail out!")) {
      findings_.whyShort = line.trimmed();
    } else if (followsPoint_ && line.trimmed() == u"---") {
      yaml_.emplace();
    } else {
      readOther(line);
    }
    followsPoint_ = test.hasMatch();
  }

  Findings finish() {
    if (findings_.whyShort.isEmpty() && planned_ > outermost_) {
      findings_.whyShort = QStringLiteral("The run stopped after %1 of its %2 tests.")
                               .arg(outermost_)
                               .arg(planned_.value());
    } else if (findings_.whyShort.isEmpty() && awaitsPlan_) {
      findings_.whyShort = QStringLiteral("The run stopped before its end.");
    }
    return findings_.isKnown ? std::move(findings_) : Findings{.whyShort = findings_.whyShort};
  }

private:
  void readOther(const QString& line) {
    static const QRegularExpression own(QStringLiteral(
        R"(^\s*(# (Subtest\b.*|(tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) +[\d.]+))?$)"));
    static const QRegularExpression remark(QStringLiteral(R"(^\s*#(?: |$)?(.*)$)"));
    static const QRegularExpression escape(QStringLiteral(R"(\\([#\\]))"));
    if (own.match(line).hasMatch()) {
      explains_ = explains_ && line.trimmed().isEmpty();
      return;
    }
    const auto said = remark.match(line);
    const QString words =
        (said.hasMatch() ? said.captured(1).replace(escape, QStringLiteral("\\1")) : line) + u'\n';
    explains_ = explains_ && (said.hasMatch() || indentOf(line) > 0);
    (explains_ ? findings_.tests.back().failures.back() : findings_.printed) += words;
  }

  void readYaml(const QString& line) {
    // A runner marks the lines that it skips in a long message in the same way, but further in.
    if (line.trimmed() != u"..." || indentOf(line) > indentOf(yaml_.value().value(0))) {
      yaml_.value() << line;
      return;
    }
    if (std::exchange(explains_, false)) {
      FoundTest& test = findings_.tests.back();
      // Of a file that it could not run, Node has only what that printed.
      const bool isFile = !valueIn(yaml_.value(), u"exitCode").isEmpty();
      test.failures = {isFile ? printedBefore_ : messageIn(yaml_.value())};
      for (const QStringView key : {u"stack", u"at", u"location"}) {
        test.stack += isFile ? QString() : valueIn(yaml_.value(), key).join(u'\n') + u'\n';
      }
    } else if (wasAdded_ && findings_.tests.back().state == FoundTest::State::Passed &&
               valueIn(yaml_.value(), u"type").value(0) == u"suite") {
      findings_.tests.pop_back();
      depths_.pop_back();
    }
    wasAdded_ = false;
    yaml_.reset();
  }

  void add(qsizetype depth, bool passed, QString name, const QString& number) {
    using enum FoundTest::State;
    static const QRegularExpression notRun(QStringLiteral(R"((^|\s)#\s*(skip|todo).*)"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression comment(QStringLiteral(R"(\s+# time=.*$|\\(?=[#\\]))"));
    std::vector<FoundTest>& tests = findings_.tests;
    const bool skipped = name.contains(notRun);
    name = name.remove(notRun).remove(comment).trimmed();
    outermost_ += depth == 0 ? 1 : 0;
    printedBefore_ = findings_.printed.mid(std::exchange(printedSize_, findings_.printed.size()));
    // A suite comes after its tests, which are further in.
    const bool isSuite = std::exchange(lastDepth_, depth) > depth;
    bool explained = passed;
    for (auto at = tests.size(); isSuite && at > 0 && depths_[at - 1] > depth; --at) {
      FoundTest& inner = tests[at - 1];
      inner.group = inner.group.isEmpty() ? name : inner.group;
      explained = explained || inner.state == Failed;
      depths_[at - 1] = depth;
    }
    wasAdded_ = !isSuite || !explained;
    explains_ = wasAdded_ && !passed && !skipped;
    if (wasAdded_) {
      const QString place = number.isEmpty() ? QString::number(tests.size() + 1) : number;
      const FoundTest::State verdict = passed ? Passed : Failed;
      tests.push_back({.name = name.isEmpty() ? QStringLiteral("test ") + place : name,
                       .state = skipped ? Skipped : verdict,
                       .failures = {QString()}});
      depths_.push_back(depth);
    }
  }

  /// A bare "ok" is TAP only beside a plan or a numbered test.
  Findings findings_;
  std::vector<qsizetype> depths_;
  qsizetype lastDepth_ = 0;
  std::optional<QStringList> yaml_;
  std::optional<qint64> planned_;
  qint64 outermost_ = 0;
  bool awaitsPlan_ = false;
  /// Between the last two results.
  QString printedBefore_;
  qsizetype printedSize_ = 0;
  bool followsPoint_ = false;
  /// The last result is the last test, and the lines that come are about its failure.
  bool wasAdded_ = false;
  bool explains_ = false;
};

} // namespace

Findings readTap(const QStringList& lines) {
  TapReader reader;
  for (const QString& line : lines) {
    reader.read(line);
  }
  return reader.finish();
}

} // namespace katascope::running

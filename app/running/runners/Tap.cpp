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

QStringList messageIn(const QStringList& yaml) {
  for (const QStringView key : {u"error", u"message"}) {
    if (QStringList value = valueIn(yaml, key); !value.isEmpty()) {
      return value;
    }
  }
  QStringList message;
  for (const QStringView key : {u"expected", u"actual"}) {
    if (const QStringList value = valueIn(yaml, key); !value.isEmpty()) {
      message << key.toString() + QStringLiteral(": ") + value.join(u' ').simplified();
    }
  }
  return message;
}

class TapReader {
public:
  void read(const QString& line) {
    static const QRegularExpression point(
        QStringLiteral(R"(^(\s*)(not )?ok(?: +(\d+))?(?: +(?:- ?)?(.*))?$)"));
    static const QRegularExpression plan(QStringLiteral(R"(^\s*(TAP version \d+|1\.\.\d+\b.*)$)"));
    static const QRegularExpression remark(QStringLiteral(
        R"(^\s*# ?(?!\s*(Subtest\b|(tests|pass|fail) +\d+$))(.*)$|^\s+([^#\s].*)$)"));
    if (yaml_) {
      readYaml(line);
    } else if (const auto test = point.match(line); test.hasMatch()) {
      isTap_ = isTap_ || test.hasCaptured(3);
      add(test.capturedLength(1), !test.hasCaptured(2), test.captured(4), test.captured(3));
    } else if (plan.match(line).hasMatch()) {
      isTap_ = true;
      explains_ = false;
    } else if (followsPoint_ && line.trimmed() == u"---") {
      yaml_.emplace();
    } else if (const auto said = remark.match(line); explains_ && said.hasMatch()) {
      tests_.back().message << (said.hasCaptured(3) ? said.captured(3) : line);
    } else {
      explains_ = explains_ && line.trimmed().isEmpty();
    }
    followsPoint_ = point.match(line).hasMatch();
  }

  FoundTests tests() const { return isTap_ ? tests_ : FoundTests(); }

private:
  void readYaml(const QString& line) {
    // A runner marks the lines that it skips in a long message in the same way, but further in.
    if (line.trimmed() != u"..." || indentOf(line) > indentOf(yaml_->value(0))) {
      *yaml_ << line;
      return;
    }
    if (std::exchange(explains_, false)) {
      tests_.back().message = messageIn(*yaml_);
    }
    yaml_.reset();
  }

  void add(qsizetype depth, bool passed, QString name, const QString& number) {
    static const QRegularExpression notRun(QStringLiteral(R"((^|\s)#\s*(skip|todo))"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression comment(QStringLiteral(R"(\s+# time=.*$|\\(?=[#\\]))"));
    explains_ = false;
    const bool skipped = name.contains(notRun);
    name = name.remove(comment).trimmed();
    // A suite comes after its tests, which are further in.
    const bool isSuite = std::exchange(lastDepth_, depth) > depth;
    bool explained = passed;
    for (auto at = tests_.size(); isSuite && at > 0 && depths_[at - 1] > depth; --at) {
      FoundTest& inner = tests_[at - 1];
      inner.group = inner.group.isEmpty() ? name : inner.group;
      explained = explained || !inner.passed;
      depths_[at - 1] = depth;
    }
    if (!skipped && !(isSuite && explained)) {
      const QString place = number.isEmpty() ? QString::number(tests_.size() + 1) : number;
      tests_.push_back({name.isEmpty() ? QStringLiteral("test ") + place : name, passed});
      depths_.push_back(depth);
      explains_ = !passed;
    }
  }

  FoundTests tests_;
  std::vector<qsizetype> depths_;
  qsizetype lastDepth_ = 0;
  std::optional<QStringList> yaml_;
  /// A bare "ok" is TAP only beside a plan or a numbered test.
  bool isTap_ = false;
  bool followsPoint_ = false;
  /// The lines that come are about the last test, which failed.
  bool explains_ = false;
};

} // namespace

FoundTests readTap(const QStringList& lines) {
  TapReader reader;
  for (const QString& line : lines) {
    reader.read(line);
  }
  return reader.tests();
}

} // namespace katascope::running

#include "app/running/challenge/Attribution.h"

#include "core/kata/Text.h"

#include <QRegularExpression>

#include <ranges>

namespace katascope::running {
namespace {

using story::TestResult;

/// Without its class, its module or its group.
QString bareName(const QString& name) {
  static const QRegularExpression group(QStringLiteral(R"(^.*(: |::)|^[\w.-]+[./](?=\S+$))"));
  return QString(name).remove(group);
}

/// The lines of a file of the project, up to the place.
std::span<const std::string> linesUpTo(const QString& place, const story::FileChanges& files) {
  const std::string name = '/' + place.section(u':', 0, -2).toStdString();
  for (const auto& [path, code] : files) {
    if (('/' + path).ends_with(name)) {
      return std::span(code->lines)
          .first(std::min<std::size_t>(code->lines.size(), place.section(u':', -1).toUInt()));
    }
  }
  return {};
}

/// Null unless it holds of just one.
template <typename Holds>
const TestResult* onlyOne(const std::vector<TestResult>& tests, Holds holds) {
  const auto isIt = [&](const TestResult& test) {
    return holds(bareName(QString::fromStdString(test.name)));
  };
  return std::ranges::count_if(tests, isIt) == 1 ? &*std::ranges::find_if(tests, isIt) : nullptr;
}

const TestResult* testThatIs(const QString& who, const std::vector<TestResult>& tests,
                             const story::FileChanges& files) {
  const QStringList words = who.simplified().split(u' ');
  for (const QString& word : words | std::views::reverse) {
    if (const auto* named =
            onlyOne(tests, [&](const QString& name) { return name == bareName(word); })) {
      return named;
    }
    for (const std::string& line : linesUpTo(word, files) | std::views::reverse) {
      const auto isQuotedThere = [text = QString::fromStdString(line)](const QString& name) {
        return std::ranges::any_of(QStringView(u"\"'`"), [&](QChar mark) {
          return text.contains(u'(' + QString(mark) + name + mark);
        });
      };
      if (const auto* nearest = onlyOne(tests, isQuotedThere)) {
        return nearest;
      }
    }
  }
  return nullptr;
}

} // namespace

InputsByTest inputsByTest(const std::vector<Asked>& calls, const std::vector<TestResult>& tests,
                          const story::FileChanges& files) {
  InputsByTest inputs;
  std::map<std::string, const TestResult*> known;
  for (const Asked& call : calls) {
    const auto [entry, isNew] = known.try_emplace(call.who);
    entry->second =
        isNew ? testThatIs(QString::fromStdString(call.who), tests, files) : entry->second;
    if (entry->second != nullptr) {
      inputs[entry->second->name].push_back(call.input);
    }
  }
  return inputs;
}

bool failsOnOwnCode(const TestResult& test, const story::FileChanges& files,
                    const std::string& solutionFile, const std::string& signature) {
  static const QRegularExpression defined(
      QStringLiteral(
          R"(\b(?:def|function|fn|defn-?|class|struct)\s+([\w-]+)|^\s*(?:inline|static)\b[^=(]*\b(\w+)\s*\()"),
      QRegularExpression::MultilineOption);
  const auto lines = linesUpTo(QString::fromStdString(test.place), files);
  const QString line = lines.empty() ? QString() : QString::fromStdString(lines.back());
  const QString solution = QString::fromStdString(join(files.at(solutionFile)->lines, "\n"));
  for (const QRegularExpressionMatch& found : defined.globalMatch(solution)) {
    const QString name = found.captured(1) + found.captured(2);
    const QRegularExpression called(QStringLiteral(R"((?<![\w-])%1\s*\(|\(%1\s)").arg(name));
    if (signature.find(name.toStdString()) == std::string::npos && line.contains(called)) {
      return true;
    }
  }
  return test.place.starts_with(solutionFile + ':') && !solution.contains(u"#[test]");
}

} // namespace katascope::running

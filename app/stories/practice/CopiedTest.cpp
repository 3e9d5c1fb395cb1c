#include "app/stories/practice/CopiedTest.h"

#include "app/files/Files.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"

#include <QStringList>

namespace katascope::practice {
namespace {

QString textOfTests(const story::Story& practice) {
  std::string text;
  for (const auto& [name, code] : allFilesAfter(practice.chapters)) {
    text += isTestFile(practice, name) ? join(code->lines, "\n") : "";
  }
  return QString::fromStdString(text);
}

/// In each style, by the mark that stands for it in a pattern.
check::TestParts namesOf(const QStringList& words) {
  QString pascal;
  for (const QString& word : words) {
    pascal += word.left(1).toUpper() + word.mid(1);
  }
  return {{"plain name", words.join(u' ').toStdString()},
          {"snake_name", words.join(u'_').toStdString()},
          {"kebab-name", words.join(u'-').toStdString()},
          {"camelName", (words.front() + pascal.mid(words.front().size())).toStdString()},
          {"PascalName", pascal.toStdString()}};
}

check::TestParts unusedNames(const std::string& rule, const QString& tests) {
  const QStringList words = QString::fromStdString(rule).toLower().split(u' ');
  check::TestParts names = namesOf(words);
  const auto isUsed = [&](const auto& name) {
    return tests.contains(QString::fromStdString(std::get<std::string>(name.second)));
  };
  for (int number = 2; std::ranges::any_of(names, isUsed); ++number) {
    names = namesOf(words + QStringList{QString::number(number)});
  }
  return names;
}

check::Literals itemsOf(const check::TestParts::mapped_type& part, const Json& language) {
  if (const auto* rows = std::get_if<std::vector<check::Literals>>(&part)) {
    check::Literals items;
    for (const check::Literals& row : *rows) {
      items.push_back(language["row"][0].get<std::string>() +
                      join(row, language["comma"].get<std::string>() + ' ') +
                      language["row"][1].get<std::string>());
    }
    return items;
  }
  const auto* word = std::get_if<std::string>(&part);
  return word ? check::Literals{*word} : std::get<check::Literals>(part);
}

/// A list that has a line to itself gets a line for each item.
std::string filled(std::string line, const check::TestParts& parts, const Json& language) {
  for (const auto& [name, part] : parts) {
    const std::string mark = '{' + name + '}';
    if (const std::size_t at = line.find(mark); at != std::string::npos) {
      const std::string gap = trim(line) == mark ? '\n' + line.substr(0, at) : " ";
      line.replace(at, mark.size(),
                   join(itemsOf(part, language), language["comma"].get<std::string>() + gap));
    }
  }
  return line;
}

} // namespace

std::optional<std::string> testOf(const std::string& input, const check::Checker& checker,
                                  const story::Story& practice, const std::string& copiedBefore) {
  constexpr std::size_t longestInput = 4000;
  static const Json patterns =
      Json::parse(readTextFile(QStringLiteral(":/starters/tests.json")).value());
  const story::Commands commands = practice.commands.value_or(story::Commands());
  const Json language = patterns.value(lowered(commands.language), Json::object());
  const QString tests = textOfTests(practice);
  const auto known = checker.readCase(input);
  check::TestParts parts = known && input.size() <= longestInput ? checker.testPartsOf(known->input)
                                                                 : check::TestParts();
  if (parts.empty() || !language.contains(practice.kata) ||
      !tests.contains(QString::fromStdString(language.value("needs", "")))) {
    return std::nullopt;
  }
  parts.merge(unusedNames(checker.rules().at(checker.ruleOf(known->input).rule),
                          tests + QString::fromStdString(copiedBefore)));
  std::string test = "\n";
  for (const Json& line : language[practice.kata]) {
    test += filled(line, parts, language) + '\n';
  }
  return test;
}

} // namespace katascope::practice

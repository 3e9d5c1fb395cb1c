#include "core/kata/story/Report.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>

namespace katascope::story {
namespace {

std::string jsonText(std::string_view text) {
  std::string json;
  appendJsonString(json, text);
  return json;
}

std::string jsonObject(std::initializer_list<std::pair<std::string_view, std::string>> members) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : members) {
    parts.push_back(jsonText(key) + ':' + value);
  }
  return '{' + join(parts, ",") + '}';
}

std::string jsonOf(bool yes) {
  return yes ? "true" : "false";
}

std::string jsonOf(const Score* score) {
  return score ? jsonObject(
                     {{"right", std::to_string(score->right)}, {"of", std::to_string(score->of)}})
               : "null";
}

std::string jsonOf(const std::vector<TestResult>& results) {
  std::vector<std::string> tests(results.size());
  std::ranges::transform(results, tests.begin(), [](const TestResult& result) {
    return jsonObject({{"name", jsonText(result.name)},
                       {"passed", jsonOf(result.outcome.passed())},
                       {"new", jsonOf(result.isNew)}});
  });
  return '[' + join(tests, ",") + ']';
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, utf8::length(text)), ' ');
}

std::string scoreText(const Story& story, const Score& score) {
  return grouped(score.right) + " of " + grouped(score.of) + ' ' + story.scoreUnit;
}

std::string testsText(const std::vector<TestResult>& results) {
  std::string text;
  for (const auto& [name, isNew, outcome] : results) {
    text += (outcome.passed() ? "  pass  " : "  FAIL  ") + name + '\n';
    if (!outcome.passed()) {
      text += "        expected " + jsonText(outcome.comparison.expected) + "\n        actual   " +
              jsonText(outcome.comparison.actual) + '\n';
    }
  }
  return text;
}

std::string mistakesText(const AnswerTable& table) {
  std::string text;
  for (const auto place : mistakesIn(table)) {
    text += "  " + table.answers[place.right] + " taken for " + table.answers[place.given] + ": " +
            grouped(table.at(place).count) + ", such as " + table.at(place).example + '\n';
  }
  return text;
}

} // namespace

std::string summaryOf(std::string_view name, const Story& story, AnswerFormat format) {
  const std::string chapters = std::to_string(story.stepCount());
  if (format == AnswerFormat::Text) {
    return padded(name, 8) + ' ' + chapters + " chapters  " + story.title + '\n';
  }
  return jsonObject({{"story", jsonText(name)},
                     {"title", jsonText(story.title)},
                     {"chapters", chapters},
                     {"credit", jsonText(story.credit)}}) +
         '\n';
}

std::string reportOn(const Story& story, Step step, AnswerFormat format) {
  const Chapter& chapter = story.at(step);
  const std::string number = std::to_string(step.index + 1);
  const std::vector<TestResult> results = runTests(chapter);
  const Score* score = chapter.version->score();
  if (format == AnswerFormat::Json) {
    return jsonObject({{"chapter", number},
                       {"title", jsonText(chapter.title)},
                       {"phase", jsonText(idOf(chapter.phase))},
                       {"tests", jsonOf(results)},
                       {"score", jsonOf(score)},
                       {"text", jsonText(chapter.text)},
                       {"notes", jsonText(chapter.notes)}}) +
           '\n';
  }
  const auto passed = std::ranges::count_if(results, &Outcome::passed, &TestResult::outcome);
  const std::string tests = std::to_string(passed) + '/' + std::to_string(results.size()) + " pass";
  return padded(number, 3) + padded(idOf(chapter.phase), 9) + padded(chapter.title, 29) + ' ' +
         (score ? padded(tests, 11) + scoreText(story, *score) : tests) + '\n';
}

std::string pageOf(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  std::string page = std::to_string(step.index + 1) + ". " + chapter.title + " (" +
                     std::string(idOf(chapter.phase)) + ")\n\n" + chapter.text + "\n\n// core/" +
                     chapter.version->path() + '\n' +
                     join(chapter.version->listing().lines(), "\n") + "\n\n" +
                     testsText(runTests(chapter));
  if (const Score* score = chapter.version->score()) {
    page += '\n' + scoreText(story, *score) + '\n';
    page += score->table ? mistakesText(*score->table) : "";
  }
  return page + '\n' + chapter.notes + '\n';
}

std::string reportOn(const Outcome& outcome, AnswerFormat format) {
  if (format == AnswerFormat::Text) {
    return outcome.comparison.actual + '\n';
  }
  return jsonObject({{"actual", jsonText(outcome.comparison.actual)},
                     {"expected", jsonText(outcome.comparison.expected)},
                     {"passed", jsonOf(outcome.passed())}}) +
         '\n';
}

} // namespace katascope::story

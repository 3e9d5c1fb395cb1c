#include "core/story/Printing.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/kata/json/Json.h"
#include "core/story/PictureJson.h"

#include <algorithm>

namespace katascope::story {
namespace {

Json chapterJson(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  const std::vector<bool> added = newTestsAt(story, step);
  Json tests = Json::array();
  for (const TestResult& test : chapter.tests) {
    const bool isNew = added[tests.size()];
    tests.push_back({{"name", test.name}, {"passed", test.passed}, {"new", isNew}});
    addUnlessEmpty(tests.back(), "place", test.place);
  }
  Json object{{"chapter", step.index + 1},
              {"title", chapter.title},
              {"phase", chapter.phase == Phase::Unknown ? Json() : Json(idOf(chapter.phase))},
              {"tests", tests},
              {"score", chapter.score ? countsJson(*chapter.score) : Json()},
              {"text", chapter.text},
              {"notes", chapter.notes}};
  if (chapter.recovered) {
    object["recovered"] = true;
  }
  if (chapter.at) {
    object["at"] = numberJson(*chapter.at);
  }
  if (chapter.score && chapter.score->notRun > 0) {
    object["notRun"] = chapter.score->notRun;
  }
  addUnlessEmpty(object, "skipped", chapter.skipped);
  if (chapter.disagreeing) {
    object["disagreeing"] = Json::array();
    for (const challenge::Disagreement& one : *chapter.disagreeing) {
      object["disagreeing"].push_back(one.test);
    }
  }
  addUnlessEmpty(object, "cause", chapter.cause);
  return object;
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, utf8::length(text)), ' ');
}

std::string testsText(const std::vector<TestResult>& results) {
  std::string text;
  for (const TestResult& test : results) {
    text += (test.passed ? "  pass  " : "  FAIL  ") + test.name +
            (test.place.empty() ? "" : "  at " + test.place) + '\n';
    if (!test.passed && test.outcome && test.message.empty()) {
      text += "        expected " + jsonLine(test.outcome->comparison.expected) +
              "        actual   " + jsonLine(test.outcome->comparison.actual);
    }
    for (const std::string_view line : splitLines(test.message)) {
      text.append("        ").append(line).append("\n");
    }
  }
  return text;
}

std::string scoreTextOf(const Story& story, const Chapter& chapter) {
  const auto score = scoreShownOf(chapter);
  return score ? scoreText(*score, story.scoreUnit) : "not scored";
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
  const std::string chapters = std::to_string(story.chapterCount());
  if (format == AnswerFormat::Text) {
    return padded(name, 18) + ' ' + chapters + " chapters  " + story.title + '\n';
  }
  return jsonLine({{"story", name},
                   {"title", story.title},
                   {"chapters", story.chapterCount()},
                   {"credit", story.credit}});
}

std::string reportOn(const Story& story, Step step, AnswerFormat format) {
  if (format == AnswerFormat::Json) {
    return jsonLine(chapterJson(story, step));
  }
  const Chapter& chapter = story.at(step);
  const auto passed = std::ranges::count_if(chapter.tests, &TestResult::passed);
  const std::string tests =
      chapter.tests.empty()
          ? ""
          : std::to_string(passed) + '/' + std::to_string(chapter.tests.size()) + " pass";
  const std::string line = padded(std::to_string(step.index + 1) + ' ', 3) +
                           padded(idOf(chapter.phase), 9) + padded(chapter.title, 29) + ' ' +
                           padded(tests, 11) +
                           (chapter.score ? scoreTextOf(story, chapter) + ' ' : "") +
                           (chapter.recovered ? "(recovered)" : "");
  return withVisibleControls(std::string(trim(line))) + '\n';
}

std::string tallyOf(const Story& story) {
  std::vector<std::string> parts;
  const auto recovered = std::ranges::count_if(story.chapters, &Chapter::recovered);
  for (const Phase phase : {Phase::Red, Phase::Green, Phase::Refactor, Phase::Broken}) {
    if (const auto count = std::ranges::count(story.chapters, phase, &Chapter::phase); count > 0) {
      parts.push_back(
          grouped(count) + ' ' + std::string(idOf(phase)) +
          (phase == Phase::Red && recovered > 0 ? " (" + grouped(recovered) + " recovered)" : ""));
    }
  }
  return grouped(story.chapters.size()) + (story.chapterCount() == 1 ? " chapter" : " chapters") +
         (parts.empty() ? "" : ": " + join(parts, ", "));
}

std::string resultsOf(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  std::string page = testsText(chapter.tests);
  for (const std::string& name : chapter.skipped) {
    page += "  skip  " + name + '\n';
  }
  for (const auto& one : chapter.disagreeing.value_or(std::vector<challenge::Disagreement>())) {
    page += one.test + " disagrees with the kata, whose answer to " + quote(one.input) + " is " +
            quote(one.expected) + ".\n";
  }
  page += chapter.cause.empty() ? "" : chapter.cause + '\n';
  if (!chapter.output.empty()) {
    page += chapter.output + '\n';
  } else if (!chapter.printed.empty()) {
    page += "Printed:\n" + chapter.printed + '\n';
  }
  if (const auto& score = chapter.score) {
    page += '\n' + scoreTextOf(story, chapter) + '\n';
    page += score->table ? mistakesText(*score->table) : "";
  }
  if (const auto& wrong = chapter.counterexample) {
    page += "Fails on " + quote(wrong->comparison.input) + ". " + wrong->message + '\n';
  }
  return page;
}

std::string pageOf(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  std::string page = std::to_string(step.index + 1) + ". " + chapter.title;
  page += chapter.phase == Phase::Unknown ? "\n\n"
                                          : " (" + std::string(idOf(chapter.phase)) +
                                                (chapter.recovered ? ", recovered)\n\n" : ")\n\n");
  page += chapter.text.empty() ? "" : chapter.text + "\n\n";
  for (const auto& [name, code] : filesAt(story, step)) {
    page.append("// ").append(name).append("\n").append(join(code->lines, "\n"));
    page += page.ends_with('\n') ? "\n" : "\n\n";
  }
  page += resultsOf(story, step);
  return withVisibleControls(page + (chapter.notes.empty() ? "" : '\n' + chapter.notes + '\n'));
}

std::string creditOf(const Story& story) {
  return story.credit.empty() ? "" : '\n' + withVisibleControls(story.credit) + '\n';
}

std::string reportOn(const Outcome& outcome, AnswerFormat format) {
  if (format == AnswerFormat::Text) {
    return outcome.comparison.actual + '\n';
  }
  return jsonLine({{"actual", outcome.comparison.actual},
                   {"expected", outcome.comparison.expected},
                   {"passed", outcome.passed()}});
}

} // namespace katascope::story

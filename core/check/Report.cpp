#include "core/check/Report.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/kata/json/Json.h"

#include <algorithm>

namespace katascope::check {
namespace {

/// Room for the diamond of Z.
constexpr std::size_t longestBlock = 3000;
constexpr std::size_t mostBlockLines = 60;
constexpr std::size_t longestLine = 300;

std::string groupLine(const Report& report, const Report::Group& group, std::size_t width) {
  const CaseCount count = report.count(group);
  std::string line = count.passes == count.cases ? "  ok    " : "  -     ";
  if (count.failures > 0) {
    line = "  FAIL  ";
  }
  line += group.title + std::string(width + 2 - utf8::length(group.title), ' ');
  if (count.skipped > 0) {
    return line + "skipped\n";
  }
  line += grouped(count.passes) + " of " + grouped(count.cases);
  if (count.done() < count.cases) {
    line += ", " + grouped(count.cases - count.done()) + " not run";
  }
  return line + '\n';
}

/// Bars at the sides, where spaces at the end of a line would otherwise go unseen.
std::string block(std::string_view heading, std::string_view text, bool barred = false) {
  std::string result = std::string(heading) + ":\n";
  const std::string shown = printable(text, longestBlock);
  const char* bar = barred ? "|" : "";
  std::vector<std::string_view> lines = splitLines(shown);
  if (lines.size() > mostBlockLines) {
    lines.erase(lines.begin() + mostBlockLines / 2, lines.end() - mostBlockLines / 2);
    lines[mostBlockLines / 2] = "…";
  }
  for (const std::string_view line : lines) {
    result.append("    ").append(bar).append(abridged(line, longestLine)).append(bar).append("\n");
  }
  return text.empty() ? result + "    (nothing)\n" : result;
}

bool hasTrailingSpace(std::string_view text) {
  return text.ends_with(' ') || text.find(" \n") != std::string_view::npos;
}

std::string hintText(const Hint& hint) {
  return hint.words + adviceOn(hint.remedy);
}

std::string failureText(const std::string& heading, const Finding& finding) {
  const auto& [input, expected, actual] = finding.comparison;
  const bool barred = hasTrailingSpace(expected) || hasTrailingSpace(actual);
  return '\n' + block(heading + (finding.size.empty() ? "" : " (" + finding.size + ")"), input) +
         block("Expected", expected, barred) + block("Actual", actual, barred) +
         (finding.errors->empty() ? "" : block("Standard error", *finding.errors)) + '\n' +
         finding.words + '\n' +
         (finding.hint.words.empty() ? "" : "Hint: " + hintText(finding.hint) + '\n');
}

Json textOrNull(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

Json findingJson(const Finding* finding) {
  if (!finding) {
    return nullptr;
  }
  return {{"input", finding->comparison.input},
          {"expected", finding->comparison.expected},
          {"actual", finding->comparison.actual},
          {"verdict", keyOf(finding->verdict)},
          {"message", finding->words},
          {"stderr", *finding->errors},
          {"size", textOrNull(finding->size)},
          {"hint", textOrNull(hintText(finding->hint))}};
}

void addCount(Json& json, const CaseCount& count) {
  json["cases"] = count.cases;
  json["failures"] = count.failures;
  json["skipped"] = count.cases - count.done();
}

const Finding* failureOfKind(const Report& report, bool fault) {
  for (const std::optional<Finding>* failure : {&report.counterexample, &report.otherFailure}) {
    if (*failure && (*failure)->isFault() == fault) {
      return &**failure;
    }
  }
  return nullptr;
}

} // namespace

const Finding* Report::fault() const {
  return failureOfKind(*this, true);
}

const Finding* Report::wrongAnswer() const {
  return failureOfKind(*this, false);
}

CaseCount Report::count(const Group& group) const {
  CaseCount count{.cases = group.count};
  for (const CaseResult& result : std::span(cases).subspan(group.first, group.count)) {
    count.passes += result.passed() ? 1 : 0;
    count.failures += result.failed() ? 1 : 0;
    count.skipped += result.skipped ? 1 : 0;
  }
  return count;
}

std::string textOf(const Report& report) {
  std::size_t width = 0;
  for (const Report::Group& group : report.groups) {
    width = std::max(width, utf8::length(group.title));
  }
  std::string text;
  for (const Report::Group& group : report.groups) {
    text += groupLine(report, group, width);
  }
  const CaseCount count = report.count();
  if (report.counterexample) {
    text += failureText("Smallest failing input", *report.counterexample);
    if (const auto& other = report.otherFailure) {
      text += failureText(other->isFault() ? "Smallest input with no answer"
                                           : "Smallest input with a wrong answer",
                          *other);
    }
    text += "Failed " + grouped(count.failures) + " of " + counted(count.wanted(), "case");
    if (count.done() < count.wanted()) {
      text += ", with " + grouped(count.wanted() - count.done()) + " not run";
    }
  } else {
    const char* passed = count.done() == 1 ? "\nPassed " : "\nPassed all ";
    text += (report.passed() ? passed : "\nStopped after ") + counted(count.done(), "case");
  }
  return text + (count.skipped > 0 ? "; " + grouped(count.skipped) + " more skipped.\n" : ".\n");
}

std::string jsonOf(const Report& report) {
  const Finding* smallest = report.counterexample ? &*report.counterexample : nullptr;
  Json json{{"passed", report.passed()}};
  addCount(json, report.count());
  json["counterexample"] = findingJson(smallest);
  json["hint"] = textOrNull(smallest ? hintText(smallest->hint) : "");
  json["fault"] = findingJson(report.fault());
  json["wrong"] = findingJson(report.wrongAnswer());
  json["groups"] = Json::array();
  for (const Report::Group& group : report.groups) {
    addCount(json["groups"].emplace_back(Json{{"title", group.title}}), report.count(group));
  }
  json["runs"] = report.runs;
  json["seed"] = report.seed;
  return jsonLine(json);
}

} // namespace katascope::check

#include "core/kata/check/Report.h"

#include "core/kata/Text.h"
#include "core/kata/check/Output.h"

#include <algorithm>

namespace katascope::check {
namespace {

/// Room for the diamond of Z.
constexpr std::size_t longestBlock = 3000;
constexpr std::size_t mostBlockLines = 60;

std::string groupLine(const Report& report, const Report::Group& group, std::size_t width) {
  const Tally tally = report.tally(group);
  std::string line = tally.passes == tally.cases ? "  ok    " : "  -     ";
  if (tally.failures > 0) {
    line = "  FAIL  ";
  }
  line += group.title + std::string(width + 2 - group.title.size(), ' ') + grouped(tally.passes) +
          " of " + grouped(tally.cases);
  if (tally.done() < tally.cases) {
    line += ", " + grouped(tally.cases - tally.done()) + " not run";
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
    result.append("    ").append(bar).append(line).append(bar).append("\n");
  }
  return text.empty() ? result + "    (nothing)\n" : result;
}

bool hasTrailingSpace(std::string_view text) {
  return text.ends_with(' ') || text.find(" \n") != std::string_view::npos;
}

std::string counterexampleText(const Finding& finding) {
  const auto& [input, expected, actual] = finding.comparison;
  const bool barred = hasTrailingSpace(expected) || hasTrailingSpace(actual);
  return block("Smallest failing input", input) + block("Expected", expected, barred) +
         block("Actual", actual, barred) +
         (finding.errors->empty() ? "" : block("Standard error", *finding.errors)) + '\n' +
         finding.words + '\n';
}

void appendMember(std::string& json, std::string_view key, std::string_view text) {
  json.append(json.ends_with('{') ? "\"" : ",\"").append(key).append("\":");
  appendJsonString(json, text);
}

std::string findingJson(const std::optional<Finding>& finding) {
  if (!finding) {
    return "null";
  }
  std::string json = "{";
  appendMember(json, "input", finding->comparison.input);
  appendMember(json, "expected", finding->comparison.expected);
  appendMember(json, "actual", finding->comparison.actual);
  appendMember(json, "verdict", keyOf(finding->verdict));
  appendMember(json, "message", finding->words);
  appendMember(json, "stderr", *finding->errors);
  return json + '}';
}

std::string tallyJson(const Tally& tally) {
  return R"("cases":)" + std::to_string(tally.cases) + R"(,"failures":)" +
         std::to_string(tally.failures) + R"(,"skipped":)" +
         std::to_string(tally.cases - tally.done());
}

} // namespace

Tally Report::tally(const Group& group) const {
  Tally tally{.cases = group.count};
  for (const CaseResult& result : std::span(cases).subspan(group.first, group.count)) {
    tally.passes += result.passed() ? 1 : 0;
    tally.failures += result.failed() ? 1 : 0;
  }
  return tally;
}

std::string textOf(const Report& report) {
  std::size_t width = 0;
  for (const Report::Group& group : report.groups) {
    width = std::max(width, group.title.size());
  }
  std::string text;
  for (const Report::Group& group : report.groups) {
    text += groupLine(report, group, width);
  }
  const Tally tally = report.tally();
  if (!report.counterexample) {
    return text + (report.passed() ? "\nPassed all " : "\nStopped after ") +
           counted(tally.done(), "case") + ".\n";
  }
  text += '\n' + counterexampleText(*report.counterexample);
  text += report.hint.empty() ? "" : "Hint: " + report.hint + '\n';
  if (report.fault && !report.counterexample->isFault()) {
    text += "The check ended early, at " + quote(report.fault->comparison.input) + ". " +
            report.fault->words + '\n';
  }
  text += "Failed " + grouped(tally.failures) + " of " + counted(tally.cases, "case");
  if (tally.done() < tally.cases) {
    text += ", with " + grouped(tally.cases - tally.done()) + " not run";
  }
  return text + ".\n";
}

std::string jsonOf(const Report& report) {
  std::string json = std::string(R"({"passed":)") + (report.passed() ? "true," : "false,") +
                     tallyJson(report.tally()) + R"(,"counterexample":)" +
                     findingJson(report.counterexample);
  if (report.hint.empty()) {
    json += R"(,"hint":null)";
  } else {
    appendMember(json, "hint", report.hint);
  }
  json += R"(,"fault":)" + findingJson(report.fault) + R"(,"groups":[)";
  for (const Report::Group& group : report.groups) {
    json += json.ends_with('[') ? "{" : ",{";
    appendMember(json, "title", group.title);
    json += ',' + tallyJson(report.tally(group)) + '}';
  }
  return json + R"(],"runs":)" + std::to_string(report.runs) + R"(,"seed":)" +
         std::to_string(report.seed) + "}\n";
}

} // namespace katascope::check

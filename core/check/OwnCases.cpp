#include "core/check/OwnCases.h"

#include "core/check/Output.h"
#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"

#include <algorithm>

namespace katascope::check {
namespace {

/// Without spaces at the ends of its lines, or line ends at its own end.
std::string tidied(std::string_view text) {
  std::string lines;
  const std::string plain = plainText(text);
  for (const std::string_view line : splitLines(plain)) {
    lines.append(line.substr(0, line.find_last_not_of(" \t") + 1)).push_back('\n');
  }
  return lines.substr(0, lines.find_last_not_of('\n') + 1);
}

struct ListedCase {
  std::string input;
  std::string expected;
  std::string name;
};

class ListChecker final : public Checker {
public:
  ListChecker(std::vector<ListedCase> listed, std::map<std::string, std::size_t> places)
      : listed_(std::move(listed)), places_(std::move(places)) {
    constexpr std::size_t mostNamed = 16;
    constexpr std::size_t mostStretches = 8;
    std::set<std::string_view> names;
    for (const ListedCase& one : listed_) {
      names.insert(one.name);
    }
    const bool goesByName = names.size() <= mostNamed && names != std::set<std::string_view>{""};
    const std::size_t stretch = (listed_.size() + mostStretches - 1) / mostStretches;
    for (std::size_t index = 0; index < listed_.size(); ++index) {
      const std::size_t first = index / stretch * stretch + 1;
      const std::size_t last = std::min(first + stretch - 1, listed_.size());
      std::string title = listed_[index].name.empty() ? "Other cases" : listed_[index].name;
      if (!goesByName) {
        title = first == last ? "Case " + grouped(first)
                              : "Cases " + grouped(first) + " to " + grouped(last);
      }
      const auto rule = std::ranges::find(rules_, title) - rules_.begin();
      if (rule == std::ssize(rules_)) {
        rules_.push_back(title);
      }
      ruleOfCase_.push_back(static_cast<int>(rule));
    }
  }

  std::vector<CaseGroup> cases(std::uint64_t /*seed*/) const override {
    std::vector<CaseGroup> groups(rules_.size());
    for (std::size_t index = 0; index < listed_.size(); ++index) {
      groups[ruleOfCase_[index]].title = rules_[ruleOfCase_[index]];
      groups[ruleOfCase_[index]].inputs.push_back(listed_[index].input);
    }
    return groups;
  }

  Result<OwnCase> readCase(std::string_view text) const override {
    const auto found = places_.find(tidied(text));
    if (found == places_.end()) {
      return refuse("This input is none of the cases in the file, so its answer is not known.");
    }
    return OwnCase{listed_[found->second].input};
  }

  Comparison compare(const std::string& input, std::string_view output) const override {
    return {input, listed_[placeOf(input)].expected, tidied(output)};
  }

  std::string difference(const Comparison& wrong) const override {
    const std::size_t place = placeOf(wrong.input);
    const std::string name = "Case " + grouped(place + 1) +
                             (listed_[place].name.empty() ? "" : ", " + quote(listed_[place].name));
    const auto expected = splitLines(wrong.expected);
    const auto actual = splitLines(wrong.actual);
    const auto [right, given] = std::ranges::mismatch(expected, actual);
    const auto told = [](auto line, auto end) { return line == end ? "nothing" : quote(*line); };
    return name + ": " +
           (std::max(expected.size(), actual.size()) > 1
                ? "line " + grouped(right - expected.begin() + 1)
                : "the answer") +
           " should be " + told(right, expected.end()) + ", not " + told(given, actual.end()) + ".";
  }

  Hint hint(const Evidence& /*evidence*/) const override { return {}; }
  std::vector<std::string> rules() const override { return rules_; }
  RuleOfCase ruleOf(const std::string& input) const override {
    return {ruleOfCase_[placeOf(input)]};
  }
  Weight weightOf(const std::string& input) const override {
    return {static_cast<std::int64_t>(placeOf(input))};
  }

private:
  std::size_t placeOf(const std::string& input) const { return places_.at(tidied(input)); }

  std::vector<ListedCase> listed_;
  /// By tidied input.
  std::map<std::string, std::size_t> places_;
  std::vector<std::string> rules_;
  std::vector<int> ruleOfCase_;
};

/// A whole number has one spelling, so it may stand for its digits.
std::string textOrDigits(JsonFields& fields, const char* key) {
  const Json& value = fields.take(key);
  if (!value.is_string() && !value.is_number_integer()) {
    fields.failOn(key, value, "text in quotes, or a whole number");
    return {};
  }
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Result<ListedCase> readListed(const Json& value) {
  if (!value.is_object()) {
    return refuse(quote(value.dump()) + R"( is not such as {"input": "2", "expected": "4"}.)");
  }
  JsonFields fields(value);
  ListedCase listed{textOrDigits(fields, "input"), tidied(textOrDigits(fields, "expected")),
                    printable(trim(fields.textOrEmpty("name")), 80)};
  // The command gets a line end after it in any case.
  listed.input.erase(listed.input.find_last_not_of("\r\n") + 1);
  std::ranges::replace(listed.name, '\n', ' ');
  if (listed.expected.size() > longestAnswer) {
    fields.fail(
        {"Its answer is larger than the limit of " + std::to_string(longestAnswer >> 10) + " KB."});
  }
  return fields.fault() ? Result<ListedCase>(Failure(*fields.fault())) : listed;
}

} // namespace

Result<std::shared_ptr<const Checker>> parseCases(std::string_view text) {
  if (text.size() > maxCasesBytes) {
    return casesTooLarge();
  }
  const auto list =
      trim(text).starts_with('[') ? parseDocument(text, {"file of cases", {}, "Case"}) : Json();
  if (!list) {
    return Failure(list.error());
  }
  if (list->empty()) {
    return refuse(
        R"(This must be a JSON list of cases, such as [{"input": "2", "expected": "4"}].)");
  }
  if (list->size() > maxOwnCases) {
    return refuse("A file cannot have more than " + grouped(maxOwnCases) + " cases.");
  }
  std::vector<ListedCase> listed;
  std::map<std::string, std::size_t> places;
  for (const Json& value : *list) {
    const std::string place = "Case " + std::to_string(listed.size() + 1) + ": ";
    auto one = readListed(value);
    if (!one) {
      return refuse(place + one.error().message);
    }
    const auto [same, isNew] = places.try_emplace(tidied(one->input), listed.size());
    if (!isNew && listed[same->second].expected != one->expected) {
      return refuse(place + "It has the input of case " + std::to_string(same->second + 1) +
                    ", and expects another answer.");
    }
    listed.push_back(std::move(*one));
  }
  return std::make_shared<const ListChecker>(std::move(listed), std::move(places));
}

Failure casesTooLarge() {
  return refuse("A file of cases cannot be larger than " + std::to_string(maxCasesBytes >> 20) +
                " MB.");
}

} // namespace katascope::check

#include "core/kata/json/JsonFields.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <cmath>

namespace katascope {
namespace {

const Json nothing;

} // namespace

bool JsonFields::has(const char* key) const {
  const auto found = object_.find(key);
  return found != object_.end() && !found->is_null();
}

const Json& JsonFields::take(const char* key) {
  taken_.insert(key);
  const auto found = object_.find(key);
  return found == object_.end() ? nothing : *found;
}

const Json& JsonFields::typed(const char* key, Json::value_t type, const char* wanted) {
  const Json& value = take(key);
  if (value.type() != type && !value.is_null()) {
    failOn(key, value, wanted);
  }
  return value.type() == type ? value : nothing;
}

std::optional<std::string> JsonFields::text(const char* key) {
  const Json& value = typed(key, Json::value_t::string, "text in double quotes");
  return value.is_null() ? std::nullopt : std::optional(value.get<std::string>());
}

std::string JsonFields::requiredText(const char* key) {
  if (!has(key)) {
    failOn(key, nothing, "text in double quotes");
  }
  return text(key).value_or("");
}

std::optional<bool> JsonFields::flag(const char* key) {
  const Json& value = typed(key, Json::value_t::boolean, "true or false");
  return value.is_null() ? std::nullopt : std::optional(value.get<bool>());
}

std::optional<int> JsonFields::count(const char* key) {
  const Json& value = take(key);
  if (!value.is_null() && !countIn(value)) {
    failOn(key, value, "a whole number from 0");
  }
  return countIn(value);
}

const Json& JsonFields::object(const char* key) {
  return typed(key, Json::value_t::object, "an object in braces");
}

const Json& JsonFields::list(const char* key) {
  return typed(key, Json::value_t::array, "a list in square brackets");
}

std::optional<StepRange> JsonFields::range(const char* key, int firstNumber) {
  const Json& value = take(key);
  if (value.is_null()) {
    return std::nullopt;
  }
  const bool isPair = value.is_array() && value.size() == 2;
  const int first = isPair ? countIn(value[0]).value_or(-1) : -1;
  const int last = isPair ? countIn(value[1]).value_or(-1) : -1;
  if (first < firstNumber || last < first) {
    failOn(key, value,
           "two whole numbers, the lower first, counted from " + std::to_string(firstNumber) +
               ", such as [1, 4]");
    return std::nullopt;
  }
  return StepRange{Step(first - firstNumber), Step(last - firstNumber)};
}

int JsonFields::format(int known, const DocumentKind& kind) {
  const Json& given = take("format");
  if (countIn(given) > known) {
    fail({"This " + kind.name + " is in format " + given.dump() +
          ", and this version reads format " + std::to_string(known) +
          ". Open it with a newer Katascope."});
  } else if (countIn(given) < 1) {
    failOn("format", given,
           known == 1 ? "the number 1" : "a number from 1 to " + std::to_string(known));
  }
  return countIn(given).value_or(0);
}

void JsonFields::fail(Diagnostic fault) {
  if (!fault_) {
    fault_ = std::move(fault);
  }
}

void JsonFields::failOn(const char* key, const Json& found, const std::string& wanted) {
  std::string held = found.is_structured() ? quote(found.dump()) : found.dump();
  if (found.is_string()) {
    held = "the text " + quote(found.get<std::string>());
  }
  fail({quote(key) + (found.is_null() ? " is missing" : " holds " + held) + ". It must be " +
        wanted + "."});
}

void JsonFields::adopt(const JsonFields& inner) {
  if (inner.fault_) {
    fail(*inner.fault_);
  }
}

OtherKeys JsonFields::rest() const {
  OtherKeys others;
  for (auto member = object_.begin(); object_.is_object() && member != object_.end(); ++member) {
    if (!taken_.contains(member.key())) {
      others.emplace_back(member.key(), member->dump());
    }
  }
  return others;
}

std::optional<int> countIn(const Json& value) {
  const double number = value.is_number() ? value.get<double>() : -1;
  const bool fits = number >= 0 && number <= std::numeric_limits<int>::max();
  return fits && number == std::floor(number) ? std::optional(static_cast<int>(number))
                                              : std::nullopt;
}

std::vector<std::string> textsIn(JsonFields& fields, const char* key, const Json& value) {
  if (value.is_array() && std::ranges::all_of(value, &Json::is_string)) {
    return value;
  }
  if (!value.is_null()) {
    fields.failOn(key, value, "a list of texts in double quotes");
  }
  return {};
}

void addOtherKeys(Json& object, const OtherKeys& others) {
  // A null counts as absent, so an edit may since have given its key a value.
  const std::ptrdiff_t known = std::ssize(object);
  auto& members = object.get_ref<Json::object_t&>();
  for (const auto& [key, value] : others) {
    if (std::ranges::count(members | std::views::take(known) | std::views::keys, key) == 0) {
      members.emplace_back(key, parseDocument("{\"\":" + value + '}', {})->front());
    }
  }
}

Warnings warningsOn(const OtherKeys& others, const std::string& kind) {
  if (others.empty()) {
    return {};
  }
  const std::string more =
      others.size() > 1 ? ", like " + grouped(others.size() - 1) + " more," : "";
  return {{"The " + kind + " " + quote(others.front().first) + more +
           " means nothing here. It is kept, and not used."}};
}

Json numberJson(double number) {
  return std::floor(number) == number ? Json(std::llround(number)) : Json(number);
}

std::optional<double> JsonFields::number(const char* key, double least, double most,
                                         const char* wanted) {
  const Json& value = take(key);
  if (value.is_number() && value >= least && value <= most) {
    return value.get<double>();
  }
  if (!value.is_null()) {
    failOn(key, value, wanted);
  }
  return std::nullopt;
}

Comparison comparisonIn(JsonFields& fields) {
  return {fields.requiredText("input"), fields.requiredText("expected"),
          fields.requiredText("actual")};
}

} // namespace katascope

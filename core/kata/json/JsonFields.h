#pragma once

#include "core/kata/Comparison.h"
#include "core/kata/Step.h"
#include "core/kata/json/JsonDocument.h"
#include "core/kata/json/OtherKeys.h"

#include <set>

namespace katascope {

/// Takes typed values out of a JSON object, so that what remains is what nobody asked for.
///
/// A key that is absent or null gives nothing. So does a value of the wrong type, and the first
/// such fault is kept for the caller to check once, at the end.
class JsonFields {
public:
  /// The object must outlive this. Any other value has no keys.
  explicit JsonFields(const Json& object) : object_(object) {}

  bool has(const char* key) const;
  /// Null if it is absent.
  const Json& take(const char* key);
  std::optional<std::string> text(const char* key);
  std::string textOrEmpty(const char* key) { return text(key).value_or(""); }
  /// As text(), but its absence is a fault.
  std::string requiredText(const char* key);
  std::optional<bool> flag(const char* key);
  std::optional<int> count(const char* key);
  /// `wanted` words the bounds.
  std::optional<double> number(const char* key, double least, double most, const char* wanted);
  /// These two give null for nothing, and a loop over that is empty.
  const Json& object(const char* key);
  const Json& list(const char* key);
  /// `[first, last]`, where `firstNumber` stands for step 0.
  std::optional<StepRange> range(const char* key, int firstNumber);
  /// The key "format", which must be from 1 to the newest that is known.
  int format(int known, const DocumentKind& kind);

  void fail(Diagnostic fault);
  /// Notes that the key holds `found` where it needs what `wanted` describes.
  void failOn(const char* key, const Json& found, const std::string& wanted);
  /// Takes over the fault of an object that stands in this one.
  void adopt(const JsonFields& inner);

  const std::optional<Diagnostic>& fault() const { return fault_; }
  OtherKeys rest() const;

private:
  const Json& typed(const char* key, Json::value_t type, const char* wanted);

  const Json& object_;
  std::set<std::string_view> taken_;
  std::optional<Diagnostic> fault_;
};

/// A whole number from 0, however it is spelt.
std::optional<int> countIn(const Json& value);

/// The keys "input", "expected" and "actual", which are all required.
Comparison comparisonIn(JsonFields& fields);

/// A list of strings, or nothing. Anything else is a fault of the key.
std::vector<std::string> textsIn(JsonFields& fields, const char* key, const Json& value);

template <typename Value>
void addUnlessEmpty(Json& object, const char* key, const Value& value) {
  if (!value.empty()) {
    object[key] = value;
  }
}

/// A whole one is written without ".0".
Json numberJson(double number);

void addOtherKeys(Json& object, const OtherKeys& others);
/// Nothing if there are none. `kind` is "key" or "option".
Warnings warningsOn(const OtherKeys& others, const std::string& kind);

} // namespace katascope

#pragma once

#include "core/kata/json/Json.h"

#include <memory>
#include <string>
#include <vector>

namespace katascope::trace {

/// What a variable held, in whatever language. resources/tracers/README.md has its JSON.
struct Value {
  enum class Kind {
    Word, ///< A number, or such as None.
    Text,
    Collection,
  };

  Kind kind = Kind::Word;
  /// Of a collection, the name of its class, if it has one.
  std::string text{};
  std::string brackets = "[]";
  std::vector<Value> items{};
  /// One for each item of a map or an object.
  std::vector<Value> keys{};

  bool isCollection() const { return kind == Kind::Collection; }
  bool isList() const { return isCollection() && keys.empty() && brackets != "{}"; }
};

/// Equal values share one, so the pointers tell whether a variable has changed.
using SharedValue = std::shared_ptr<const Value>;

Value valueFrom(const Json& json);

/// As a debugger would show it. A long one loses its middle.
std::string textOf(const Value& value);

/// As a program would print it for an answer: an item a line.
std::string printedFormOf(const Value& value);

} // namespace katascope::trace

#pragma once

#include "core/kata/Diagnostic.h"
#include "core/kata/json/Json.h"

#include <functional>
#include <map>

// Reading and writing the program's JSON files.
namespace katascope {

struct DocumentKind {
  /// "talk", "slides" and "Slide". With no key, the document is itself the list.
  std::string name;
  std::string listKey;
  std::string itemName;
  /// How many levels below these keys get a line for each value. All else stands on one line.
  std::map<std::string, int, std::less<>> spreadLevels{};
};

/// Strict JSON, but that a string may hold tabs and line breaks as they are. A refusal gives the
/// place, and the item of the list. A key that an object has twice is refused.
Result<Json> parseDocument(std::string_view text, const DocumentKind& kind);

/// Laid out so that a small change is a small diff.
std::string writeDocument(const Json& document, const DocumentKind& kind);
/// The same with the kind's list at its end, made an item at a time, which saves much memory.
std::string writeDocument(const Json& head, const DocumentKind& kind, std::size_t count,
                          const std::function<Json(std::size_t)>& itemAt);

} // namespace katascope

#include "core/trace/Value.h"

#include "core/kata/Text.h"

namespace katascope::trace {
namespace {

constexpr std::size_t longestValueText = 300;

std::string textAt(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

Value valueFrom(const Json& json, int levelsLeft) {
  const auto listFrom = [&](const Json& list) {
    std::vector<Value> values;
    for (std::size_t at = 0; list.is_array() && levelsLeft > 0 && at < list.size(); ++at) {
      values.push_back(valueFrom(list[at], levelsLeft - 1));
    }
    return values;
  };
  if (json.is_string()) {
    return {Value::Kind::Text, json.get<std::string>()};
  }
  if (json.is_array()) {
    return {.kind = Value::Kind::Collection, .items = listFrom(json)};
  }
  if (!json.contains("values")) {
    return {.text = json.is_object() ? textAt(json, "word") : json.dump()};
  }
  const std::string brackets = textAt(json, "brackets");
  Value value{Value::Kind::Collection, textAt(json, "name"),
              brackets == "()" || brackets == "{}" ? brackets : "[]", listFrom(json["values"]),
              listFrom(json.value("keys", Json()))};
  value.keys.resize(value.keys.empty() ? 0 : value.items.size(), {.text = "…"});
  return value;
}

void appendText(std::string& text, const Value& value) {
  if (!value.isCollection()) {
    value.kind == Value::Kind::Text ? appendJsonString(text, value.text) : void(text += value.text);
    return;
  }
  text.append(value.text).push_back(value.brackets.front());
  for (std::size_t at = 0; at < value.items.size(); ++at) {
    text += at == 0 ? "" : ", ";
    if (!value.keys.empty() && value.brackets == "{}") {
      appendText(text, value.keys[at]);
      text += ": ";
    } else if (!value.keys.empty()) {
      text.append(value.keys[at].text).push_back('=');
    }
    appendText(text, value.items[at]);
  }
  text.push_back(value.brackets.back());
}

} // namespace

Value valueFrom(const Json& json) {
  constexpr int mostLevels = 8;
  return valueFrom(json, mostLevels);
}

std::string textOf(const Value& value) {
  std::string text;
  appendText(text, value);
  return abridged(text, longestValueText);
}

std::string printedFormOf(const Value& value) {
  std::string text = value.isCollection() ? "" : value.text;
  for (const Value& item : value.items) {
    text += printedFormOf(item) + '\n';
  }
  return text;
}

} // namespace katascope::trace

#include "core/kata/Diagnostic.h"

#include "core/kata/Utf8.h"

namespace katascope {

TextPlace locate(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  std::size_t line = 1;
  std::size_t lineStart = 0;
  for (std::size_t i = 0; i < before.size(); ++i) {
    const bool loneReturn = before[i] == '\r' && !text.substr(i + 1).starts_with('\n');
    if (before[i] == '\n' || loneReturn) {
      ++line;
      lineStart = i + 1;
    }
  }
  return {line, utf8::length(before.substr(lineStart)) + 1};
}

Diagnostic diagnose(std::string_view text, TextSpan span, std::string message) {
  return {std::move(message), span, locate(text, span.offset)};
}

Failure refuse(std::string_view text, TextSpan span, std::string message) {
  return Failure(diagnose(text, span, std::move(message)));
}

Failure refuse(std::string message) {
  return Failure(Diagnostic{std::move(message)});
}

std::string adviceOn(const std::optional<Remedy>& remedy) {
  return remedy ? ' ' + remedy->purpose + ", use --" + remedy->option + ' ' + remedy->value + '.'
                : "";
}

std::string describe(const Diagnostic& diagnostic) {
  const auto [line, column] = diagnostic.place;
  const std::string place =
      "line " + std::to_string(line) + ", column " + std::to_string(column) + ": ";
  return (line == 0 ? "" : place) + diagnostic.message + adviceOn(diagnostic.remedy);
}

std::string quote(std::string_view text) {
  constexpr int longest = 40;
  constexpr char32_t controlPictures = 0x2400;
  std::string result = "\"";
  for (int count = 0; !text.empty() && count < longest; ++count) {
    const auto [code, size] = utf8::first(text);
    const bool otherControl = code >= 0x7F && code < 0xA0;
    const char32_t printable = otherControl ? utf8::replacement : code;
    utf8::append(result, code < U' ' ? controlPictures + code : printable);
    text.remove_prefix(size);
  }
  return result + (text.empty() ? "\"" : "…\"");
}

} // namespace katascope

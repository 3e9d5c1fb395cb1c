#pragma once

#include <tl/expected.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace katascope {

/// A run of bytes in decoded (UTF-8) input.
struct TextSpan {
  std::size_t offset = 0;
  std::size_t length = 0;

  std::size_t end() const { return offset + length; }
  std::string_view in(std::string_view text) const { return text.substr(offset, length); }
  bool operator==(const TextSpan&) const = default;
};

/// Counted from 1, the column in characters. Line 0 means that there is no place to name.
struct TextPlace {
  std::size_t line = 0;
  std::size_t column = 0;

  bool operator==(const TextPlace&) const = default;
};

/// An option's value that would read the input as it was probably meant.
struct Remedy {
  std::string option;
  std::string value;
  /// Such as "To allow rectangles".
  std::string purpose;
};

/// " To allow rectangles, use --shape any." A window offers a button instead. Empty for none.
std::string adviceOn(const std::optional<Remedy>& remedy);

/// An error or a warning. The message quotes the offending text and says what would be right.
struct Diagnostic {
  std::string message;
  TextSpan span{};
  TextPlace place{};
  std::optional<Remedy> remedy{};
};

template <typename T>
using Result = tl::expected<T, Diagnostic>;
using Failure = tl::unexpected<Diagnostic>;
using Warnings = std::vector<Diagnostic>;

/// Scans the text up to the offset. LF, CR LF and CR each end a line.
TextPlace locate(std::string_view text, std::size_t offset);

Diagnostic diagnose(std::string_view text, TextSpan span, std::string message);
Failure refuse(std::string_view text, TextSpan span, std::string message);
/// A failure that has no place in the text.
Failure refuse(std::string message);

/// "line 2, column 5: message", or the message alone where there is no place. Then any advice.
std::string describe(const Diagnostic& diagnostic);

/// Users' text for a message: in quotes, cut if long, with control characters made visible.
std::string quote(std::string_view text);

} // namespace katascope

#pragma once

#include "core/kata/Diagnostic.h"

#include <cstddef>
#include <functional>
#include <span>
#include <string>

namespace katascope {

constexpr std::size_t maxInputBytes = std::size_t{256} << 20;

struct DecodedText {
  std::string text;
  Warnings warnings{};
};

/// UTF-8 with or without a byte-order mark, UTF-16 with one, else Windows-1252 with a warning.
/// Gives valid UTF-8 without the mark. Line ends stay as they are.
Result<DecodedText> decode(std::string bytes);

/// A file, a pipe or a string.
struct ByteSource {
  /// Gives what is ready, up to the buffer's size. 0 means the end.
  std::function<Result<std::size_t>(std::span<char>)> read;
  /// Known for a file or a string. A pipe has none, and may never end.
  std::optional<std::size_t> size{};
};

ByteSource sourceOf(std::string bytes);

/// The refusal for input that is longer than maxInputBytes.
Failure inputTooLarge();

/// Reads to the end and decodes.
Result<DecodedText> readText(const ByteSource& source);

} // namespace katascope

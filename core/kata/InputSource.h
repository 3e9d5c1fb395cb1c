#pragma once

#include "core/kata/Diagnostic.h"

#include <functional>
#include <span>

namespace katascope {

constexpr std::size_t maxInputBytes = std::size_t{256} << 20;

/// Asked now and then by long work, which gives up once it says yes.
using IsCancelled = std::function<bool()>;

/// A file, a pipe or a string. Core is only given sources of valid UTF-8.
struct InputSource {
  /// Gives what is ready, up to the buffer's size. 0 means the end.
  std::function<Result<std::size_t>(std::span<char>)> read;
  /// Known for a file or a string. A pipe has none, and may never end.
  std::optional<std::size_t> size{};
};

InputSource sourceOf(std::string bytes);
/// The bytes must outlive the source.
InputSource sourceViewing(std::string_view bytes);

/// The refusal for input that is longer than maxInputBytes.
Failure inputTooLarge();
Failure readingCancelled();
/// Decoding leaves a zero byte for each that is not text.
Result<void> checkForZeroByte(std::string_view text);

} // namespace katascope

#pragma once

#include "core/kata/InputSource.h"

namespace katascope::poker {

constexpr std::size_t maxLineLength = 10'000;

/// A line of decoded input, without its line end.
struct Line {
  /// Valid until the next line is read.
  std::string_view text;
  /// From 1.
  std::size_t number = 0;
  /// Where the line starts in the whole decoded text.
  std::size_t offset = 0;
  /// Why the line cannot be used. It is placed in the whole text.
  std::optional<Diagnostic> error{};

  /// Moves a diagnostic from its place in this line to its place in the whole text.
  Diagnostic place(Diagnostic diagnostic) const;
};

/// Cuts a source into lines in constant memory, with any line end.
/// A line is given as soon as it ends, so that a pipe is answered while it is open.
class LineReader {
public:
  explicit LineReader(const InputSource& source);

  /// Null at the end. A fault of the whole source comes as a last line with an error.
  const Line* next();

private:
  bool fill();
  std::size_t findLineEnd(std::size_t from) const;
  /// The bytes up to the line end, or as many as prove the line too long. None at the end.
  std::optional<std::string_view> takeRawLine();
  void skipRestOfLine();
  void checkLine();

  const InputSource& source_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  bool exhausted_ = false;
  std::optional<Diagnostic> fault_;

  bool afterReturn_ = false;
  bool midLine_ = false;
  bool stopped_ = false;

  Line line_;
  std::size_t nextOffset_ = 0;
};

} // namespace katascope::poker

#include "core/poker/reader/Lines.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>
#include <utility>

namespace katascope::poker {
namespace {

// A character takes up to four bytes.
constexpr std::size_t longestRawLine = 4 * maxLineLength;
constexpr std::size_t bufferSize = 1 << 17;

} // namespace

Diagnostic Line::place(Diagnostic diagnostic) const {
  diagnostic.span.offset += offset;
  diagnostic.place.line += number - 1;
  return diagnostic;
}

LineReader::LineReader(const InputSource& source) : source_(source), buffer_(bufferSize, '\0') {
  if (source.size > maxInputBytes) {
    fault_ = inputTooLarge().value();
    exhausted_ = true;
  }
}

const Line* LineReader::next() {
  if (stopped_) {
    return nullptr;
  }
  if (midLine_) {
    skipRestOfLine();
  }
  const auto raw = takeRawLine();
  ++line_.number;
  line_.text = {};
  line_.error.reset();
  if (!raw) {
    stopped_ = true;
    line_.error = fault_;
    return fault_ ? &line_ : nullptr;
  }
  line_.offset = nextOffset_;
  line_.text = *raw;
  checkLine();
  nextOffset_ += raw->size() + (midLine_ ? 0 : 1);
  return &line_;
}

bool LineReader::fill() {
  if (exhausted_) {
    return false;
  }
  std::char_traits<char>::move(buffer_.data(), buffer_.data() + start_, end_ - start_);
  end_ -= std::exchange(start_, 0);
  const auto count = source_.read(std::span(buffer_).subspan(end_));
  if (!count) {
    fault_ = count.error();
  }
  end_ += count.value_or(0);
  exhausted_ = count.value_or(0) == 0;
  return !exhausted_;
}

// Gives end_ if there is none.
std::size_t LineReader::findLineEnd(std::size_t from) const {
  const auto endsLine = [](char byte) { return byte == '\n' || byte == '\r'; };
  return std::find_if(buffer_.data() + from, buffer_.data() + end_, endsLine) - buffer_.data();
}

std::optional<std::string_view> LineReader::takeRawLine() {
  if (start_ == end_) {
    fill();
  }
  if (std::exchange(afterReturn_, false) && start_ < end_ && buffer_[start_] == '\n') {
    ++start_;
    ++nextOffset_;
  }
  std::size_t length = 0;
  do {
    length = findLineEnd(start_ + length) - start_;
  } while (start_ + length == end_ && length <= longestRawLine && fill());

  const bool ended = start_ + length < end_;
  if (!ended && (length == 0 || fault_)) {
    return std::nullopt;
  }
  midLine_ = !ended && !exhausted_;
  const std::string_view raw(buffer_.data() + start_, length);
  afterReturn_ = ended && buffer_[start_ + length] == '\r';
  start_ += length + (ended ? 1 : 0);
  return raw;
}

void LineReader::skipRestOfLine() {
  while (midLine_) {
    const auto piece = takeRawLine();
    midLine_ = midLine_ && piece;
    nextOffset_ += piece.value_or("").size() + (midLine_ ? 0 : 1);
  }
}

void LineReader::checkLine() {
  const std::string_view text = line_.text;
  if (const auto checked = checkForZeroByte(text); !checked) {
    line_.error = line_.place(checked.error());
    // What opens with a zero byte is not text, and would give an error on every line.
    stopped_ = line_.number == 1;
  } else if (text.size() > longestRawLine ||
             (text.size() > maxLineLength && utf8::length(text) > maxLineLength)) {
    line_.error = line_.place(diagnose(line_.text, {0, line_.text.size()},
                                       quote(line_.text) + " is longer than the limit of " +
                                           grouped(maxLineLength) +
                                           " characters a line. Give one deal a line."));
  }
}

} // namespace katascope::poker

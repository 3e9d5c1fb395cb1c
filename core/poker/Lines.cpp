#include "core/poker/Lines.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>
#include <utility>

namespace katascope::poker {
namespace {

// No encoding takes more than four bytes a character.
constexpr std::size_t longestRawLine = 4 * maxLineLength;
constexpr std::size_t bufferSize = 1 << 17;

} // namespace

Diagnostic Line::place(Diagnostic diagnostic) const {
  diagnostic.span.offset += offset;
  diagnostic.place.line = number;
  return diagnostic;
}

LineReader::LineReader(const ByteSource& source) : source_(source), buffer_(bufferSize, '\0') {
  if (source.size > maxInputBytes) {
    fault_ = inputTooLarge().value();
    exhausted_ = true;
  }
  readByteOrderMark();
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
  line_.warning.reset();
  if (!raw) {
    stopped_ = true;
    line_.error = fault_;
    return fault_ ? &line_ : nullptr;
  }
  line_.offset = nextOffset_;
  decodeLine(*raw);
  nextOffset_ += (line_.text.empty() ? raw->size() : line_.text.size()) + (midLine_ ? 0 : 1);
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

void LineReader::readByteOrderMark() {
  for (const std::string_view mark : {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"}) {
    const auto head = [&] { return std::string_view(buffer_.data(), std::min(end_, mark.size())); };
    while (head() != mark && mark.starts_with(head()) && fill()) {
    }
    if (head() == mark) {
      start_ = mark.size();
      unit_ = mark.size() == 2 ? 2 : 1;
      utf16Mark_ = unit_ == 2 ? mark : "";
      return;
    }
  }
}

char16_t LineReader::unitAt(std::size_t index) const {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(buffer_[index + i]); };
  if (unit_ == 1) {
    return byte(0);
  }
  return static_cast<char16_t>(utf16Mark_[0] == '\xFE' ? (byte(0) << 8) | byte(1)
                                                       : (byte(1) << 8) | byte(0));
}

// Gives end_ if there is none.
std::size_t LineReader::findLineEnd(std::size_t from) const {
  if (unit_ == 1) {
    const auto endsLine = [](char byte) { return byte == '\n' || byte == '\r'; };
    return std::find_if(buffer_.data() + from, buffer_.data() + end_, endsLine) - buffer_.data();
  }
  for (std::size_t index = from; index + unit_ <= end_; index += unit_) {
    if (const char16_t unit = unitAt(index); unit == u'\n' || unit == u'\r') {
      return index;
    }
  }
  return end_;
}

std::optional<std::string_view> LineReader::takeRawLine() {
  while (end_ - start_ < unit_ && fill()) {
  }
  if (std::exchange(afterReturn_, false) && end_ - start_ >= unit_ && unitAt(start_) == u'\n') {
    start_ += unit_;
    ++nextOffset_;
  }
  std::size_t length = 0;
  do {
    length = findLineEnd(start_ + length - length % unit_) - start_;
  } while (start_ + length == end_ && length <= longestRawLine + unit_ && fill());

  const bool ended = start_ + length < end_;
  if (!ended && (length == 0 || fault_)) {
    return std::nullopt;
  }
  midLine_ = !ended && !exhausted_;
  length -= midLine_ ? length % unit_ : 0;
  const std::string_view raw(buffer_.data() + start_, length);
  afterReturn_ = ended && unitAt(start_ + length) == u'\r';
  start_ += length + (ended ? unit_ : 0);
  return raw;
}

void LineReader::skipRestOfLine() {
  while (midLine_) {
    const auto piece = takeRawLine();
    midLine_ = midLine_ && piece;
    nextOffset_ += piece.value_or("").size() + (midLine_ ? 0 : 1);
  }
}

void LineReader::decodeLine(std::string_view raw) {
  const bool plain = unit_ == 1 && raw.find('\0') == std::string_view::npos && utf8::isValid(raw);
  auto decoded = plain ? Result<DecodedText>() : decode(utf16Mark_ + std::string(raw));
  if (!decoded && (line_.number == 1 || raw.size() <= longestRawLine)) {
    line_.error = line_.place(decoded.error());
    // What opens with a zero byte is not text, and would give an error on every line.
    stopped_ = line_.number == 1 && unit_ == 1;
    return;
  }
  if (!plain && decoded) {
    decoded_ = std::move(decoded->text);
    if (!decoded->warnings.empty() && !std::exchange(warnedOfEncoding_, true)) {
      line_.warning = line_.place(decoded->warnings.front());
    }
  }
  line_.text = plain || !decoded ? raw : decoded_;
  if (raw.size() > longestRawLine ||
      (raw.size() > maxLineLength && utf8::length(line_.text) > maxLineLength)) {
    line_.warning.reset();
    line_.error = line_.place(diagnose(line_.text, {0, line_.text.size()},
                                       quote(line_.text) + " is longer than the limit of " +
                                           grouped(maxLineLength) +
                                           " characters a line. Give one deal a line."));
  }
}

} // namespace katascope::poker

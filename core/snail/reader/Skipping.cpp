#include "core/snail/reader/Skipping.h"

#include <algorithm>
#include <cstring>

namespace katascope::snail {
namespace {

/// `//`, ` *` or the like, where a space or a bracket follows it. Empty if the line has none.
std::string_view leadingMark(std::string_view line) {
  line = skipSpaces(line);
  const std::string_view mark = line.substr(0, line.find_first_not_of("/#%*;>!-"));
  const std::string_view after = line.substr(mark.size());
  return after.empty() || startsWithOneOf(after, " \t[{(") ? mark : std::string_view();
}

void skipLeadingMarks(std::string_view text, Skips& skips) {
  std::vector<std::string_view> marks;
  for (auto line = takeFilledLine(text); !line.empty(); line = takeFilledLine(text)) {
    const bool continues = !marks.empty() && marks.front() == ">>>" && line.starts_with("... ");
    if (marks.emplace_back(continues ? line.substr(0, 3) : leadingMark(line)).empty()) {
      return;
    }
  }
  for (const std::string_view mark : marks) {
    skips.add(mark, "a mark that starts every line");
  }
}

/// `before` is the last character before `rest` that is neither a space nor a comma.
std::size_t commentLength(std::string_view rest, char before) {
  if (rest.starts_with("/*")) {
    const std::size_t end = rest.find("*/", 2);
    return end == npos ? 0 : end + 2;
  }
  if (!rest.starts_with("//") && !startsWithOneOf(rest, "#%")) {
    return 0;
  }
  // Lisp's #( and Ruby's %w[ make a row.
  if (const std::size_t type = rowTypeLength(rest); type > 0 && type <= 3) {
    return 0;
  }
  // Inside a row, a mark with the row's end after it is a cell.
  const std::string_view line = takeLine(rest);
  return isOneOf(before, closers) || isBalanced(line) ? line.size() : 0;
}

} // namespace

Diagnostic skipped(std::string_view text, std::string_view part, const std::string& kind) {
  return diagnose(text, spanOf(part, text), quote(part) + " was skipped, as " + kind + ".");
}

void Skips::add(std::string_view part, const std::string& kind) {
  if (!blanked_) {
    blanked_ = std::make_shared<std::string>(*source_);
  }
  std::ranges::replace_if(
      std::span(*blanked_).subspan(spanOf(part, *source_).offset, part.size()),
      [](char c) { return !isOneOf(c, "\r\n"); }, ' ');
  if (kinds_.insert(kind).second) {
    warnings_.push_back(skipped(*source_, part, kind));
  }
}

Result<GridReading> Skips::told(Result<GridReading> reading) const {
  if (!blanked_) {
    return reading;
  }
  // A blanked character may have been several bytes, which moves the columns after it.
  const auto place = [this](Diagnostic& diagnostic) {
    if (diagnostic.place.line > 0) {
      diagnostic.place = locate(*source_, diagnostic.span.offset);
    }
  };
  if (!reading) {
    place(reading.error());
    return reading;
  }
  std::ranges::for_each(reading->warnings, place);
  reading->warnings.insert(reading->warnings.begin(), warnings_.begin(), warnings_.end());
  return reading;
}

Skips codeMarksIn(const Source& source) {
  constexpr std::string_view fence = "```";
  const std::string_view text = *source;
  Skips skips(source);
  const std::size_t first = text.find('`');
  if (first == npos || text.substr(0, first).find('"') != npos) {
    return skips;
  }
  const bool fenced = text.substr(first).starts_with(fence);
  std::string_view inside = text.substr(first + (fenced ? fence.size() : 1));
  const std::size_t end = inside.find(fenced ? fence : "`");
  if (end == npos) {
    return skips;
  }
  const std::string_view closing = inside.substr(end, fenced ? fence.size() : 1);
  if (fenced) {
    const std::string_view language = takeLine(inside);
    const bool named = language.size() < end && trim(language).find_first_of(" ,;[{(") == npos;
    skips.add(text.substr(first, fence.size() + (named ? language.size() : 0)), "a code fence");
    skips.add(closing, "a code fence");
  } else if (text.find_first_of(openers, first) != npos && text.find_first_of("\"'") == npos) {
    for (std::size_t mark = first; mark != npos; mark = text.find('`', mark + 1)) {
      skips.add(text.substr(mark, 1), "a code mark");
    }
  }
  return skips;
}

Skips commentsIn(const Source& source) {
  const std::string_view text = *source;
  Skips skips(source);
  // In a grid of signs alone, # is one more sign.
  if (const std::string_view head = text.substr(0, longestLeadIn);
      head.find_first_of(openers) == npos ||
      (!holdsWord(head) && std::ranges::none_of(head, isDigit))) {
    return skips;
  }
  skipLeadingMarks(text, skips);
  const Source unmarked = skips.rest();
  if (std::strpbrk(unmarked.text->c_str(), "/#%") == nullptr) {
    return skips;
  }
  char before = ']';
  bool atWordStart = true;
  for (std::string_view rest = *unmarked; !rest.empty();) {
    const char c = rest.front();
    const bool mayStart = isOneOf(c, "/#%") && (atWordStart || rest.starts_with("/*"));
    std::size_t length = mayStart ? commentLength(rest, before) : 0;
    if (length > 0) {
      skips.add(text.substr(spanOf(rest, *unmarked).offset, length), "a comment");
    } else {
      const auto quoted =
          atWordStart && !isDigit(c) ? quotedAtStart(rest, Escapes::Backslash) : std::nullopt;
      length = quoted ? quoted->whole.size() : 1;
      before = isOneOf(c, " \t\r\n,;") ? before : c;
      atWordStart = isOneOf(c, " \t\r\n,;[]{}()");
    }
    rest.remove_prefix(length);
  }
  return skips;
}

} // namespace katascope::snail

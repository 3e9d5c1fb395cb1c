#pragma once

#include "core/snail/reader/Reader.h"
#include "core/snail/reader/Scanning.h"

#include <set>

namespace katascope::snail {

/// Parts of a text that are no part of the grid. They are blanked out and not cut off, so that
/// every span still fits the text.
class Skips {
public:
  explicit Skips(Source source) : source_(std::move(source)) {}

  /// `part` lies in the source. Only the first part of each kind gets a warning.
  void add(std::string_view part, const std::string& kind);
  /// The text without them.
  Source rest() const { return blanked_ ? Source{blanked_, source_.isCancelled} : source_; }
  /// Adds the warnings to a reading of rest().
  Result<GridReading> told(Result<GridReading> reading) const;

private:
  Source source_;
  std::shared_ptr<std::string> blanked_;
  Warnings warnings_;
  std::set<std::string> kinds_;
};

/// The warning for a part that was skipped as `kind`, such as "a comment".
Diagnostic skipped(std::string_view text, std::string_view part, const std::string& kind);

/// A Markdown code fence round the text, or inline code marks.
Skips codeMarksIn(const Source& source);

/// A comment mark that starts every line, and comments. Nothing if the text has no bracket.
Skips commentsIn(const Source& source);

} // namespace katascope::snail

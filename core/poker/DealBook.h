#pragma once

#include "core/poker/Answers.h"

#include <memory>

namespace katascope::poker {

/// How often one result came up: a name's wins, "Tie", or the category of a hand on its own.
struct TallyEntry {
  std::string result;
  std::size_t count = 0;

  bool operator==(const TallyEntry&) const = default;
};

/// All the deals of a text, with its bad lines among them. It keeps only where each one is, and
/// reads it again when asked.
class DealBook {
public:
  struct Row {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
    std::uint32_t line = 0;
    /// Its number among the deals, from 0, or among the bad lines.
    std::uint32_t index = 0;
    bool bad = false;
  };

  /// Warnings and errors past this many of each are counted, but not kept.
  static constexpr std::size_t mostKept = 1000;

  /// A book whose reading was cancelled holds only the first deals.
  DealBook(std::shared_ptr<const std::string> text, Rules rules,
           const IsCancelled& isCancelled = {});

  const std::shared_ptr<const std::string>& text() const { return text_; }
  Rules rules() const { return rules_; }
  /// Reads the text from its start, without copying it. The book must outlive the source.
  InputSource source() const;

  const std::vector<Row>& rows() const { return rows_; }
  int dealCount() const { return static_cast<int>(dealRows_.size()); }
  int badCount() const { return static_cast<int>(rows_.size()) - dealCount(); }
  int rowOfDeal(int index) const { return static_cast<int>(dealRows_.at(index)); }
  TextSpan spanOfDeal(int index) const;
  Deal dealAt(int index) const;

  const Warnings& warnings() const { return warnings_; }
  const std::vector<Diagnostic>& errors() const { return errors_; }
  /// The commonest result first.
  const std::vector<TallyEntry>& tally() const { return tally_; }

private:
  class Indexer;

  std::shared_ptr<const std::string> text_;
  Rules rules_;
  std::vector<Row> rows_;
  std::vector<std::uint32_t> dealRows_;
  Warnings warnings_;
  std::vector<Diagnostic> errors_;
  std::vector<TallyEntry> tally_;
};

} // namespace katascope::poker

#pragma once

#include "core/story/diff/Paging.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// A chapter's code, on as many pages as it takes on a full slide. At any other size the pages are
/// the same, and their print gives way a little.
class ChapterCode {
public:
  /// What is painted. `scroll` is the first row in view, once a reader has scrolled: nothing is
  /// folded then.
  struct View {
    int page = 0;
    double fraction = 1;
    std::optional<int> scroll{};
    /// The print is no larger than suits so many characters and rows.
    QSize least{};
  };

  /// `area` is its place on a full slide. If that is wide, it may take two columns.
  ChapterCode(CodeRows rows, std::string test, bool keepsChanges, const QRectF& area);

  /// For rows that are folded already. A reader scrolls through these instead.
  void setUnfolded(CodeRows rows) { unfolded_ = std::move(rows); }

  int pageCount() const { return static_cast<int>(pages_.size()); }
  /// Of two ways to show the same code, the lesser is the better: pages, then lines that are
  /// folded, then lines that are broken.
  std::array<int, 3> cost() const;
  bool isWhole() const { return cost() == std::array{1, 0, 0}; }
  /// What the page needs in one column.
  double heightIn(double width, const Scale& scale, int page) const;
  QSize extentIn(const QRectF& area, const Scale& scale, const View& view) const;
  int scrolledBy(int lines, std::optional<int> scroll, const QRectF& area,
                 const Scale& scale) const;
  void paint(Canvas& canvas, const QRectF& area, const View& view) const;
  /// The lines that have changed or are pointed at, or with `whole` every line of the page.
  QString describe(int page, bool whole) const;

private:
  struct Fitted {
    CodeRoom room{};
    int page = 0;
    std::vector<CodeRows> columns{};
  };

  const CodeRows& rowsOf(int page) const { return pages_.at(std::min(page, pageCount() - 1)); }
  FoldWishes wishes() const { return {0, test_, keepsChanges_}; }
  const Fitted& fittedTo(const QRectF& area, const Scale& scale, int page) const;
  CodeRows scrolledRows(const QRectF& area, const Scale& scale) const;

  CodeRows rows_;
  CodeRows unfolded_;
  std::string test_;
  bool keepsChanges_;
  int across_ = 1;
  std::vector<CodeRows> pages_;
  mutable Fitted fitted_;
};

/// What an area holds at the smallest print.
CodeRoom roomIn(const QRectF& area, const Scale& scale, int across = 1);

} // namespace katascope::story

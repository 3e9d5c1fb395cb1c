#pragma once

#include "app/export/writers/Writer.h"

class QPdfWriter;

namespace katascope {

/// Lays a PDF out for A4. With notes, a page has one slide, its notes and lines to write on. A
/// handout's has three slides, each with the addresses of its links.
class Paper {
  Q_DECLARE_TR_FUNCTIONS(Paper)

public:
  /// Sets the size of the pages, so painting must not have begun.
  Paper(QPdfWriter& pdf, const WriterContext& context);

  /// Begins a page where it needs one. Long notes run on to further pages.
  Result<void> paint(QPainter& painter, const Shot& shot);

private:
  void paintSlide(Canvas& canvas, const Frame& frame, QSizeF size, TextLog& log);
  Result<void> paintWords(Canvas& canvas, const QString& words, double size);
  void beginPage(Canvas& canvas);

  QPdfWriter& pdf_;
  const WriterContext& context_;
  int pages_ = 0;
  /// How far down the page it has come.
  double top_ = 0;
};

} // namespace katascope

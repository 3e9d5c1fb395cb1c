#pragma once

#include "app/export/writers/Writer.h"

class QPdfWriter;

namespace katascope {

/// Lays a PDF out for A4 paper: the slide, its notes, and lines to write on.
class Handout {
  Q_DECLARE_TR_FUNCTIONS(Handout)

public:
  /// Sets the size of the pages, so painting must not have begun.
  Handout(QPdfWriter& pdf, const WriterContext& context);

  /// Fills the current page. Long notes run on to further pages.
  Result<void> paint(QPainter& painter, const Shot& shot);

private:
  /// Each of these gives the height on the page at which it has ended.
  double paintSlide(Canvas& canvas, const Frame& frame) const;
  Result<double> paintNotes(Canvas& canvas, const QString& notes, double top);
  void paintHeader(Canvas& canvas);

  QPdfWriter& pdf_;
  const WriterContext& context_;
  int pages_ = 0;
};

} // namespace katascope

#pragma once

#include "core/story/review/Rhythm.h"
#include "widgets/stage/Canvas.h"

#include <QCoreApplication>

namespace katascope::story {

/// What the writer of a story might take from it: its cycles, its moments, and the rules that it
/// meets without a test. A story with neither times nor rules has none.
class Review {
  Q_DECLARE_TR_FUNCTIONS(Review)

public:
  Review(const Story& story, const Rhythm& rhythm);

  double heightIn(const Scale& scale) const;
  void paint(Canvas& canvas, const QRectF& area) const;
  QString describe() const;

private:
  struct Card {
    QString title;
    QStringList lines;
  };

  static Card cyclesIn(const Story& story, const Rhythm& rhythm);
  static Card momentsIn(const Story& story, const Rhythm& rhythm);

  std::vector<Card> cards_;
};

} // namespace katascope::story

#pragma once

#include "core/kata/Comparison.h"
#include "core/poker/Trace.h"
#include "widgets/poker/table/CardArt.h"
#include "widgets/stage/Scene.h"

#include <QCoreApplication>

namespace katascope {

/// The ranked hand, or the hands with their deciding card, beside the right answer and someone's.
class PokerComparison final : public Scene {
  Q_DECLARE_TR_FUNCTIONS(PokerComparison)

public:
  /// The trace is that of the comparison's input. There is none if the input cannot be read.
  PokerComparison(Comparison comparison, std::optional<poker::Trace> trace, Deck deck);

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString describe(Moment moment) const override;

private:
  enum class Mark { None, Right, Wrong };

  void paintAsGiven(Canvas& canvas, QRectF area) const;
  static void paintAnswer(Canvas& canvas, const QRectF& box, const QString& heading,
                          const std::string& answer, Mark mark);
  static QString wordsFor(const std::string& answer);

  Comparison comparison_;
  std::optional<poker::Trace> trace_;
  Deck deck_;
};

} // namespace katascope

#pragma once

#include "widgets/poker/table/CardArt.h"
#include "widgets/trace/TraceScene.h"

#include <QCoreApplication>

namespace katascope {

/// The cards that someone's variables hold, and from the line of the verdict on, the true ranking.
class PokerTraceScene final : public TraceScene {
  Q_DECLARE_TR_FUNCTIONS(PokerTraceScene)

public:
  PokerTraceScene(trace::SharedTrace trace, Deck deck, std::shared_ptr<const Scene> ranking);

  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  QString describe(Step step) const override;
  QString deedAt(Step step) const override;
  QString faultAt(Step /*step*/) const override { return {}; }

private:
  bool showsRanking(Step step) const;
  /// Those that there is room for, or else the deal.
  std::vector<Variable> holdingsAt(Step step) const;
  void paintHolding(Canvas& canvas, QRectF row, const Variable& holding, Moment moment) const;

  trace::SharedTrace trace_;
  Deck deck_;
  std::shared_ptr<const Scene> ranking_;
  std::vector<Variable> deal_;
  int rows_ = 2;
};

} // namespace katascope

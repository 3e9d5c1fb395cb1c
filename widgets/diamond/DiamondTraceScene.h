#pragma once

#include "widgets/diamond/TileGrid.h"
#include "widgets/trace/TraceScene.h"

#include <QCoreApplication>

namespace katascope {

/// Someone's rows as they fill the ghost, with the gaps of a wrong one measured.
class DiamondTraceScene final : public TraceScene {
  Q_DECLARE_TR_FUNCTIONS(DiamondTraceScene)

public:
  explicit DiamondTraceScene(trace::SharedTrace trace);

  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  QString describe(Step step) const override;
  QString deedAt(Step step) const override;
  QString faultAt(Step step) const override;
  std::optional<Step> stepAt(QPointF point, const PictureArea& area, const Scale& scale,
                             Step shown) const override;

private:
  struct Version {
    Step step;
    QString text;
  };

  /// Null if the row is not there after this step.
  const Version* versionOf(int row, Step step) const;
  /// A row that will change again is not judged.
  bool isWrong(int row, const Version* version) const;
  /// The first that this step makes wrongly, or at the end the first of all.
  std::optional<int> wrongRowAt(Step step) const;
  TileGrid tilesIn(const PictureArea& area, const Scale& scale) const;
  void paintRow(Canvas& canvas, const TileGrid& tiles, int row, const Version& version,
                Moment moment) const;
  void paintGaps(Canvas& canvas, const TileGrid& tiles, int row, const QRectF& band) const;

  trace::SharedTrace trace_;
  QStringList right_;
  std::vector<std::vector<Version>> rows_;
  int columns_ = 1;
};

} // namespace katascope

#pragma once

#include "app/models/KataModel.h"
#include "core/snail/Trace.h"

namespace katascope {

class SnailModel : public KataModel {
  Q_OBJECT

public:
  explicit SnailModel(QObject* parent = nullptr);

  static const KataInfo& declaration();

public slots:
  /// Makes a grid of that size: by the recipe in use, or else by counting.
  void chooseSize(katascope::snail::Size size);
  /// The position is kept.
  void editCell(katascope::snail::Cell cell, const QString& value);
  /// Past the last turn, or before the first, these go to the end or the start.
  void nextTurn();
  void previousTurn();
  /// Ends any motion at once.
  void holdStill();

signals:
  void traceChanged(const katascope::snail::Trace& trace, katascope::snail::Method method,
                    std::shared_ptr<const katascope::Narrator> narrator);
  void sizeChanged(katascope::snail::Size size, bool squareOnly);
  /// The input is as it was.
  void editRefused(const QString& reason);

private:
  void playInto(Step step);

  snail::Trace trace_;
  Background editing_{this};
};

} // namespace katascope

#pragma once

#include "core/kata/Question.h"
#include "widgets/stage/StageView.h"

namespace katascope {

/// A stage on which a click may answer the question of an AskingSlide.
class AskView : public StageView {
  Q_OBJECT

public:
  explicit AskView(QWidget* parent = nullptr);

signals:
  void guessed(const katascope::Guess& guess);

protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

private:
  std::optional<Guess> guessAt(QPointF point) const;
};

} // namespace katascope

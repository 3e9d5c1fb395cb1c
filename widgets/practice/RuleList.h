#pragma once

#include "core/story/Score.h"

#include <QWidget>

namespace katascope {

/// A bar for each of a kata's rules, with the next one to aim for marked.
class RuleList : public QWidget {
  Q_OBJECT

public:
  explicit RuleList(QWidget* parent = nullptr);

  void setScore(story::Score score);
  int heightForWidth(int width) const override;

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  int columnsIn(int width) const;

  story::Score score_;
};

} // namespace katascope

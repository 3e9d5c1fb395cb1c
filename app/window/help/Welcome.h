#pragma once

#include <QWidget>

namespace katascope {

/// What the first start shows: three ways in, and the tour.
class Welcome : public QWidget {
  Q_OBJECT

public:
  explicit Welcome(QWidget* parent = nullptr);

signals:
  void watchChosen();
  void practiceChosen();
  void talkChosen();
  void tourChosen();
};

} // namespace katascope

#pragma once

#include "app/slides/Thumbnails.h"

#include <QListView>

namespace katascope {

/// Every slide of the talk, to jump by. A click or Return picks one.
class Overview : public QListView {
  Q_OBJECT

public:
  explicit Overview(const Talk& talk);

  void markSlide(int index);
  /// Takes a key that went to any of the show's windows. A clicker's keys move by one slide.
  void takeKey(QKeyEvent& event);

signals:
  void picked(int index);

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  TalkModel talk_;
  Thumbnails thumbnails_{talk_};
};

} // namespace katascope

#pragma once

#include "app/background/Background.h"
#include "app/models/Playback.h"
#include "app/models/SlideSpec.h"

#include <QWidget>

class QLabel;

namespace katascope {

class PageStack;
class Preferences;
class StageView;
class TalkDocument;

/// The selected slide as the audience will see it. It lies over the pages and leaves them as they
/// are, until the focus goes anywhere but here or the talk's panel.
class SlidePreview : public QWidget {
  Q_OBJECT

public:
  SlidePreview(TalkDocument& document, PageStack& pages, QWidget& panel,
               const Preferences& preferences);

public slots:
  void appear();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  void showSlide();
  bool takeKey(const QKeyEvent& event);

  TalkDocument& document_;
  PageStack& pages_;
  QLabel* heading_;
  StageView* stage_;
  /// Without its notes.
  std::optional<SlideSpec> shown_;
  Playback playback_{this};
  Background building_{this};
};

} // namespace katascope

#include "app/present/AudienceView.h"

#include "widgets/stage/StageView.h"

#include <QMouseEvent>
#include <QStackedLayout>

namespace katascope {
namespace {

class OverlayWidget : public QWidget {
public:
  OverlayWidget(const SlideOverlay& overlay, QWidget* parent) : QWidget(parent), overlay_(overlay) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    overlay_.paint(painter, rect());
  }

private:
  const SlideOverlay& overlay_;
};

} // namespace

AudienceView::AudienceView(const Theme* theme)
    : ShowWindow(tr("Katascope Audience")), theme_(theme), stages_(new QStackedLayout(&content())),
      stage_(new StageView), overlayWidget_(new OverlayWidget(overlay_, &content())) {
  using namespace std::chrono_literals;
  adopt(stage_);
  stage_->setFocus();
  stage_->setCursor(Qt::BlankCursor);
  idle_.setSingleShot(true);
  idle_.setInterval(1500ms);
  connect(&idle_, &QTimer::timeout, this, [this] {
    stage_->setCursor(Qt::BlankCursor);
    stages_->currentWidget()->setCursor(Qt::BlankCursor);
  });
}

void AudienceView::substitute(StageView* stage) {
  adopt(stage);
  idle_.start();
}

void AudienceView::adopt(StageView* stage) {
  stage->setTheme(theme_);
  stage->setFramed(false);
  stage->setMouseTracking(true);
  stage->installEventFilter(this);
  stages_->setCurrentIndex(stages_->addWidget(stage));
  overlayWidget_->raise();
}

void AudienceView::setOverlay(const SlideOverlay& overlay) {
  overlay_ = overlay;
  overlayWidget_->setVisible(!overlay.isClear());
  overlayWidget_->raise();
  overlayWidget_->update();
  if (!overlay.isClear()) {
    stage_->setCursor(Qt::BlankCursor);
  }
}

bool AudienceView::eventFilter(QObject* watched, QEvent* event) {
  auto* stage = qobject_cast<StageView*>(watched);
  if (!stage) {
    return false; // It is being destroyed.
  }
  if (event->type() == QEvent::Resize) {
    overlayWidget_->resize(stage->size());
    emit stageResized(stage->size());
  } else if (event->type() == QEvent::MouseMove) {
    if (stage->cursor().shape() == Qt::BlankCursor && overlay_.isClear()) {
      stage->unsetCursor();
    }
    idle_.start();
    emit pointedAt(shareOf(dynamic_cast<QMouseEvent&>(*event).position(), stage->rect()));
  } else if (event->type() == QEvent::MouseButtonRelease && stage == stage_ && isFullScreen() &&
             dynamic_cast<QMouseEvent&>(*event).button() == Qt::LeftButton) {
    emit clicked();
  }
  return false;
}

} // namespace katascope

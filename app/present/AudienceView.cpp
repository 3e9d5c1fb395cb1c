#include "app/present/AudienceView.h"

#include "widgets/stage/StageView.h"

#include <QMouseEvent>
#include <QStackedLayout>

namespace katascope {
namespace {

class VeilOverlay : public QWidget {
public:
  VeilOverlay(const Veil& veil, QWidget* parent) : QWidget(parent), veil_(veil) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    veil_.paint(painter, rect());
  }

private:
  const Veil& veil_;
};

} // namespace

AudienceView::AudienceView(const Theme* theme)
    : ShowWindow(tr("Katascope Audience")), theme_(theme), stages_(new QStackedLayout(&content())),
      stage_(new StageView), overlay_(new VeilOverlay(veil_, &content())) {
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
  overlay_->raise();
}

void AudienceView::setVeil(const Veil& veil) {
  veil_ = veil;
  overlay_->setVisible(!veil.isClear());
  overlay_->raise();
  overlay_->update();
  if (!veil.isClear()) {
    stage_->setCursor(Qt::BlankCursor);
  }
}

bool AudienceView::eventFilter(QObject* watched, QEvent* event) {
  auto* stage = qobject_cast<StageView*>(watched);
  if (!stage) {
    return false; // It is being destroyed.
  }
  if (event->type() == QEvent::Resize) {
    overlay_->resize(stage->size());
    emit stageResized(stage->size());
  } else if (event->type() == QEvent::MouseMove) {
    if (stage->cursor().shape() == Qt::BlankCursor && veil_.isClear()) {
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

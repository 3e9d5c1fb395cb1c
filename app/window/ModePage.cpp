#include "app/window/ModePage.h"

#include "app/files/Files.h"
#include "app/models/PlaybackClock.h"
#include "app/window/Transport.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TransportBar.h"
#include "widgets/stage/StageView.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedLayout>

namespace katascope {

namespace {

/// It follows the focus by itself, and leaves the arrow and page keys to the stage.
class SideScroller : public QScrollArea {
protected:
  void keyPressEvent(QKeyEvent* event) override { event->ignore(); }
};

} // namespace

ModePage::ModePage(Preferences& preferences, QWidget* parent)
    : QWidget(parent), preferences_(preferences), faces_(new QStackedLayout(this)),
      side_(new QVBoxLayout), main_(new QVBoxLayout) {
  auto* scroller = new SideScroller;
  sideFrame_ = scroller;
  scroller->setWidget(new QWidget);
  scroller->setWidgetResizable(true);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setMinimumWidth(200);
  scroller->widget()->setLayout(side_);
  side_->setContentsMargins(0, 4, 4, 0);
  side_->setSpacing(4);

  auto* centre = new QWidget;
  centre->setLayout(main_);
  main_->setContentsMargins({});
  main_->setSpacing(8);

  auto* splitter = new QSplitter;
  splitter->addWidget(scroller);
  splitter->addWidget(centre);
  splitter->setHandleWidth(8);
  splitter->setCollapsible(1, false);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({236, 700});
  faces_->addWidget(splitter);
}

void ModePage::takeFocus(Qt::FocusReason reason) const {
  (isAsking() ? askPanel_ : mainControl_)->setFocus(reason);
}

bool ModePage::isAsking() const {
  return faces_->currentIndex() > 0;
}

void ModePage::setAsking(bool asking) {
  const auto source = asking ? askSource() : AskPanel::Source();
  if (!source) {
    emit noticed(wordsOf(source.error()));
    return;
  }
  if (asking && askPanel_ == nullptr) {
    faces_->addWidget(askPanel_ = new AskPanel);
    connect(askPanel_, &AskPanel::leaveRequested, this, [this] { setAsking(false); });
    connect(askPanel_, &AskPanel::freshRequested, this, &ModePage::askAfresh);
  }
  if (asking) {
    playback_->seek(playback_->step());
    askPanel_->quiz().playback().setReducedMotion(preferences_.reducedMotion());
    askPanel_->start(*source);
  } else if (isAsking()) {
    playback_->seek(askPanel_->end().value_or(playback_->step()));
  } else {
    return;
  }
  faces_->setCurrentIndex(asking ? 1 : 0);
  takeFocus(Qt::OtherFocusReason);
  emit askingChanged();
}

QPushButton* ModePage::backButton() const {
  QPushButton* button = pushButton(tr("‹ Back"));
  button->setToolTip(tr("Back (Esc)"));
  connect(button, &QPushButton::clicked, this, &ModePage::leaveRequested);
  return button;
}

void ModePage::setSideColumnShown(bool shown) {
  sideFrame_->setHidden(!shown);
}

TransportBar* ModePage::setStage(StageView* stage, Playback& playback, QWidget* tray,
                                 int askPlace) {
  stage_ = stage;
  playback_ = &playback;
  auto* bar = new TransportBar;
  main_->addWidget(stage, 1);
  if (tray) {
    main_->addWidget(tray);
  }
  QAction* ask =
      stage->addAction(tr("Ask &Me"), Qt::Key_F3, this, [this] { setAsking(!isAsking()); });
  QPushButton* askButton = pushButton(tr("Ask me"));
  askButton->setToolTip(tr("Predict each answer before it is shown (F3)"));
  connect(askButton, &QPushButton::clicked, ask, &QAction::trigger);
  side_->insertWidget(askPlace, askButton);
  main_->addWidget(bar);
  setMainControl(stage);

  connectTransport(*bar, playback);
  playback.setReducedMotion(preferences_.reducedMotion());
  connect(&preferences_, &Preferences::reducedMotionChanged, &playback,
          &Playback::setReducedMotion);
  driveInRealTime(playback);
  return bar;
}

void ModePage::hideEvent(QHideEvent* /*event*/) {
  if (playback_) {
    playback_->seek(playback_->step());
  }
}

EmptyPage::EmptyPage(const QString& words, Preferences& preferences) : ModePage(preferences) {
  mainColumn().addWidget(plainLabel(words, Role::Note), 0, Qt::AlignCenter);
}

} // namespace katascope

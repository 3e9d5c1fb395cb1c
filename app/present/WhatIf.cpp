#include "app/present/WhatIf.h"

#include "app/input/InputPanel.h"
#include "app/models/PlaybackClock.h"
#include "app/models/story/StoryLibrary.h"
#include "app/slides/BuiltSlide.h"
#include "app/slides/Stories.h"
#include "app/slides/Talks.h"
#include "widgets/controls/Roles.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace katascope {
namespace {

KataSpec startingInput(const Talk& talk, int index) {
  const auto* story = std::get_if<StorySpec>(&talk.slides.at(index).spec.content);
  const Kata* own = story ? kataOf(*storyOf(*story).value()) : nullptr;
  for (int distance = 0; distance < talk.slideCount(); ++distance) {
    for (const int near : {index - distance, index + distance}) {
      const auto* kata = near >= 0 && near < talk.slideCount()
                             ? std::get_if<KataSpec>(&talk.slides[near].spec.content)
                             : nullptr;
      if (kata && (!own || own->info.id == kata->kata)) {
        return {kata->kata, kata->input, kata->panes};
      }
    }
  }
  const KataInfo& info = (own ? *own : allKatas().front()).info;
  return {info.id, info.inputOf(info.examples.front())};
}

} // namespace

WhatIf::WhatIf(const Talk& talk, ShowPosition place, bool reducedMotion)
    : spec_(startingInput(talk, place.slide)),
      parts_(assembleKata(*findKata(spec_.kata).value(), this)),
      panel_(new InputPanel(*parts_.model, parts_.tools)), reducedMotion_(reducedMotion) {
  if (std::holds_alternative<KataSpec>(talk.slides[place.slide].spec.content)) {
    openingStep_ = place.step;
  }
  if (parts_.tray) {
    parts_.tray->hide();
  }
  setFixedWidth(280);
  setWidgetResizable(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setFocusPolicy(Qt::NoFocus);
  setWidget(new QWidget);
  QLabel* heading = plainLabel(tr("What if?"));
  heading->setFont(fontOf(Face::Sans, 24, true));
  QPushButton* leave = pushButton(tr("Back to the talk"), Role::Primary);
  leave->setAutoDefault(true);
  auto* column = new QVBoxLayout(widget());
  column->setContentsMargins(16, 14, 12, 16);
  column->addWidget(heading);
  column->addWidget(panel_);
  column->addStretch();
  column->addWidget(
      plainLabel(tr("PgDown and PgUp step. Ctrl+Return plays. Esc returns to the talk as it was."),
                 Role::Note));
  column->addWidget(leave);

  connect(leave, &QPushButton::clicked, this, &WhatIf::finished);
  connect(parts_.model, &KataModel::solved, this, &WhatIf::showSolvedInput);
  connect(&playback(), &Playback::moved, this, &WhatIf::changed);
  stage().setPanes(spec_.panes);
  playback().setReducedMotion(reducedMotion);
  driveInRealTime(playback());
  parts_.model->reset(spec_.input);
}

// The stage has been lent to the audience's window, which is now its parent.
WhatIf::~WhatIf() {
  delete parts_.widget;
}

void WhatIf::edit() {
  panel_->edit();
}

void WhatIf::openFile(const QString& path) {
  if (!isTalkFile(path) && !isStoryFile(path)) {
    parts_.model->loadFile(path);
  }
}

void WhatIf::showSolvedInput(const SolvedInputPtr& solvedInput, bool fresh) {
  spec_.input = parts_.model->lastGoodInput();
  mirror_ = buildKataSlide(spec_, solvedInput).slide;
  if (const auto step = std::exchange(openingStep_, std::nullopt)) {
    playback().seek(*step);
  } else if (fresh) {
    reducedMotion_ ? playback().last() : playback().play();
  }
  emit changed();
}

void WhatIf::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Undo)) {
    parts_.model->undo();
  } else if (event->matches(QKeySequence::Redo)) {
    parts_.model->redo();
  }
}

} // namespace katascope

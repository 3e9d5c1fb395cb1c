#include "app/present/whatif/WhatIf.h"

#include "app/models/PlaybackClock.h"
#include "app/present/whatif/KataWhatIf.h"
#include "app/present/whatif/StoryWhatIf.h"
#include "widgets/controls/Roles.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace katascope {

std::unique_ptr<WhatIf> WhatIf::from(const Talk& talk, ShowPosition place, bool reducedMotion) {
  if (const auto* story = std::get_if<StorySpec>(&talk.slides.at(place.slide).spec.content)) {
    return std::make_unique<StoryWhatIf>(*story, place.step, talk.slides.at(place.slide).spec.asks,
                                         reducedMotion);
  }
  return std::make_unique<KataWhatIf>(talk, place, reducedMotion);
}

// The stage has been lent to the audience's window, which is now its parent.
WhatIf::~WhatIf() {
  delete stage_;
}

void WhatIf::furnish(QWidget* panel, StageView* stage, Playback& playback, bool reducedMotion) {
  stage_ = stage;
  playback_ = &playback;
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
  column->addWidget(panel);
  column->addStretch();
  column->addWidget(
      plainLabel(tr("PgDown and PgUp step. Ctrl+Return plays. Esc returns to the talk as it was."),
                 Role::Note));
  column->addWidget(leave);

  connect(leave, &QPushButton::clicked, this, &WhatIf::finished);
  connect(&playback, &Playback::moved, this, &WhatIf::changed);
  connect(stage, &StageView::slideChanged, this, &WhatIf::changed);
  playback.setReducedMotion(reducedMotion);
  driveInRealTime(playback);
}

} // namespace katascope

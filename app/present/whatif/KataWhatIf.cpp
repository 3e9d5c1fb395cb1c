#include "app/present/whatif/KataWhatIf.h"

#include "app/input/InputPanel.h"
#include "app/slides/Talks.h"
#include "app/stories/StoryLibrary.h"

#include <QKeyEvent>

namespace katascope {
namespace {

KataSpec startingInput(const Talk& talk, int index) {
  for (int distance = 0; distance < talk.slideCount(); ++distance) {
    for (const int near : {index - distance, index + distance}) {
      if (const auto* kata = near >= 0 && near < talk.slideCount()
                                 ? std::get_if<KataSpec>(&talk.slides[near].spec.content)
                                 : nullptr) {
        return *kata;
      }
    }
  }
  const KataInfo& info = allKatas().front().info;
  return {info.id, info.inputOf(info.examples.front())};
}

} // namespace

KataWhatIf::KataWhatIf(const Talk& talk, ShowPosition place, bool reducedMotion) {
  const KataSpec spec = startingInput(talk, place.slide);
  const KataParts parts = assembleKata(*findKata(spec.kata).value(), this);
  model_ = parts.model;
  panel_ = new InputPanel(*model_, parts.tools);
  if (parts.tray) {
    parts.tray->hide();
  }
  parts.widget->setPanes(spec.panes);
  furnish(panel_, parts.widget, model_->playback(), reducedMotion);

  if (std::holds_alternative<KataSpec>(talk.slides[place.slide].spec.content)) {
    openingStep_ = place.step;
  }
  connect(model_, &KataModel::solved, this,
          [this, reducedMotion](const SolvedInputPtr&, bool fresh) {
            if (const auto step = std::exchange(openingStep_, std::nullopt)) {
              playback().seek(*step);
            } else if (fresh) {
              reducedMotion ? playback().last() : playback().play();
            }
          });
  model_->reset(spec.input);
}

void KataWhatIf::edit() {
  panel_->edit();
}

void KataWhatIf::openFile(const QString& path) {
  if (!isTalkFile(path) && !isStoryFile(path)) {
    model_->loadFile(path);
  }
}

void KataWhatIf::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Undo)) {
    model_->undo();
  } else if (event->matches(QKeySequence::Redo)) {
    model_->redo();
  }
}

} // namespace katascope

#include "widgets/check/RunStrip.h"

#include "widgets/check/CaseMark.h"
#include "widgets/stage/WindowStyle.h"

namespace katascope {

RunStrip::RunStrip(QWidget* parent) : QWidget(parent) {
  setFixedHeight(caseMarkSize);
  setAccessibleDescription(tr("No runs yet"));
}

void RunStrip::addRun(bool passed) {
  runs_.push_back(passed);
  const QString words =
      tr("%1 of %2 passed").arg(std::ranges::count(runs_, true)).arg(runs_.size());
  setToolTip(words);
  setAccessibleDescription(words);
  update();
}

void RunStrip::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  Canvas canvas(painter, windowTheme(), Scale(size()));
  const int places = std::max(1, (width() + caseMarkPitch - caseMarkSize) / caseMarkPitch);
  const std::size_t first = runs_.size() - std::min<std::size_t>(runs_.size(), places);
  for (int place = 0; place < places; ++place) {
    const std::size_t run = first + place;
    paintCaseMark(canvas, QRectF(place * caseMarkPitch, 0, caseMarkSize, caseMarkSize),
                  run < runs_.size() ? std::optional<bool>(runs_[run]) : std::nullopt);
  }
}

} // namespace katascope

#include "widgets/stage/TimerFace.h"

#include "widgets/stage/Rects.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct TimerWords {
  Q_DECLARE_TR_FUNCTIONS(TimerFace)

public:
  static QString remarkOn(const TimerState& state) {
    if (state.left() == 0 || state.isPaused) {
      return state.left() == 0 ? tr("Time is up") : tr("Paused");
    }
    if (state.callsSwap()) {
      return tr("Swap now");
    }
    if (const auto seconds = state.untilSwap()) {
      return tr("Turn %1: swap in %2")
          .arg(state.turnNumber())
          .arg(QString::fromStdString(clockText(*seconds)));
    }
    return state.timer.turn ? tr("The last turn") : QString();
  }
};

} // namespace

void paintTimer(Canvas& canvas, const QRectF& box, const TimerState& state) {
  const Theme& theme = canvas.theme();
  const bool calls = state.left() == 0 || state.callsSwap();
  canvas.box(box, calls ? theme.now : theme.panel, canvas.px(14));
  const TextStyle figures{.colour = calls ? theme.onNow : theme.text,
                          .size = std::min(box.height() * 0.72, canvas.font(170)),
                          .face = Face::Mono,
                          .bold = true};
  const QString remark = TimerWords::remarkOn(state);
  const bool isFlat = box.height() < canvas.px(120);
  QRectF time = box.adjusted(canvas.px(14), 0, -canvas.px(14), 0);
  QRectF words;
  if (!remark.isEmpty() && isFlat) {
    words = time.adjusted(0, 0, -time.width() * 0.36, 0);
    time.setLeft(words.right());
  } else if (!remark.isEmpty()) {
    words = takeBottom(time, box.height() * 0.3).translated(0, -box.height() * 0.04);
  }
  canvas.text(time, QString::fromStdString(clockText(state.left())), figures);
  canvas.text(words, remark,
              {.colour = calls ? theme.onNow : theme.nowText,
               .size = canvas.font(isFlat ? 30 : 52),
               .bold = true});
  canvas.logTimer(box);
}

QString wordsOf(const TimerState& state) {
  const bool hasNews = state.left() == 0 || state.isPaused || state.callsSwap();
  return TimerWords::tr("Minutes left on the timer: %1.").arg((state.left() + 59) / 60) +
         (hasNews ? u' ' + TimerWords::remarkOn(state) + u'.' : QString());
}

} // namespace katascope

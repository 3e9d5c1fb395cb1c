#include "widgets/dojo/BoardRows.h"

#include "core/kata/Timer.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/PhaseMark.h"
#include "widgets/story/ScorePanel.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

struct RowLayout {
  QRectF panel;
  QRectF name;
  QRectF score;
  /// The lights stand on its middle line.
  QRectF track;
  QRectF labels;
  double side = 0;

  RowLayout(const BoardRows& board, int row, const Scale& scale) {
    const QRectF rows = board.area.adjusted(0, scale.font(28) * 1.4, 0, 0);
    const int count = std::clamp(board.dojo.rowCount(), 1, BoardView::mostRows);
    const double pitch = std::min(rows.height() / count, scale.px(200));
    panel = {rows.left(), rows.top() + (row - board.view.top) * pitch, rows.width(), pitch * 0.94};
    QRectF rest = panel.adjusted(scale.px(20), 0, -scale.px(20), 0);
    if (scale.isUpright()) {
      name = score = takeTop(rest, rest.height() * 0.36);
      name.setWidth(rest.width() * 0.6);
      rest.adjust(scale.px(16), 0, -scale.px(16), 0);
    } else {
      name = rest.adjusted(0, 0, scale.px(250) - rest.width(), 0);
      score = rest.adjusted(rest.width() - scale.px(250), 0, 0, 0);
      rest.adjust(scale.px(285), 0, -scale.px(285), 0);
    }
    side = std::min(scale.px(34), rest.height() * 0.36);
    const double line = std::min(scale.smallestFont() * 1.25, rest.height() * 0.46);
    rest = centredAt(rest.center(), {rest.width(), std::min(rest.height(), side * 1.9 + line)});
    labels = takeBottom(rest, line);
    track = rest;
  }

  /// Lights that come together are moved apart a little, as far as there is room.
  std::vector<double> lightsOf(const Dojo& dojo, int row) const {
    const int count = dojo.at(row).story->chapterCount();
    const double gap = std::min(side * 0.85, track.width() / count / 3);
    std::vector<double> lights;
    for (Step step; step.index < count; step = step.next()) {
      lights.push_back(std::max(track.left() + track.width() * dojo.shareOf({row, step}),
                                lights.empty() ? 0 : lights.back() + gap));
    }
    for (int index = count - 1; index >= 0; --index) {
      lights[index] =
          std::min(lights[index], index + 1 < count ? lights[index + 1] - gap : track.right());
    }
    return lights;
  }
};

class RowPainter {
  Q_DECLARE_TR_FUNCTIONS(BoardRows)

public:
  RowPainter(Canvas& canvas, const BoardRows& board, int row)
      : canvas_(canvas), theme_(canvas.theme()), board_(board), index_(row),
        row_(board.dojo.at(row)), layout_(board, row, canvas.scale()),
        lights_(layout_.lightsOf(board.dojo, row)) {}

  void paint() {
    canvas_.box(layout_.panel, theme_.panel, canvas_.px(14));
    const bool isByChapter = board_.dojo.isTimed() && row_.rhythm.times.empty();
    paintPair(layout_.name, oneLine(row_.who),
              isByChapter ? tr("by chapter") : oneLine(row_.story->language), theme_.text, atLeft);
    if (const auto score = row_.score()) {
      paintPair(layout_.score, textOf(*score), oneLine(row_.story->scoreUnit),
                score->isWhole() ? theme_.good : theme_.text, atRight);
    }
    paintLights();
    paintMoments();
    for (const auto& [place, colour] :
         {std::pair{board_.view.pinned, theme_.muted}, {board_.view.selected, theme_.text}}) {
      if (place && place->row == index_) {
        canvas_.outline(markAt(place->chapter, 1.9), colour, layout_.side * 0.3, canvas_.px(4));
        canvas_.outline(layout_.panel, colour, canvas_.px(14), canvas_.px(3));
      }
    }
  }

private:
  QRectF markAt(Step step, double scale) const {
    return centredAt({lights_.at(step.index), layout_.track.center().y()},
                     QSizeF(layout_.side, layout_.side) * scale);
  }

  /// The second line is dropped where a row is low.
  void paintPair(const QRectF& area, const QString& first, const QString& second,
                 const QColor& colour, Qt::Alignment align) {
    TextStyle style{.colour = colour,
                    .size = canvas_.font(34),
                    .bold = true,
                    .align = align,
                    .overflow = Overflow::Elide};
    if (second.isEmpty() || area.height() < style.size * 2.4) {
      canvas_.text(area, first, style);
      return;
    }
    const QRectF both = centredAt(area.center(), {area.width(), style.size * 2.4});
    canvas_.text(rowOf(both, 0, 2, 0), first, style);
    canvas_.text(rowOf(both, 1, 2, 0), second,
                 {.colour = theme_.muted,
                  .size = canvas_.font(28),
                  .align = align,
                  .overflow = Overflow::Elide});
  }

  void paintLights() {
    const std::vector<Chapter>& chapters = row_.story->chapters;
    const double thickness = layout_.side * 0.28;
    for (std::size_t first = 0, end = 1; end < chapters.size(); ++end) {
      if (end + 1 == chapters.size() || chapters[end].phase != chapters[first].phase) {
        canvas_.box({lights_[first], layout_.track.center().y() - thickness / 2,
                     lights_[end] - lights_[first], thickness},
                    mix(theme_.panel, colourOf(chapters[first].phase, theme_), 0.5), 0);
        first = end;
      }
    }
    const double scale = std::clamp(
        layout_.track.width() / static_cast<double>(chapters.size()) / layout_.side, 0.5, 1.0);
    double drawn = -layout_.side;
    for (Step step; step <= row_.story->lastChapter(); step = step.next()) {
      // One that would hide its neighbour is left to the line.
      if (lights_[step.index] - drawn >= layout_.side * scale * 0.55 ||
          step == row_.story->lastChapter()) {
        paintPhaseMark(canvas_, markAt(step, scale), chapters[step.index].phase);
        drawn = lights_[step.index];
      }
    }
  }

  /// Those that stand out are ringed, and the weightiest get their words first.
  void paintMoments() {
    std::vector<Highlight> moments = row_.highlights;
    std::erase_if(moments, std::not_fn(&Highlight::standsOut));
    std::ranges::stable_sort(moments, std::greater(), &Highlight::weight);
    std::vector<QRectF> taken;
    for (const Highlight& moment : moments) {
      const bool isRed = moment.kind == Highlight::Kind::LongRed;
      const TextStyle style{.colour = isRed ? theme_.bad : theme_.nowText,
                            .size = canvas_.scale().smallestFont()};
      double middle = lights_.at(moment.chapter.index);
      if (isRed) {
        const auto end = std::min<std::size_t>(row_.rhythm.longestRed.value().last.index + 1,
                                               lights_.size() - 1);
        const double y = layout_.track.center().y() + layout_.side * 0.7;
        canvas_.polyline({{middle, y}, {lights_[end], y}}, theme_.bad, canvas_.px(3));
        middle = (middle + lights_[end]) / 2;
      } else {
        canvas_.outline(markAt(moment.chapter, 1.55), theme_.nowText, layout_.side, canvas_.px(3));
      }
      const QString words = QString::fromStdString(moment.label);
      const double width = canvas_.textWidth(words, style) + style.size * 0.8;
      const double margin = canvas_.px(30);
      for (const double share : {0.5, 0.92, 0.08}) {
        const double left =
            std::max(layout_.labels.left() - margin,
                     std::min(middle - width * share, layout_.labels.right() + margin - width));
        const QRectF place(left, layout_.labels.top(), width, layout_.labels.height());
        if (std::ranges::none_of(taken,
                                 [&](const QRectF& other) { return other.intersects(place); })) {
          canvas_.text(taken.emplace_back(place), words, style);
          if (!isRed) {
            canvas_.polyline({{middle, markAt(moment.chapter, 1.55).bottom()},
                              {middle, place.top() + canvas_.px(4)}},
                             style.colour, canvas_.px(3));
          }
          break;
        }
      }
    }
  }

  Canvas& canvas_;
  const Theme& theme_;
  const BoardRows& board_;
  int index_;
  const DojoRow& row_;
  RowLayout layout_;
  std::vector<double> lights_;
};

using Ticks = std::vector<std::pair<double, QString>>;

/// In the stretches between pauses, so that a pause of days costs nothing.
Ticks minutesOf(const Clock& clock, double most) {
  const auto strides = {10, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 21600, 86400};
  const auto* fitting = std::ranges::find_if(
      strides, [&](int every) { return clock.secondsAtWork() / every <= most; });
  const int stride = fitting == strides.end() ? std::max(strides) : *fitting;
  Ticks ticks;
  const auto add = [&](double seconds) {
    const auto whole = std::llround(seconds);
    const QString length = QString::fromStdString(durationText(seconds))
                               .replace(QStringLiteral("minutes"), QStringLiteral("min"));
    const QString minutes = QCoreApplication::translate("BoardRows", "%1 min").arg(whole / 60);
    const QString early =
        stride < 60 ? QString::fromStdString(clockText(static_cast<int>(whole % 36000))) : minutes;
    ticks.emplace_back(clock.shareAt(seconds), whole < 36000 ? early : length);
  };
  double from = 0;
  std::vector<Clock::Pause> stops = clock.pauses();
  stops.push_back({clock.end(), clock.end()});
  for (const Clock::Pause& stop : stops) {
    for (auto tick = std::llround(std::ceil(from / stride));
         static_cast<double>(tick * stride) <= stop.from; ++tick) {
      add(static_cast<double>(tick * stride));
    }
    from = stop.to;
  }
  return ticks;
}

Ticks chaptersOf(const Dojo& dojo, double most) {
  Ticks ticks;
  const int stride = 1 + static_cast<int>(dojo.mostChapters() / most);
  for (int index = 0; index < dojo.mostChapters(); index += stride) {
    ticks.emplace_back(index / std::max(1.0, dojo.mostChapters() - 1.0),
                       index == 0 ? QCoreApplication::translate("BoardRows", "Ch. 1")
                                  : QString::number(index + 1));
  }
  return ticks;
}

} // namespace

void paintAxis(Canvas& canvas, const QRectF& band, const Dojo& dojo) {
  const TextStyle style{.colour = canvas.theme().muted, .size = canvas.font(28)};
  const double most = std::max(2.0, band.width() / (style.size * 6));
  Ticks ticks = dojo.isTimed() ? minutesOf(dojo.clock(), most) : chaptersOf(dojo, most * 2);
  for (const Clock::Pause& pause : dojo.clock().pauses()) {
    // It says more than the minutes that would crowd it out.
    const double share = dojo.clock().shareAt((pause.from + pause.to) / 2);
    std::erase_if(ticks, [&](const auto& tick) {
      return std::abs(tick.first - share) * band.width() < style.size * 3.6;
    });
    ticks.emplace_back(share, QCoreApplication::translate("BoardRows", "pause"));
  }
  std::ranges::sort(ticks);
  double right = -band.width();
  QString last;
  for (const auto& [share, words] : ticks) {
    QRectF place = centredAt({band.left() + share * band.width(), band.center().y()},
                             {canvas.textWidth(words, style) + 2, band.height()});
    place.moveLeft(std::clamp(place.left(), band.left() - style.size,
                              std::max(band.left(), band.right() + style.size - place.width())));
    if (place.left() > right && (words != last || words.front().isLetter())) {
      right = canvas.text(place, last = words, style).right() + style.size * 0.4;
    }
  }
}

std::optional<DojoPlace> BoardRows::placeAt(QPointF point, const Scale& scale) const {
  for (int row = view.top; row < view.top + view.countIn(dojo); ++row) {
    if (const RowLayout layout(*this, row, scale); layout.panel.contains(point)) {
      const std::vector<double> lights = layout.lightsOf(dojo, row);
      const auto nearest =
          std::ranges::min_element(lights, {}, [&](double x) { return std::abs(x - point.x()); });
      return DojoPlace{row, Step(static_cast<int>(nearest - lights.begin()))};
    }
  }
  return std::nullopt;
}

QPointF BoardRows::pointOf(DojoPlace place, const Scale& scale) const {
  const RowLayout layout(*this, place.row, scale);
  return {layout.lightsOf(dojo, place.row).at(place.chapter.index), layout.track.center().y()};
}

void BoardRows::paint(Canvas& canvas) const {
  const QRectF track = RowLayout(*this, view.top, canvas.scale()).track;
  paintAxis(canvas, {track.left(), area.top(), track.width(), canvas.font(28) * 1.3}, dojo);
  for (int row = view.top; row < view.top + view.countIn(dojo); ++row) {
    RowPainter(canvas, *this, row).paint();
  }
}

} // namespace katascope::story

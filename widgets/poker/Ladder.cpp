#include "widgets/poker/Ladder.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

#include <QCoreApplication>

namespace katascope {
namespace {

using namespace poker;

constexpr double ladderLine = 1.12;

int rowsFor(const Scale& scale) {
  return scale.isUpright() ? 3 : 1;
}

bool hasRoomForMarks(double ladderWidth, const Scale& scale) {
  return ladderWidth * rowsFor(scale) / categoryCount > scale.smallestFont() * 5.8;
}

QString titleOf(Category category) {
  return QString::fromStdString(capitalised(nameOf(category)));
}

class LadderPainter {
  Q_DECLARE_TR_FUNCTIONS(Ladder)

public:
  LadderPainter(Canvas& canvas, const LadderLayout& layout, const Trace& trace,
                const Census& census, Moment moment)
      : canvas_(canvas), theme_(canvas.theme()), layout_(layout), trace_(trace), census_(census),
        moment_(moment), size_(canvas.scale().smallestFont()),
        roomy_(hasRoomForMarks(layout.rungs.width(), canvas.scale())),
        hasShares_(roomy_ &&
                   layout.rungs.height() / layout.rows > canvas.font(28) * 3 * ladderLine) {}

  void paint() {
    const bool isInLine = layout_.rows == 1;
    canvas_.text(layout_.legend, isInLine ? tr("Strongest") : tr("Strongest first"),
                 {.colour = theme_.muted, .size = size_, .align = atLeft});
    if (isInLine) {
      canvas_.text(layout_.legend, tr("Weakest"),
                   {.colour = theme_.muted, .size = size_, .align = atRight});
    }
    canvas_.crossFade(remarkAt(moment_.step.previous()), remarkAt(moment_.step), moment_.fraction,
                      [&](const QString& remark) {
                        canvas_.text(layout_.legend, remark,
                                     {.colour = theme_.muted,
                                      .size = size_,
                                      .align = isInLine ? Qt::AlignCenter : atRight});
                      });
    for (const Category category : allCategories) {
      paintRung(category);
    }
  }

private:
  struct RungLook {
    QColor fill;
    QColor ink;
    /// Around the rung that is being tried in vain.
    QColor ring;
  };

  QString remarkAt(Step step) const {
    if (hasShares_) {
      return tr("Share of %1-card hands").arg(static_cast<int>(census_.size));
    }
    if (std::holds_alternative<Opening>(trace_.at(step)) || trace_.contest().left().empty()) {
      return {};
    }
    const auto* rung = std::get_if<Rung>(&trace_.at(step));
    return shareWords(census_, rung ? rung->category : trace_.contest().category());
  }

  /// Null if the trace has not come to it by this step.
  const Rung* tried(Category category, Step step) const {
    const auto own = trace_.stepOf(category);
    return own && *own <= step ? &std::get<Rung>(trace_.at(*own)) : nullptr;
  }

  RungLook lookAt(Category category, Step step) const {
    const QColor none = faded(theme_.now, 0);
    const Rung* rung = tried(category, step);
    if (!rung) {
      return {theme_.panel, theme_.text, none};
    }
    const bool current = step == trace_.stepOf(category);
    if (rung->fitting.empty()) {
      return {theme_.panel, current ? theme_.text : theme_.muted, current ? theme_.now : none};
    }
    const bool leads =
        !std::holds_alternative<Rung>(trace_.at(step)) && category == trace_.contest().category();
    return current || leads ? RungLook{theme_.now, theme_.onNow, none}
                            : RungLook{theme_.done, theme_.onDone, none};
  }

  void paintRung(Category category) {
    const double amount = during(moment_.fraction, 0, 0.16);
    const RungLook from = lookAt(category, moment_.step.previous());
    const RungLook to = lookAt(category, moment_.step);
    const QColor ink = mix(from.ink, to.ink, amount);
    QRectF box = layout_.rungOf(category);
    canvas_.box(box, mix(from.fill, to.fill, amount), canvas_.px(12));
    if (const QColor ring = mix(from.ring, to.ring, amount); ring.alpha() > 0) {
      canvas_.outline(box, ring, canvas_.px(12), canvas_.px(3));
    }

    const QPointF at = roomy_ ? QPointF(box.left() + size_ * 0.8, box.center().y())
                              : takeBottom(box, size_ * ladderLine).center();
    const QRectF mark = centredAt(at, QSizeF(size_, size_) * 0.8);
    if (const Rung* rung = tried(category, moment_.step)) {
      const double shown =
          moment_.step == trace_.stepOf(category) ? during(moment_.fraction, 0.3, 0.5) : 1;
      canvas_.withOpacity(shown, [&] {
        rung->fitting.empty() ? canvas_.cross(mark, theme_.bad) : canvas_.tick(mark, ink);
      });
    }
    box.setLeft(box.left() + (roomy_ ? size_ * 0.9 : 0));
    paintWords(box, category, ink);
  }

  void paintWords(const QRectF& box, Category category, const QColor& ink) {
    // "Three of a kind" breaks in the middle, and the others at their one space.
    QStringList lines = titleOf(category).split(u' ');
    if (const qsizetype half = lines.size() / 2; half > 0) {
      lines = {lines.first(half).join(u' '), lines.sliced(half).join(u' ')};
    }
    const double pitch = size_ * ladderLine;
    QRectF rest = centredAt(box.center(), {box.width(), pitch * (hasShares_ ? 3 : 2)});
    if (hasShares_) {
      canvas_.text(takeBottom(rest, pitch),
                   QString::fromStdString(percentOf(census_.shareOf(category))),
                   {.colour = faded(ink, 0.75), .size = size_});
    }
    rest.setTop(rest.top() + (lines.size() == 1 ? pitch / 2 : 0));
    for (const QString& line : std::as_const(lines)) {
      canvas_.text(takeTop(rest, pitch), line, {.colour = ink, .size = size_});
    }
  }

  Canvas& canvas_;
  const Theme& theme_;
  const LadderLayout& layout_;
  const Trace& trace_;
  const Census& census_;
  Moment moment_;
  double size_;
  bool roomy_;
  bool hasShares_;
};

} // namespace

LadderLayout::LadderLayout(const QRectF& area, const Scale& scale)
    : rungs(area), rows(rowsFor(scale)) {
  legend = takeTop(rungs, scale.font(28) * 1.35);
}

double LadderLayout::heightFor(const Scale& scale, QSizeF body) {
  const bool isTall = body.height() > scale.px(1000) && !scale.isUpright();
  const int lines = isTall || !hasRoomForMarks(body.width(), scale) ? 3 : 2;
  return scale.font(28) * 1.35 +
         rowsFor(scale) * (scale.font(28) * lines * ladderLine + scale.px(14));
}

QRectF LadderLayout::rungOf(Category category) const {
  const int place = categoryCount - 1 - indexOf(category);
  const int across = categoryCount / rows;
  const double gap = rungs.width() * 0.005;
  return columnOf(rowOf(rungs, place / across, rows, gap), place % across, across, gap);
}

void paintLadder(Canvas& canvas, const LadderLayout& layout, const Trace& trace,
                 const Census& census, Moment moment) {
  LadderPainter(canvas, layout, trace, census, moment).paint();
}

QString shareWords(const Census& census, Category category) {
  return LadderPainter::tr("%1: %2 of %3-card hands")
      .arg(titleOf(category), QString::fromStdString(percentOf(census.shareOf(category))),
           QString::number(static_cast<int>(census.size)));
}

} // namespace katascope

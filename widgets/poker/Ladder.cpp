#include "widgets/poker/Ladder.h"

#include "core/poker/Wording.h"
#include "widgets/stage/Motion.h"

#include <QCoreApplication>

namespace katascope {
namespace {

using namespace poker;

struct RungLook {
  QColor fill;
  QColor ink;
  /// Around the rung that is being tried in vain.
  QColor ring;
};

struct RungParts {
  /// Each line's box and words.
  std::vector<std::pair<QRectF, QString>> name{};
  QRectF share;
  QRectF mark;
};

class LadderPainter {
  Q_DECLARE_TR_FUNCTIONS(Ladder)

public:
  LadderPainter(Canvas& canvas, const LadderLayout& layout, const Trace& trace,
                const std::optional<Census>& census, Moment moment)
      : canvas_(canvas), theme_(canvas.theme()), layout_(layout), trace_(trace), census_(census),
        moment_(moment), size_(layout.textSize) {}

  void paint() {
    if (census_) {
      canvas_.text(layout_.heading,
                   tr("Share of %1-card hands").arg(static_cast<int>(census_->size)),
                   small(theme_.muted, Qt::AlignHCenter));
    }
    for (const Category category : allCategories) {
      paintRung(category);
    }
  }

private:
  TextStyle small(const QColor& colour, Qt::Alignment side) const {
    return {.colour = colour, .size = size_ * 0.82, .align = side | Qt::AlignVCenter};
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
      return {theme_.stage, current ? theme_.text : theme_.muted, current ? theme_.now : none};
    }
    const bool leads =
        !std::holds_alternative<Rung>(trace_.at(step)) && category == trace_.contest().category();
    return current || leads ? RungLook{theme_.now, theme_.onNow, none}
                            : RungLook{theme_.done, theme_.onDone, none};
  }

  /// Who has the category: their names if there is room, else their number.
  void paintHolders(const QRectF& line, const Rung& rung, const QColor& ink) {
    QStringList names;
    for (const int seat : rung.fitting) {
      names << QString::fromStdString(trace_.deal().hands[seat].name);
    }
    const TextStyle style = small(ink, Qt::AlignRight);
    const QString all = names.join(QStringLiteral(", "));
    const QString number = names.size() == 1 ? tr("1 hand") : tr("%1 hands").arg(names.size());
    canvas_.text(line, canvas_.textWidth(all, style) <= line.width() ? all : number, style);
  }

  void paintRung(Category category) {
    const double amount = during(moment_.fraction, 0, 0.5);
    const RungLook from = lookAt(category, moment_.step.previous());
    const RungLook to = lookAt(category, moment_.step);
    const QColor ink = mix(from.ink, to.ink, amount);
    const QRectF box = layout_.rungOf(category);
    canvas_.box(box, mix(from.fill, to.fill, amount), canvas_.px(12));
    if (const QColor ring = mix(from.ring, to.ring, amount); ring.alpha() > 0) {
      canvas_.outline(box, ring, canvas_.px(12), canvas_.px(3));
    }

    const Rung* rung = tried(category, moment_.step);
    const bool fits = rung != nullptr && !rung->fitting.empty();
    const RungParts parts = layout_.isStrip() ? partsInStrip(category) : partsInColumn(category);
    QRectF under = parts.share;
    if (census_) {
      const QString share = QString::fromStdString(percentOf(census_->shareOf(category)));
      const TextStyle style = small(fits ? ink : theme_.muted, Qt::AlignLeft);
      under.setLeft(canvas_.text(under, share, style).right() + size_ * 0.4);
    }
    if (fits && trace_.deal().size() > 1 && !layout_.isStrip()) {
      paintHolders(under, *rung, ink);
    }
    const double crossed =
        moment_.step == trace_.stepOf(category) ? during(moment_.fraction, 0.3, 0.9) : 1;
    const Qt::Alignment side = layout_.isStrip() ? Qt::AlignHCenter : Qt::AlignLeft;
    for (const auto& [line, words] : parts.name) {
      const QRectF used = canvas_.text(
          line, words,
          {.colour = ink, .size = size_, .bold = fits, .align = side | Qt::AlignVCenter});
      if (rung != nullptr && !fits) {
        canvas_.box(
            {used.left(), used.center().y() + size_ * 0.05, used.width() * crossed, size_ * 0.06},
            theme_.muted, 0);
      }
    }
    if (fits) {
      canvas_.tick(parts.mark, ink);
    } else if (rung) {
      canvas_.cross(parts.mark, faded(theme_.bad, crossed));
    }
  }

  RungParts partsInColumn(Category category) const {
    const QRectF box = layout_.rungOf(category);
    const QRectF line(box.left() + size_ * 1.5, box.center().y() - size_ * 1.05,
                      box.width() - size_ * 1.85, size_ * 1.1);
    return {.name = {{line, QString::fromStdString(capitalised(nameOf(category)))}},
            .share = line.translated(0, size_ * 1.06),
            .mark = centredAt({box.left() + size_ * 0.8, box.center().y()},
                              QSizeF(size_, size_) * 0.8)};
  }

  RungParts partsInStrip(Category category) const {
    const QRectF box = inset(layout_.rungOf(category), size_ * 0.22);
    const QRectF line(box.topLeft(), QSizeF(box.width(), size_ * 1.1));
    const QRectF foot(box.left(), box.bottom() - size_, box.width(), size_);
    RungParts parts{.share = foot.adjusted(size_ * 0.8, 0, 0, 0),
                    .mark = {foot.topLeft(), QSizeF(size_ * 0.75, size_)}};
    // "Three of a kind" breaks in the middle, and the others at their one space.
    const QStringList words = QString::fromStdString(capitalised(nameOf(category))).split(u' ');
    if (const qsizetype half = words.size() / 2; half > 0) {
      parts.name = {{line, words.first(half).join(u' ')},
                    {line.translated(0, line.height()), words.sliced(half).join(u' ')}};
    } else {
      parts.name = {{line.translated(0, line.height() / 2), words.front()}};
    }
    return parts;
  }

  Canvas& canvas_;
  const Theme& theme_;
  const LadderLayout& layout_;
  const Trace& trace_;
  const std::optional<Census>& census_;
  Moment moment_;
  double size_;
};

} // namespace

LadderLayout LadderLayout::column(const QRectF& area, const Scale& scale) {
  const double width = std::min(area.width() * 0.27, scale.font(28) * 10);
  const double head = scale.font(27) * 1.3;
  const double pitch = std::min(scale.px(96), (area.height() - head) / categoryCount);
  const QRectF heading(area.right() - width, area.center().y() - (head + categoryCount * pitch) / 2,
                       width, head);
  return {heading,
          {heading.bottomLeft(), QSizeF(width, pitch)},
          std::min({scale.font(28), width / 9.4, pitch * 0.4})};
}

LadderLayout LadderLayout::grid(const QRectF& area, const Scale& scale) {
  constexpr int side = 3;
  const double size = std::min(scale.font(28), area.width() / side / 9.8);
  const QRectF heading(area.left(), area.bottom() - size * 1.2, area.width(), size * 1.2);
  const QSizeF rung(area.width() / side, size * 2.7);
  return {heading, {QPointF(area.left(), heading.top() - side * rung.height()), rung}, size, side};
}

LadderLayout LadderLayout::strip(const QRectF& area, const Scale& scale) {
  const double pitch = area.width() / categoryCount;
  const double size = std::min(scale.font(28), pitch / 4.9);
  const QRectF heading(area.left(), area.bottom() - size * 1.2, area.width(), size * 1.2);
  return {heading, {area.left(), heading.top() - size * 3.8, pitch, size * 3.8}, size, 1};
}

QRectF LadderLayout::rungOf(Category category) const {
  const int place = categoryCount - 1 - indexOf(category);
  const int across = place / rows;
  const double gap = std::min(firstRung.width() * 0.02, firstRung.height() * 0.05);
  return inset(
      firstRung.translated(across * firstRung.width(), (place % rows) * firstRung.height()), gap);
}

void paintLadder(Canvas& canvas, const LadderLayout& layout, const Trace& trace,
                 const std::optional<Census>& census, Moment moment) {
  LadderPainter(canvas, layout, trace, census, moment).paint();
}

} // namespace katascope

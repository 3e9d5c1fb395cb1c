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

class LadderPainter {
  Q_DECLARE_TR_FUNCTIONS(Ladder)

public:
  LadderPainter(Canvas& canvas, const LadderLayout& layout, const Trace& trace,
                const std::optional<Census>& census, Moment moment)
      : canvas_(canvas), theme_(canvas.theme()), layout_(layout), trace_(trace), census_(census),
        moment_(moment), size_(std::min({canvas.font(28), layout.firstRung.width() / 9.4,
                                         layout.firstRung.height() * 0.4})) {}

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
    const bool fits = rung && !rung->fitting.empty();
    const QRectF line(box.left() + size_ * 1.5, box.center().y() - size_ * 1.05,
                      box.width() - size_ * 1.85, size_ * 1.1);
    QRectF under = line.translated(0, size_ * 1.06);
    if (census_) {
      const QString share = QString::fromStdString(percentOf(census_->shareOf(category)));
      under.setLeft(
          canvas_.text(under, share, small(fits ? ink : theme_.muted, Qt::AlignLeft)).right() +
          size_ * 0.4);
    }
    if (fits && trace_.deal().size() > 1) {
      paintHolders(under, *rung, ink);
    }
    const QRectF name = canvas_.text(
        line, QString::fromStdString(capitalised(nameOf(category))),
        {.colour = ink, .size = size_, .bold = fits, .align = Qt::AlignLeft | Qt::AlignVCenter});
    const QRectF mark =
        centredAt({box.left() + size_ * 0.8, box.center().y()}, QSizeF(size_, size_) * 0.8);
    if (fits) {
      canvas_.tick(mark, ink);
    } else if (rung) {
      crossOut(mark, name,
               moment_.step == trace_.stepOf(category) ? during(moment_.fraction, 0.3, 0.9) : 1);
    }
  }

  void crossOut(const QRectF& mark, const QRectF& name, double amount) {
    canvas_.cross(mark, faded(theme_.bad, amount));
    const double y = name.center().y() + size_ * 0.08;
    canvas_.box({name.left(), y - size_ * 0.03, name.width() * amount, size_ * 0.06}, theme_.muted,
                0);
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

LadderLayout::LadderLayout(const QRectF& column, const Scale& scale) {
  const double head = scale.font(27) * 1.3;
  const double pitch = std::min(scale.px(96), (column.height() - head) / categoryCount);
  heading = {column.left(), column.center().y() - (head + categoryCount * pitch) / 2,
             column.width(), head};
  firstRung = {heading.bottomLeft(), QSizeF(column.width(), pitch)};
}

QRectF LadderLayout::rungOf(Category category) const {
  const double gap = firstRung.height() * 0.05;
  return firstRung.translated(0, (categoryCount - 1 - indexOf(category)) * firstRung.height())
      .adjusted(0, gap, 0, -gap);
}

void paintLadder(Canvas& canvas, const LadderLayout& layout, const Trace& trace,
                 const std::optional<Census>& census, Moment moment) {
  LadderPainter(canvas, layout, trace, census, moment).paint();
}

} // namespace katascope

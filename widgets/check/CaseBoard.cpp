#include "widgets/check/CaseBoard.h"

#include "core/kata/Text.h"
#include "widgets/check/CaseMark.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

#include <QKeyEvent>
#include <QToolTip>

namespace katascope {

CaseBoard::CaseBoard(QWidget* parent) : QWidget(parent) {
  QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::PointingHandCursor);
  setAccessibleName(tr("Cases"));
}

int CaseBoard::heightForWidth(int width) const {
  return qCeil(BoardLayout(*report_, width).height());
}

void CaseBoard::showReport(std::shared_ptr<const check::Report> report,
                           std::optional<std::size_t> picked) {
  const int before = heightForWidth(width());
  report_ = std::move(report);
  picked_ = picked;
  setAccessibleDescription(picked ? describeCase(*picked) : QString());
  if (heightForWidth(width()) != before) {
    updateGeometry();
  }
  update();
}

bool CaseBoard::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) {
    return QWidget::event(event);
  }
  const auto& help = dynamic_cast<const QHelpEvent&>(*event);
  const auto index = layoutNow().caseAt(help.pos());
  QToolTip::showText(help.globalPos(), index ? plainToolTip(describeCase(*index)) : QString(),
                     this);
  return true;
}

void CaseBoard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Theme& theme = windowTheme();
  Canvas canvas(painter, theme, Scale(size()));
  const BoardLayout layout = layoutNow();
  for (std::size_t i = 0; i < report_->groups.size(); ++i) {
    const check::Report::Group& group = report_->groups[i];
    canvas.box(layout.card(i), theme.stage, 8);
    canvas.text(layout.title(i), QString::fromStdString(group.title),
                {.colour = report_->count(group).failures > 0 ? theme.bad : theme.muted,
                 .size = BoardLayout::fontSize,
                 .align = atLeft});
    if (report_->cases[group.first].skipped) {
      canvas.text(layout.lane(i), tr("skipped"),
                  {.colour = theme.muted, .size = BoardLayout::fontSize, .align = atLeft});
      continue;
    }
    if (layout.isDense()) {
      paintBar(canvas, layout, i);
      continue;
    }
    for (std::size_t index = group.first; index < group.first + group.count; ++index) {
      const check::CaseResult& result = report_->cases[index];
      paintCaseMark(canvas, layout.rectOf(index),
                    result.finding ? std::optional(result.passed()) : std::nullopt);
    }
  }
  if (picked_) {
    canvas.outline(inset(layout.rectOf(*picked_), -2), theme.text, 5, 2);
  }
  if (hasFocus() && !report_->groups.empty()) {
    canvas.outline(inset(layout.card(layout.groupOf(picked_.value_or(0))), 1), theme.nowText, 8, 2);
  }
}

// A failure stands taller than the bar, so that it shows without its colour.
void CaseBoard::paintBar(Canvas& canvas, const BoardLayout& layout, std::size_t group) const {
  const Theme& theme = canvas.theme();
  const check::Report::Group& cases = report_->groups[group];
  const check::CaseCount count = report_->count(cases);
  QRectF bar = layout.lane(group).adjusted(0, 6, 0, -6);
  canvas.box(bar, theme.raised, 3);
  if (count.done() > 0) {
    bar.setWidth(bar.width() * static_cast<double>(count.done()) /
                 static_cast<double>(count.cases));
    canvas.box(bar, theme.good, 3);
  }
  for (std::size_t index = cases.first; index < cases.first + cases.count; ++index) {
    if (report_->cases[index].failed()) {
      canvas.box(layout.rectOf(index).adjusted(-0.6, 2, 0.6, -2), theme.bad, 0);
    }
  }

  const QRectF corner = layout.count(group);
  const QRectF sign(corner.left() + 8, corner.top() + 4, 10, 10);
  QColor colour = theme.muted;
  if (count.failures > 0) {
    canvas.cross(sign, colour = theme.bad);
  } else if (count.passes == count.cases) {
    canvas.tick(sign, colour = theme.good);
  }
  canvas.text(corner, QString::number(count.failures > 0 ? count.failures : count.cases),
              {.colour = colour, .size = BoardLayout::fontSize, .align = atRight});
}

void CaseBoard::mousePressEvent(QMouseEvent* event) {
  if (const auto index = layoutNow().caseAt(event->position());
      index && event->button() == Qt::LeftButton) {
    emit casePicked(*index);
  }
}

void CaseBoard::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const bool along = key == Qt::Key_Left || key == Qt::Key_Right;
  if (report_->cases.empty() || (!along && key != Qt::Key_Up && key != Qt::Key_Down)) {
    QWidget::keyPressEvent(event);
    return;
  }
  emit casePicked(stepped(key == Qt::Key_Right || key == Qt::Key_Down ? 1 : -1,
                          !along && report_->count().failures > 0));
}

QString CaseBoard::describeCase(std::size_t index) const {
  const check::CaseResult& result = report_->cases[index];
  const QString input = QString::fromStdString(abridged(result.input, 80));
  if (!result.finding) {
    return tr("Not run: %1").arg(input);
  }
  return (result.passed() ? tr("Passed: %1") : tr("Failed: %1")).arg(input);
}

std::size_t CaseBoard::stepped(int direction, bool failure) const {
  const std::size_t count = report_->cases.size();
  std::size_t index = picked_.value_or(direction > 0 ? count - 1 : 0);
  do {
    index = (index + count + direction) % count;
  } while (failure && !report_->cases[index].failed());
  return index;
}

} // namespace katascope

#include "widgets/practice/RuleList.h"

#include "widgets/stage/Canvas.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

namespace katascope {
namespace {

constexpr int ruleHeight = 34;

} // namespace

RuleList::RuleList(QWidget* parent) : QWidget(parent) {
  QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setAccessibleName(tr("Rules"));
}

void RuleList::setScore(story::Score score) {
  score_ = std::move(score);
  QStringList words;
  for (const story::RuleProgress& rule : score_.rules) {
    const QString state = rule.name == score_.nextRule ? tr("%1: next") : tr("%1: not yet");
    words << (rule.isMet() ? tr("%1: met") : state).arg(QString::fromStdString(rule.name));
  }
  setAccessibleDescription(words.join(QStringLiteral(". ")));
  updateGeometry();
  update();
}

int RuleList::columnsIn(int width) const {
  return width > 400 || (score_.rules.size() > 6 && width > 280) ? 2 : 1;
}

int RuleList::heightForWidth(int width) const {
  return (static_cast<int>(score_.rules.size()) + columnsIn(width) - 1) / columnsIn(width) *
         ruleHeight;
}

void RuleList::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = windowTheme();
  QPainter painter(this);
  Canvas canvas(painter, theme, Scale(fullSlide / 2));
  const int rows = heightForWidth(width()) / ruleHeight;
  int index = 0;
  for (const story::RuleProgress& rule : score_.rules) {
    const auto [column, row] = std::div(index++, rows);
    QRectF rest =
        columnOf(QRectF(0, row * ruleHeight, width(), ruleHeight), column, columnsIn(width()), 14);
    QRectF line = takeTop(rest, 22, 1);
    QRectF bar = takeTop(rest, 4);
    const bool isNext = rule.name == score_.nextRule;
    if (rule.isMet()) {
      canvas.tick({line.right() - 12, line.top() + 5, 12, 12}, theme.good);
    } else if (isNext) {
      canvas.text(line, tr("next"),
                  {.colour = theme.nowText, .size = 13, .bold = true, .align = atRight});
    }
    line.setWidth(line.width() - 34);
    canvas.text(line, QString::fromStdString(rule.name),
                {.colour = isNext ? theme.nowText : theme.text,
                 .size = 14,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
    canvas.box(bar, theme.raised, 2);
    // A rule that is nearly met must not look met.
    bar.setWidth(bar.width() * (rule.isMet() ? 1 : rule.percent * 0.009));
    canvas.box(bar, rule.isMet() ? theme.good : theme.doneText, 2);
  }
}

} // namespace katascope

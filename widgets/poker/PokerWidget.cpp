#include "widgets/poker/PokerWidget.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"
#include "widgets/poker/Ladder.h"
#include "widgets/poker/PokerScene.h"
#include "widgets/stage/Words.h"

#include <QAction>
#include <QMouseEvent>
#include <QToolTip>

namespace katascope {

using namespace poker;

PokerWidget::PokerWidget(QWidget* parent) : KataWidget(parent) {
  setAccessibleName(tr("Poker table"));
  addAction(tr("&Deal at Random"), Qt::CTRL | Qt::Key_D, this, &PokerWidget::dealAsked);
}

QRectF PokerWidget::rungRect(Category category) const {
  return LadderLayout(pictureArea().foot, scale()).rungOf(category);
}

void PokerWidget::showTrace(const Trace& trace, std::shared_ptr<const Narrator> narrator,
                            const Options& options) {
  trace_ = trace;
  const auto scene = std::make_shared<PokerScene>(trace, deckOf(options));
  census_ = scene->census();
  showPicture(scene, std::move(narrator));
}

bool PokerWidget::event(QEvent* event) {
  if (const auto* help = dynamic_cast<QHelpEvent*>(event);
      help && event->type() == QEvent::ToolTip) {
    const auto category = census_ ? rungAt(help->pos()) : std::nullopt;
    QToolTip::showText(help->globalPos(),
                       category ? tr("%1.\n%2, or %3 of %4")
                                      .arg(QString::fromStdString(capitalised(needOf(*category))),
                                           shareWords(*census_, *category),
                                           numberText(census_->countOf(*category)),
                                           numberText(census_->hands()))
                                : QString(),
                       this);
    return true;
  }
  return KataWidget::event(event);
}

std::optional<Category> PokerWidget::rungAt(QPointF point) const {
  for (const Category category : allCategories) {
    if (rungRect(category).contains(point)) {
      return category;
    }
  }
  return std::nullopt;
}

std::optional<Step> PokerWidget::stepAt(QPointF point) const {
  const auto category = rungAt(point);
  return trace_ && category ? trace_->stepOf(*category) : std::nullopt;
}

} // namespace katascope

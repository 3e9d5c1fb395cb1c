#include "app/katas/PokerKata.h"

#include "app/models/poker/PokerModel.h"
#include "core/poker/Answers.h"
#include "core/poker/reader/Reader.h"
#include "core/poker/story/Judge.h"
#include "widgets/poker/PokerComparison.h"
#include "widgets/poker/PokerScene.h"
#include "widgets/poker/PokerTraceScene.h"
#include "widgets/poker/PokerWidget.h"
#include "widgets/poker/controls/DealList.h"
#include "widgets/poker/controls/DealerTray.h"

namespace katascope {
namespace {

std::shared_ptr<const KataScene> pokerPicture(const SolvedInput& solvedInput,
                                              const Options& options) {
  const poker::Trace& trace = dynamic_cast<const SolvedPoker&>(solvedInput).trace();
  return std::make_shared<PokerScene>(trace, deckOf(options));
}

std::shared_ptr<const Scene> pokerComparison(const Comparison& comparison, const Options& options) {
  std::optional<poker::Trace> trace;
  if (const auto deal = poker::readDeal(comparison.input)) {
    trace.emplace(*deal, poker::Rules::from(options).aceLow);
  }
  return std::make_shared<PokerComparison>(comparison, trace, deckOf(options));
}

std::shared_ptr<const TraceScene> pokerTracePicture(const trace::SharedTrace& trace,
                                                    const Options& options) {
  return std::make_shared<PokerTraceScene>(trace, deckOf(options),
                                           pokerComparison(trace->answer, options));
}

KataParts assemblePoker(QWidget* owner) {
  auto* model = new PokerModel(owner);
  auto* widget = new PokerWidget(owner);
  auto* tray = new DealerTray(owner);
  auto* list = new DealList(&model->deals(), owner);
  QObject::connect(model, &PokerModel::traceChanged, widget, &PokerWidget::showTrace);
  QObject::connect(model, &PokerModel::draftChanged, tray, &DealerTray::setDraft);
  QObject::connect(model, &PokerModel::pickRefused, tray, &DealerTray::showRefusal);
  QObject::connect(model, &PokerModel::rowShown, list, &DealList::showRow);
  QObject::connect(widget, &PokerWidget::dealAsked, tray, &DealerTray::deal);
  QObject::connect(tray, &DealerTray::dealAsked, model, &PokerModel::dealAtRandom);
  QObject::connect(tray, &DealerTray::cardToggled, model, &PokerModel::toggleCard);
  QObject::connect(tray, &DealerTray::clearAsked, model, &PokerModel::clearDeal);
  QObject::connect(list, &DealList::rowChosen, model, &PokerModel::openRow);
  return {.model = model, .widget = widget, .tools = list, .tray = tray};
}

} // namespace

Kata pokerKata() {
  return {PokerModel::declaration(),
          pokerPicture,
          pokerComparison,
          assemblePoker,
          story::exhibitsOf<poker::exhibit::Judge>,
          pokerTracePicture};
}

} // namespace katascope

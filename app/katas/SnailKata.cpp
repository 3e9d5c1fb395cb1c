#include "app/katas/SnailKata.h"

#include "app/models/snail/SnailModel.h"
#include "app/models/snail/SolvedSnail.h"
#include "core/snail/story/Judge.h"
#include "widgets/snail/SnailComparison.h"
#include "widgets/snail/SnailTraceScene.h"
#include "widgets/snail/SnailWidget.h"
#include "widgets/snail/controls/SizeChooser.h"
#include "widgets/snail/controls/SnailTray.h"

namespace katascope {
namespace {

std::shared_ptr<const KataScene> snailPicture(const SolvedInput& solvedInput,
                                              const Options& /*options*/) {
  const auto& solved = dynamic_cast<const SolvedSnail&>(solvedInput);
  return std::make_shared<snail::SnailScene>(solved.trace(), solved.method());
}

std::shared_ptr<const Scene> snailComparison(const Comparison& comparison,
                                             const Options& /*options*/) {
  return std::make_shared<snail::SnailComparison>(comparison);
}

std::shared_ptr<const TraceScene> snailTracePicture(const trace::SharedTrace& trace,
                                                    const Options& /*options*/) {
  return std::make_shared<snail::SnailTraceScene>(trace);
}

KataParts assembleSnail(QWidget* owner) {
  auto* model = new SnailModel(owner);
  auto* widget = new SnailWidget(owner);
  auto* chooser = new SizeChooser(owner);
  QObject::connect(model, &SnailModel::traceChanged, widget, &SnailWidget::showTrace);
  QObject::connect(model, &SnailModel::sizeChanged, chooser, &SizeChooser::showSize);
  QObject::connect(model, &SnailModel::editRefused, widget, &SnailWidget::showRefusal);
  QObject::connect(chooser, &SizeChooser::sizeChosen, model, &SnailModel::chooseSize);
  QObject::connect(widget, &SnailWidget::nextTurnAsked, model, &SnailModel::nextTurn);
  QObject::connect(widget, &SnailWidget::previousTurnAsked, model, &SnailModel::previousTurn);
  QObject::connect(widget, &SnailWidget::editingStarted, model, &SnailModel::holdStill);
  QObject::connect(widget, &SnailWidget::cellEdited, model, &SnailModel::editCell);
  return {.model = model,
          .widget = widget,
          .tools = chooser,
          .tray = new SnailTray(widget->commands(), owner)};
}

} // namespace

Kata snailKata() {
  return {SnailModel::declaration(),
          snailPicture,
          snailComparison,
          assembleSnail,
          story::exhibitsOf<snail::exhibit::Judge>,
          snailTracePicture};
}

} // namespace katascope

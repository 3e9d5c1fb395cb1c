#include "app/katas/DiamondKata.h"

#include "app/models/diamond/DiamondModel.h"
#include "app/models/diamond/SolvedDiamond.h"
#include "core/diamond/story/Judge.h"
#include "widgets/diamond/DiamondComparison.h"
#include "widgets/diamond/DiamondScene.h"
#include "widgets/diamond/DiamondTraceScene.h"
#include "widgets/diamond/DiamondWidget.h"
#include "widgets/diamond/LetterStrip.h"

namespace katascope {
namespace {

std::shared_ptr<const KataScene> diamondPicture(const SolvedInput& solvedInput,
                                                const Options& options) {
  return std::make_shared<DiamondScene>(dynamic_cast<const SolvedDiamond&>(solvedInput).trace(),
                                        DiamondModel::showsMirrors(options));
}

std::shared_ptr<const Scene> diamondComparison(const Comparison& comparison,
                                               const Options& /*options*/) {
  return std::make_shared<DiamondComparison>(comparison);
}

std::shared_ptr<const TraceScene> diamondTracePicture(const trace::SharedTrace& trace,
                                                      const Options& /*options*/) {
  return std::make_shared<DiamondTraceScene>(trace);
}

KataParts assembleDiamond(QWidget* owner) {
  auto* model = new DiamondModel(owner);
  auto* widget = new DiamondWidget(owner);
  auto* strip = new LetterStrip(owner);
  QObject::connect(model, &DiamondModel::traceChanged, widget, &DiamondWidget::showTrace);
  QObject::connect(model, &DiamondModel::traceChanged, strip,
                   [strip](const diamond::Trace& trace) { strip->setLetter(trace.letter()); });
  QObject::connect(widget, &DiamondWidget::letterPicked, model, &DiamondModel::pickLetter);
  QObject::connect(strip, &LetterStrip::letterPicked, model, &DiamondModel::pickLetter);
  return {.model = model, .widget = widget, .tray = strip};
}

} // namespace

Kata diamondKata() {
  return {DiamondModel::declaration(),
          diamondPicture,
          diamondComparison,
          assembleDiamond,
          story::exhibitsOf<diamond::exhibit::Judge>,
          diamondTracePicture};
}

} // namespace katascope

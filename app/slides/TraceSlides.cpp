#include "app/slides/TraceSlides.h"

#include "app/katas/Kata.h"
#include "app/models/check/CheckInfo.h"

namespace katascope {

Result<std::shared_ptr<const TraceSlide>> traceSlideOf(const TraceSpec& spec) {
  const trace::Trace& trace = *spec.trace;
  const auto found = findKata(QString::fromStdString(trace.kata));
  if (!found || (*found)->tracePicture == nullptr) {
    return found ? refuse("This kata has no traces.") : Failure(found.error());
  }
  const Kata& kata = **found;
  const Options own =
      completeOptions(kata.info.options, acceptedOptions(kata.info.options, trace.options)).value();
  return completeOptions(kata.info.check().options, trace.options)
      .and_then(kata.info.check().plan)
      .and_then([&](const CheckPlan& plan) { return plan.checker->readCase(trace.answer.input); })
      .map_error([](const Diagnostic& fault) {
        return Diagnostic{"In the trace's input: " + describe(fault)};
      })
      .map([&](const check::OwnCase&) {
        return std::make_shared<const TraceSlide>(kata.info.title, spec.trace,
                                                  kata.tracePicture(spec.trace, own),
                                                  kata.comparison(trace.answer, own), spec.panes);
      });
}

} // namespace katascope

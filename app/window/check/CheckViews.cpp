#include "app/window/check/CheckViews.h"

#include "core/kata/Text.h"
#include "core/kata/check/Output.h"
#include "widgets/check/TextPanels.h"

namespace katascope {
namespace {

using check::Report;
using check::Verdict;

QString groupedText(std::size_t number) {
  return QString::fromStdString(grouped(number));
}

/// Whether the output is something that the kata's own picture could hold.
bool isDrawable(const check::Finding& finding) {
  return finding.caseCount == 1 && (!finding.isFault() || finding.verdict == Verdict::Crashed ||
                                    finding.verdict == Verdict::Hung);
}

} // namespace

CheckView CheckViews::ofRun(std::optional<std::size_t> picked) const {
  const Report& report = *model_.report();
  if (!model_.problem().isEmpty()) {
    return ofProblem(tr("Nothing was run"), model_.problem());
  }
  if (picked) {
    const auto& [input, finding] = report.cases[*picked];
    const QString heading = tr("Case %1").arg(groupedText(*picked + 1));
    return finding ? ofFinding(*finding, heading)
                   : ofProtocol(input, heading, tr("This case has not been run."));
  }
  if (report.counterexample) {
    return ofFinding(*report.counterexample,
                     report.phase == Report::Phase::Done ? tr("Smallest failing input")
                                                         : tr("Failing input"),
                     report.hint);
  }
  const std::size_t done = report.tally().done();
  if (report.passed()) {
    return {{.passed = true,
             .heading = tr("All %1 cases pass").arg(groupedText(done)),
             .caption = tr("Pick a case below to see it.")}};
  }
  if (done > 0) {
    return ofFinding(*report.cases[done - 1].finding, tr("Case %1").arg(groupedText(done)));
  }
  if (model_.isRunning()) {
    return ofProtocol(report.cases.front().input, tr("Case 1"), tr("Waiting for your program…"));
  }
  return ofProtocol(model_.plan().example, tr("Test your own solution, in any language"),
                    tr("Enter the command that runs it, or paste an output to compare."));
}

CheckView CheckViews::ofPaste(const std::string& input, const QString& output) const {
  const Report report = checkOutput(*model_.plan().checker, input, output.toStdString());
  if (output.isEmpty() && !report.passed()) {
    return ofProtocol(input, tr("Compare an output"),
                      tr("Paste what your program printed for this input."));
  }
  return ofFinding(*report.cases.front().finding, tr("Your output for"), report.hint);
}

CheckView CheckViews::ofProblem(const QString& heading, const QString& problem) const {
  return {{.passed = false, .heading = heading, .caption = problem}};
}

QString CheckViews::status() const {
  const Report& report = *model_.report();
  const check::Tally tally = report.tally();
  const QString cases = groupedText(tally.cases);
  if (report.phase == Report::Phase::Shrinking) {
    return tr("Looking for a smaller failing input…");
  }
  if (model_.isRunning()) {
    return tr("Checking: %1 of %2").arg(groupedText(tally.done()), cases);
  }
  if (report.phase == Report::Phase::Stopped) {
    return tr("Stopped after %1 of %2 cases").arg(groupedText(tally.done()), cases);
  }
  if (report.passed()) {
    return tr("Passed all %1 cases").arg(cases);
  }
  if (tally.failures == 0) {
    return tr("%1 cases, not run yet").arg(cases);
  }
  const QString failed = tr("Failed %1 of %2 cases").arg(groupedText(tally.failures), cases);
  return tally.done() == tally.cases
             ? failed
             : tr("%1, with %2 not run").arg(failed, groupedText(tally.cases - tally.done()));
}

CheckView CheckViews::ofFinding(const check::Finding& finding, const QString& heading,
                                const std::string& hint) const {
  const auto& [input, expected, actual] = finding.comparison;
  CheckView view{{.passed = finding.passed(),
                  .heading = heading,
                  .caption = finding.passed() ? tr("Your answer is right.")
                                              : QString::fromStdString(finding.words),
                  .hint = QString::fromStdString(hint)},
                 input,
                 QString::fromStdString(*finding.errors)};
  if (isDrawable(finding)) {
    view.slide.input = QString::fromStdString(input).left(200);
    view.slide.picture = kata_.comparison(finding.comparison);
  } else {
    view.slide.picture = std::make_shared<TextPanels>(std::vector<TextPanels::Panel>{
        {tr("Input"), input}, {tr("Expected"), expected}, {tr("Actual"), actual}});
  }
  return view;
}

CheckView CheckViews::ofProtocol(const std::string& input, const QString& heading,
                                 const QString& caption) const {
  const CheckPlan& plan = model_.plan();
  const std::vector<TextPanels::Panel> panels{
      {tr("Your program gets"), input, plan.gets},
      {tr("It should print"), plan.checker->compare(input, {}).expected, plan.prints}};
  return {{.heading = heading, .picture = std::make_shared<TextPanels>(panels), .caption = caption},
          input};
}

} // namespace katascope

#include "app/window/check/CheckViews.h"

#include "app/slides/BuiltSlide.h"
#include "core/kata/Text.h"
#include "widgets/check/TextPanels.h"
#include "widgets/stage/Words.h"
#include "widgets/story/pictures/MessagePicture.h"

namespace katascope {
namespace {

using check::Report;

} // namespace

CheckView CheckViews::ofRun(std::optional<std::size_t> picked) const {
  const Report& report = *model_.report();
  if (!model_.problem().isEmpty()) {
    return ofProblem(tr("Nothing was run"), model_.problem());
  }
  if (picked) {
    const auto& [input, finding, skipped] = report.cases[*picked];
    const QString heading = tr("Case %1").arg(numberText(*picked + 1));
    return finding ? ofFinding(*finding, heading)
                   : ofProtocol(input, heading,
                                skipped ? tr("Its group is left out.")
                                        : tr("This case has not been run."));
  }
  if (report.counterexample) {
    return ofFinding(*report.counterexample, report.phase == Report::Phase::Done
                                                 ? tr("Smallest failing input")
                                                 : tr("Failing input"));
  }
  const std::size_t done = report.count().done();
  if (report.passed()) {
    return {{.passed = true,
             .heading = (report.count().skipped > 0 ? tr("All %1 chosen cases pass")
                                                    : tr("All %1 cases pass"))
                            .arg(numberText(done)),
             .caption = tr("Pick a case below to see it.")}};
  }
  for (std::size_t number = report.cases.size(); number > 0; --number) {
    if (const auto& finding = report.cases[number - 1].finding) {
      return ofFinding(*finding, tr("Case %1").arg(numberText(number)));
    }
  }
  if (model_.isRunning()) {
    const auto first = std::ranges::find(report.cases, false, &check::CaseResult::skipped);
    return ofProtocol(first->input, tr("Case %1").arg(numberText(first - report.cases.begin() + 1)),
                      tr("Waiting for your program…"));
  }
  return ofProtocol(model_.plan().example, tr("Test your own solution, in any language"),
                    tr("Enter the command that runs it, or paste an output to compare."));
}

CheckView CheckViews::ofOtherFailure() const {
  const check::Finding& other = model_.report()->otherFailure.value();
  return ofFinding(other, other.isFault() ? tr("Smallest input with no answer")
                                          : tr("Smallest input with a wrong answer"));
}

CheckView CheckViews::ofPaste(const std::string& input, const QString& output) const {
  const Report report = checkOutput(*model_.plan().checker, input, output.toStdString());
  if (output.isEmpty() && !report.passed()) {
    return ofProtocol(input, tr("Compare an output"),
                      tr("Paste what your program printed for this input."));
  }
  return ofFinding(report.cases.front().finding.value(), tr("Your output for"));
}

CheckView CheckViews::ofProblem(const QString& heading, const QString& problem) const {
  return {{.passed = false, .heading = heading, .caption = problem}};
}

QString CheckViews::status() const {
  const Report& report = *model_.report();
  const check::CaseCount count = report.count();
  const QString cases = numberText(count.wanted());
  if (report.phase == Report::Phase::Shrinking) {
    return tr("Looking for a smaller failing input…");
  }
  if (model_.isRunning()) {
    return tr("Checking: %1 of %2").arg(numberText(count.done()), cases);
  }
  if (report.phase == Report::Phase::Stopped) {
    return tr("Stopped after %1 of %2 cases").arg(numberText(count.done()), cases);
  }
  if (report.passed()) {
    return tr("Passed all %1 cases").arg(cases);
  }
  if (count.failures == 0) {
    return tr("%1 cases, not run yet").arg(cases);
  }
  const QString failed = tr("Failed %1 of %2 cases").arg(numberText(count.failures), cases);
  return count.done() == count.wanted()
             ? failed
             : tr("%1, with %2 not run").arg(failed, numberText(count.wanted() - count.done()));
}

std::optional<KataSpec> CheckViews::specOf(const std::string& input) const {
  if (!model_.setup().cases.isEmpty()) {
    return std::nullopt;
  }
  return KataSpec{
      kata_.info.id,
      {shareText(input), completeOptions(kata_.info.options, model_.exploreOptions()).value()}};
}

CheckView CheckViews::ofFinding(const check::Finding& finding, const QString& heading) const {
  const auto& [input, expected, actual] = finding.comparison;
  CheckView view{{}, specOf(input), QString::fromStdString(*finding.errors), finding.hint.remedy};
  if (view.spec) {
    view.spec->checked = {expected, actual, finding.words, finding.output.has_value()};
    view.slide = checkedContentOf(*view.spec);
  } else {
    view.slide = {.passed = finding.passed(),
                  .picture = std::make_shared<story::MessagePicture>(finding.comparison),
                  .caption = finding.passed() ? tr("Your answer is right.")
                                              : QString::fromStdString(finding.words)};
  }
  view.slide.heading = heading;
  view.slide.hint = QString::fromStdString(finding.hint.words);
  if (view.slide.input.isEmpty()) {
    view.slide.input = QString::fromStdString(finding.size);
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
          specOf(input)};
}

} // namespace katascope

#include "core/trace/Following.h"

#include "core/kata/Text.h"
#include "core/trace/TraceFile.h"

#include <unordered_map>

namespace katascope::trace {
namespace {

void addSteps(Trace& trace, const Log& log) {
  std::unordered_map<const Value*, std::string> texts;
  for (const LoggedStep& logged : log.steps) {
    TraceStep step{.file = logged.file,
                   .line = logged.line,
                   .calls = logged.calls,
                   .callee = logged.callee.value_or(""),
                   .printed = logged.printed,
                   .returned = logged.returned ? textOf(*logged.returned) : "",
                   .raised = abridged(logged.raised, 300)};
    for (const auto& [name, value] : logged.variables) {
      std::string& text = texts[value.get()];
      step.variables.push_back({name, text.empty() ? text = textOf(*value) : text});
      if (valueIn(logged.before, name) != value) {
        step.changed.push_back(name);
      }
    }
    trace.steps.push_back(std::move(step));
  }
}

/// The last of which this holds, and then back for as long as `leadsUp` does.
template <typename Holds, typename LeadsUp>
std::optional<Step> startOfLast(const Trace& trace, Holds holds, LeadsUp leadsUp) {
  for (int index = trace.closing().index - 1; index >= 0; --index) {
    if (holds(Step(index))) {
      while (index > 0 && leadsUp(Step(index - 1))) {
        --index;
      }
      return Step(index);
    }
  }
  return std::nullopt;
}

/// The line that first returns it, else the one that prints it, else the last that has any code.
Step answeringStep(const Trace& trace, const Log& log, const check::Checker& checker) {
  int triesLeft = 100;
  const auto returnsIt = [&](Step step) {
    const SharedValue& value = log.steps[step.index].returned;
    return value && triesLeft-- > 0 &&
           checker.compare(trace.answer.input, printedFormOf(*value)) == trace.answer;
  };
  const auto printsIt = [&](Step step) {
    const std::string& printed = trace.at(step).printed;
    return !trim(printed).empty() && triesLeft-- > -100 &&
           checker.compare(trace.answer.input, printed) == trace.answer;
  };
  const auto hasCode = [&](Step step) {
    return trace.sourceOf(trace.at(step)).find_first_not_of(" \t{});") != std::string_view::npos;
  };
  const auto never = [](Step /*step*/) { return false; };
  for (const auto found :
       {startOfLast(trace, returnsIt, returnsIt), startOfLast(trace, printsIt, never),
        startOfLast(trace, hasCode, never)}) {
    if (found) {
      return *found;
    }
  }
  return {};
}

/// With no lines to follow, each piece of the answer is a step.
void playAnswer(Trace& trace) {
  const TraceStep whole = std::exchange(trace.steps, {}).front();
  const std::size_t count = std::min(whole.pieces.size(), maxSteps);
  trace.isCut = count < whole.pieces.size();
  for (const Piece& piece : std::span(whole.pieces).first(count)) {
    trace.steps.push_back({.pieces = {piece}});
  }
  trace.steps.resize(std::max<std::size_t>(count, 1));
  trace.answered = trace.answered ? std::optional(trace.closing().previous()) : std::nullopt;
}

void note(std::map<std::string, History>& histories, const std::string& function,
          const std::string& name, Step step, const Value& value) {
  History& history = histories[function + ' ' + name];
  if (history.states.empty() || history.states.back().value != &value) {
    history.states.push_back({step, &value});
  }
  for (std::size_t at = 0; value.brackets == "()" && at < value.keys.size(); ++at) {
    note(histories, value.text, value.keys[at].text, step, value.items[at]);
  }
}

} // namespace

void blame(Trace& trace, Step step) {
  if (!trace.isRight()) {
    trace.astray = std::min(trace.astray.value_or(step), step);
  }
}

void blame(Trace& trace, Step step, const Piece& piece) {
  blame(trace, trace.at(step).line == 0 ? Step(piece.place) : step);
}

void follow(Trace& trace, const Observed& run, const Observed* twin, const check::Checker& checker,
            const Follower& follower) {
  trace.answer = run.finding.comparison;
  trace.verdict = run.finding.verdict;
  trace.message = run.finding.words;
  trace.isCut = run.log.isCut;
  addSteps(trace, run.log);
  if (trace.hasAnswer() && !trace.isCut) {
    trace.answered = answeringStep(trace, run.log, checker);
  }
  const auto raises = [&](Step step) { return !trace.at(step).raised.empty(); };
  const auto raising =
      trace.verdict == check::Verdict::Crashed ? startOfLast(trace, raises, raises) : std::nullopt;
  trace.steps.resize(std::max<std::size_t>(trace.steps.size(), 1));
  follower.follow(trace, run.log, twin);
  if (run.log.steps.empty()) {
    playAnswer(trace);
  }
  const Step last = trace.closing().previous();
  trace.astray = std::min(trace.astray, std::optional(last));
  blame(trace, raising.value_or(trace.answered.value_or(last)));
  cutToFit(trace);
}

std::vector<History> historiesIn(const Log& log) {
  std::map<std::string, History> histories;
  const auto stream = [&](const std::string& key, Step step, const SharedValue& value) {
    History& history = histories[key];
    history.kind = key == "~" ? History::Kind::Printed : History::Kind::Returned;
    history.states.push_back({step, history.owned.emplace_back(value).get()});
  };
  for (Step step; step.index < std::ssize(log.steps); step = step.next()) {
    const LoggedStep& logged = log.steps[step.index];
    for (const Scope* scope : {&logged.before, &logged.variables}) {
      for (const auto& [name, value] : *scope) {
        note(histories, logged.function(), name, step, *value);
      }
    }
    for (const auto& [name, value] : logged.arguments) {
      note(histories, logged.callee.value_or(""), name, step, *value);
    }
    if (logged.returned) {
      stream("~ " + logged.function(), step, logged.returned);
    }
    if (!logged.printed.empty()) {
      stream("~", step, std::make_shared<const Value>(Value{Value::Kind::Text, logged.printed}));
    }
  }
  std::vector<History> all;
  all.reserve(histories.size());
  for (auto& [key, history] : histories) {
    all.push_back(std::move(history));
  }
  return all;
}

} // namespace katascope::trace

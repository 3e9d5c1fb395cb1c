#include "core/trace/Log.h"

#include "core/check/Output.h"
#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"

#include <algorithm>
#include <unordered_map>

namespace katascope::trace {
namespace {

constexpr std::size_t mostCallsKept = 6;
constexpr std::size_t longestPrint = 8000;

struct Event {
  std::string kind;
  std::string file;
  int line = 0;
  std::string function;
  std::size_t depth = 0;
  Scope variables{};
  std::string printed{};
  SharedValue value{};
};

/// An event says where control has come to, and so what the line before it did.
class LogReader {
public:
  explicit LogReader(std::string_view printed) : printed_(printed) {}

  /// False once there is no more to read.
  bool read(std::string_view line) {
    const Json json = Json::parse(line, nullptr, false);
    JsonFields fields(json);
    Event event{fields.requiredText("is"), fields.requiredText("file"),
                fields.count("line").value_or(0), fields.textOrEmpty("function"),
                static_cast<std::size_t>(fields.count("depth").value_or(0))};
    log_.isCut = event.kind == "limit" || log_.steps.size() > maxSteps;
    if (log_.isCut || fields.fault() || event.depth == 0) {
      return false;
    }
    log_.lacksVariables = log_.lacksVariables || !fields.has("variables");
    for (const auto& variable : fields.object("variables").items()) {
      SharedValue& last = lastByName_[variable.key()];
      last = variable.value().is_null() && last ? last : shared(variable.value());
      event.variables.push_back({variable.key(), last});
    }
    event.value = fields.has("value") ? shared(fields.take("value")) : nullptr;
    event.printed = printedUpTo(static_cast<std::size_t>(fields.count("printed").value_or(0)));
    if (event.line > 0) {
      follow(event);
    }
    return true;
  }

  Log finish() && {
    leaveAllBut(0);
    log_.isCut = log_.isCut || log_.steps.size() > maxSteps;
    log_.steps.resize(std::min(log_.steps.size(), maxSteps));
    return std::move(log_);
  }

private:
  struct Call {
    Event at;
    /// Its line has a step already.
    bool isLogged = false;
  };

  SharedValue shared(const Json& json) {
    SharedValue& known = values_[json.dump()];
    return known = known ? known : std::make_shared<const Value>(valueFrom(json));
  }

  /// What came before the first event is a tool's, or an adapter's.
  std::string printedUpTo(std::size_t offset) {
    const std::size_t end = std::clamp(offset, taken_.value_or(0), printed_.size());
    const std::size_t start = std::exchange(taken_, end).value_or(end);
    return abridged(check::plainText(printed_.substr(start, end - start)), longestPrint);
  }

  LoggedStep& addStep(const Scope& after) {
    Call& call = calls_.back();
    LoggedStep step{.file = call.at.file,
                    .line = call.at.line,
                    .before = std::exchange(call.at.variables, after),
                    .variables = after};
    for (const Call& outer : std::span(calls_).last(std::min(calls_.size(), mostCallsKept))) {
      step.calls.push_back(outer.at.function);
    }
    if (calls_.size() > mostCallsKept) {
      step.calls.front() = "…";
    }
    call.isLogged = true;
    return log_.steps.emplace_back(std::move(step));
  }

  void leaveAllBut(std::size_t depth) {
    for (; calls_.size() > depth; calls_.pop_back()) {
      if (!calls_.back().isLogged) {
        addStep(Scope(calls_.back().at.variables));
      }
    }
  }

  void enter(const Event& event) {
    if (!calls_.empty()) {
      LoggedStep& step = addStep(Scope(calls_.back().at.variables));
      step.callee = event.function;
      step.arguments = event.variables;
    }
    if (!log_.steps.empty()) {
      log_.steps.back().printed += event.printed;
    }
    calls_.push_back({event});
  }

  void follow(Event event) {
    leaveAllBut(event.depth);
    if (calls_.size() == event.depth &&
        (event.kind == "enters" || calls_.back().at.function != event.function)) {
      leaveAllBut(event.depth - 1);
    }
    if (calls_.size() < event.depth) {
      enter(event);
      event.printed.clear();
      if (event.kind == "line" || event.kind == "enters") {
        return;
      }
    }
    goOn(event);
  }

  void goOn(const Event& event) {
    Call& call = calls_.back();
    const bool ends = event.kind == "ends";
    const bool moves = ends || event.line != call.at.line;
    const bool didSomething = event.variables != call.at.variables || !event.printed.empty();
    if (didSomething || event.value || (moves && !call.isLogged)) {
      LoggedStep& step = addStep(event.variables);
      step.printed = event.printed;
      step.returned = ends ? event.value : nullptr;
      step.raised = !ends && event.value ? event.value->text : "";
    }
    if (ends) {
      calls_.pop_back();
    } else if (moves && !event.value) {
      call = {event};
    }
  }

  std::string_view printed_;
  std::optional<std::size_t> taken_;
  std::unordered_map<std::string, SharedValue> values_;
  std::unordered_map<std::string, SharedValue> lastByName_;
  std::vector<Call> calls_;
  Log log_;
};

} // namespace

SharedValue valueIn(const Scope& scope, std::string_view name) {
  const auto found = std::ranges::find(scope, name, &Named::name);
  return found == scope.end() ? nullptr : found->value;
}

Log readLog(std::string_view events, std::string_view printed) {
  LogReader reader(printed);
  for (const std::string_view line : splitLines(events)) {
    if (!reader.read(line)) {
      break;
    }
  }
  return std::move(reader).finish();
}

} // namespace katascope::trace

#include "app/models/trace/Subjects.h"

#include "app/models/check/CheckInfo.h"
#include "app/stories/StoryLibrary.h"
#include "core/kata/Text.h"

#include <QDir>

namespace katascope {
namespace {

using InShell = std::function<Result<void>(const running::Shell&)>;

Result<CheckPlan> checkPlanOf(const TraceSubject& subject) {
  const CheckInfo& check = subject.kata->check();
  return completeOptions(check.options, subject.options).and_then(check.plan);
}

Result<TraceSubject> subjectOfProject(
    const story::Commands& commands, KataFinder findKata,
    const std::function<Result<void>(const IsCancelled&, const InShell&)>& inBuiltCopy) {
  if (commands.solve.empty() || commands.scoredKata().empty()) {
    return refuse(R"(To be traced, a project needs "kata" and "solve" among its commands.)");
  }
  const auto withProgram = [=](const TraceSubject& self, const IsCancelled& isCancelled,
                               const TraceSubject::Work& work) {
    return inBuiltCopy(isCancelled, [&](const running::Shell& shell) {
      const auto launch = [&](const std::string& input, double seconds) {
        return solveRequest(shell, commands.solve, input, seconds);
      };
      const auto check = [&] {
        return checkSolve(shell, commands, {checkPlanOf(self).value().checker, self.settings});
      };
      return work({launch, shell, commands.hidden, check});
    });
  };
  return findKata(QString::fromStdString(commands.kata))
      .and_then([&](const KataInfo* kata) -> Result<TraceSubject> {
        if (kata->check == nullptr) {
          return refuse("This kata has no check.");
        }
        return TraceSubject{kata,
                            commands.options,
                            {.timeout = std::min(check::Settings().timeout, commands.seconds())},
                            withProgram};
      });
}

Result<std::string> telltaleInput(const TraceSubject& subject, const CheckPlan& plan,
                                  const running::Program& program) {
  return program.check().map([&](const check::Report& report) {
    if (report.counterexample) {
      return std::string(splitLines(report.counterexample->comparison.input).at(0));
    }
    // Under other options, the kata's example may be no case of the check.
    const auto& specs = subject.kata->check().options;
    const bool isUsual =
        completeOptions(specs, subject.options) == completeOptions(specs, {}).value();
    return isUsual ? subject.kata->examples.front().text : plan.example;
  });
}

} // namespace

TraceSubject subjectOf(const KataInfo& kata, const Options& options,
                       const check::Settings& settings, const Command& command) {
  const auto withProgram = [command](const TraceSubject& self, const IsCancelled& isCancelled,
                                     const TraceSubject::Work& work) {
    const auto checker = checkPlanOf(self).value().checker;
    const QString folder = QDir(command.folder).absolutePath();
    return launcherOf(command, *checker, isCancelled).and_then([&](const Launcher& launch) {
      return work({launch, {folder, folder, {}, isCancelled}, {}, [&] {
                     return runCheckOn(command, *checker, self.settings, {}, isCancelled);
                   }});
    });
  };
  return {&kata, options, settings, withProgram};
}

Result<TraceSubject> subjectOf(const std::shared_ptr<practice::Practice>& practice,
                               const story::Commands& commands, KataFinder findKata) {
  return subjectOfProject(commands, findKata,
                          [=](const IsCancelled& isCancelled, const InShell& work) {
                            return practice->inBuiltCopy(commands, isCancelled, work);
                          });
}

Result<TraceSubject> subjectOf(const SharedStory& story, Step chapter, KataFinder findKata) {
  story::Commands commands = story->commands.value_or(story::Commands());
  commands.hidden.assign(story->hidden.begin(), story->hidden.end());
  struct Built {
    std::mutex mutex;
    running::Copy copy{{}, running::Copy::Use::History};
    bool isReady = false;
  };
  return subjectOfProject(
      commands, findKata,
      [=, built = std::make_shared<Built>()](const IsCancelled& isCancelled, const InShell& work) {
        const std::scoped_lock lock(built->mutex);
        const auto ready =
            built->isReady
                ? Result<void>()
                : built->copy.update(projectAt(*story, chapter), isCancelled).and_then([&] {
                    return runBuild(commands, built->copy.shellIn({}, isCancelled));
                  });
        built->isReady = ready.has_value();
        return ready.and_then([&] { return work(built->copy.shellIn({}, isCancelled)); });
      });
}

Result<trace::Trace> traceOf(const TraceSubject& subject, const std::optional<std::string>& input,
                             const IsCancelled& isCancelled) {
  const trace::Follower& follower = subject.kata->check().follower;
  const auto plan = follower.follow ? checkPlanOf(subject) : refuse("This kata has no traces.");
  // Bad input is refused before anything is built.
  const auto given = plan.and_then([&](const CheckPlan& known) {
    return known.checker->readCase(input.value_or(known.example))
        .and_then([&](const check::OwnCase& own) {
          const std::string why = known.checker->whyNotAsked(own.input);
          return why.empty() ? Result<check::OwnCase>(own) : refuse(why);
        });
  });
  trace::Trace trace;
  const auto work = [&](const running::Program& program) {
    return (input ? given
                  : telltaleInput(subject, *plan, program).and_then([&](const std::string& text) {
                      return plan->checker->readCase(text);
                    }))
        .and_then([&](const check::OwnCase& own) {
          return traceProgram(program,
                              {own.input, *plan->checker, follower, subject.settings.timeout});
        })
        .map([&](trace::Trace traced) { trace = std::move(traced); });
  };
  return given
      .and_then(
          [&](const check::OwnCase&) { return subject.withProgram(subject, isCancelled, work); })
      .map([&] {
        trace.kata = subject.kata->id.toStdString();
        trace.options = subject.options;
        return std::move(trace);
      });
}

} // namespace katascope

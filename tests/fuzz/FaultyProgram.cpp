#include "tests/fuzz/FaultyProgram.h"

#include "core/diamond/check/DiamondChecker.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/kata/json/Json.h"
#include "core/poker/check/KnownMistakes.h"
#include "core/poker/check/PokerChecker.h"
#include "core/snail/check/SnailChecker.h"
#include "tests/fuzz/Targets.h"

namespace katascope::fuzz {
namespace {

using check::Ending;
using check::Run;

/// Gives its bytes as numbers, and zeros once they run out.
struct Choices {
  std::string_view rest;

  std::size_t below(std::size_t bound) {
    const auto byte = static_cast<unsigned char>(rest.empty() ? 0 : rest.front());
    rest.remove_prefix(rest.empty() ? 0 : 1);
    return byte % bound;
  }
};

struct Subject {
  std::shared_ptr<const check::Checker> checker;
  /// The groups that would only make each try slower.
  check::GroupTitles skipped{};
};

const std::vector<Subject>& subjects() {
  const check::GroupTitles deals{"Every class", "Across categories", "Random"};
  static const std::vector<Subject> all{
      {std::make_shared<diamond::DiamondChecker>()},
      {std::make_shared<diamond::DiamondChecker>(diamond::Padding::Full)},
      {std::make_shared<snail::SnailChecker>(snail::Shape::Any), {"Large"}},
      {std::make_shared<poker::PokerChecker>(), deals},
      {std::make_shared<poker::PokerChecker>(poker::CheckRules{poker::Task::Category}), deals}};
  return all;
}

class FaultyProgram {
public:
  FaultyProgram(const check::Checker& checker, Choices choices) : checker_(checker) {
    for (std::size_t count = choices.below(4); count > 0; --count) {
      mistakes_.push_back(&poker::knownMistakes()[choices.below(poker::knownMistakes().size())]);
    }
    for (std::size_t count = choices.below(4); count > 0; --count) {
      faults_.push_back(
          {choices.below(12), std::size_t{1} << choices.below(9), choices.below(256)});
    }
    junk_ = choices.rest;
  }

  Run run(const std::string& input) const {
    Run run;
    for (const std::string_view line : splitLines(input)) {
      std::string answer = answerTo(std::string(line));
      for (const Fault& fault : faults_) {
        if ((std::hash<std::string_view>()(line) + fault.place) % fault.rarity == 0) {
          spoil(answer, run, fault);
        }
      }
      run.output += answer + '\n';
      if (run.ending != Ending::Exited || run.exitCode != 0) {
        break;
      }
    }
    return run;
  }

private:
  struct Fault {
    std::size_t kind;
    /// It strikes about one input in so many.
    std::size_t rarity;
    std::size_t place;
  };

  std::string answerTo(const std::string& input) const {
    if (checker_.casesPerRun() == 1) {
      return checker_.compare(input, {}).expected;
    }
    std::vector<poker::Valuation> hands;
    const poker::Hands dealt = poker::handsIn(input).value();
    for (const poker::FiveCards& cards : dealt) {
      hands.push_back(
          poker::Valuation::of(cards, static_cast<int>(hands.size()), poker::AceLow::Yes));
      for (const poker::KnownMistake* mistake : mistakes_) {
        mistake->apply(hands.back());
      }
    }
    return hands.size() == 1 ? std::string(keyOf(hands[0].category))
                             : poker::winnerFor(hands[0].against(hands[1]));
  }

  void spoil(std::string& answer, Run& run, const Fault& fault) const {
    const std::size_t at = answer.size() * fault.place / 255;
    const std::array<std::function<void()>, 12> ways{[&] { answer = junk_; },
                                                     [&] { answer.insert(at, junk_); },
                                                     [&] { answer.resize(at); },
                                                     [&] { answer.erase(0, at); },
                                                     [&] { answer.erase(at, 1); },
                                                     [&] { answer += '\n' + answer; },
                                                     [&] { std::ranges::reverse(answer); },
                                                     [&] { answer = junk_ + '\n' + answer; },
                                                     [&] { run.errors = junk_, run.exitCode = 1; },
                                                     [&] { run.ending = Ending::TimedOut; },
                                                     [&] { run.ending = Ending::Flooded; },
                                                     [&] { answer = lowered(answer); }};
    ways.at(fault.kind)();
  }

  const check::Checker& checker_;
  std::vector<const poker::KnownMistake*> mistakes_;
  std::vector<Fault> faults_;
  std::string junk_;
};

} // namespace

void checkFaultyProgram(std::string_view bytes) {
  Choices choices{bytes};
  const auto& [checker, skipped] = subjects()[choices.below(subjects().size())];
  const FaultyProgram program(*checker, choices);
  const check::Report report =
      runCheck(*checker, [&](const std::string& input, double) { return program.run(input); },
               {.skipped = skipped})
          .value();
  require(report.runs < 200, "a check keeps to its budget of runs");
  require(report.passed() == (report.count().passes == report.count().wanted()),
          "only a program that passes every case passes");
  require(utf8::isValid(textOf(report)) && Json::accept(jsonOf(report)),
          "a report is text and JSON");
  if (report.counterexample && report.counterexample->caseCount == 1) {
    const std::string& input = report.counterexample->comparison.input;
    const Run again = program.run(input);
    require(again.ending != Ending::Exited || again.exitCode != 0 ||
                !checkOutput(*checker, input, again.output).passed() ||
                report.counterexample->hint.words.starts_with("It answers this rightly"),
            "the counterexample fails");
  }
}

} // namespace katascope::fuzz

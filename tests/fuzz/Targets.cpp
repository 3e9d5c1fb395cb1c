#include "tests/fuzz/Targets.h"

#include "app/files/Decoding.h"
#include "app/models/check/CheckInfo.h"
#include "app/models/diamond/DiamondModel.h"
#include "app/models/poker/PokerModel.h"
#include "app/models/practice/Plans.h"
#include "app/models/snail/SnailModel.h"
#include "app/running/runners/Verdict.h"
#include "app/stories/Fingerprints.h"
#include "app/stories/practice/CommandsFile.h"
#include "app/talks/TalkFile.h"
#include "app/talks/TalkStories.h"
#include "app/talks/TalkTraces.h"
#include "core/check/Check.h"
#include "core/check/Output.h"
#include "core/check/OwnCases.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/poker/DealBook.h"
#include "core/snail/Answer.h"
#include "core/snail/reader/Reader.h"
#include "core/story/Edits.h"
#include "core/story/StoryFile.h"
#include "core/story/diff/Emphasis.h"
#include "core/story/diff/Paging.h"
#include "core/story/review/Dojo.h"
#include "core/trace/TraceFile.h"
#include "tests/fuzz/FaultyProgram.h"

#include <stdexcept>

namespace katascope::fuzz {
namespace {

void checkDiagnostic(const Diagnostic& diagnostic, std::string_view text) {
  require(!diagnostic.message.empty() && utf8::isValid(diagnostic.message), "a message is text");
  require(diagnostic.span.end() <= text.size(), "a span lies in the input");
  require(diagnostic.place.line == 0 || diagnostic.place == locate(text, diagnostic.span.offset),
          "the line and column are those of the span");
}

void checkSolution(const SolvedInput& solvedInput, std::string_view text) {
  const Reading reading = solvedInput.reading();
  for (const auto* diagnostics : {&reading.warnings, &reading.errors}) {
    for (const Diagnostic& diagnostic : *diagnostics) {
      checkDiagnostic(diagnostic, text);
    }
  }
  const int steps = solvedInput.stepCount();
  for (int step = 0; step < steps; step += 1 + steps / 4) {
    const std::string caption = solvedInput.explain(Step(step)).caption;
    require(!caption.empty() && utf8::isValid(caption), "a caption is text");
  }
  // A few letters can ask for millions of cells, and printing those finds nothing new.
  if (steps < 1000) {
    CollectedAnswers printed;
    solvedInput.print(printed, AnswerFormat::Json);
    for (const std::string_view line : splitLines(printed.answers)) {
      require(utf8::isValid(line) && line.starts_with('{') && line.ends_with('}'),
              "--json prints an object a line");
    }
  }
}

void readAs(const KataInfo& kata, std::string_view bytes, const Options& options) {
  auto decoded = readText(sourceViewing(bytes));
  if (!decoded) {
    return;
  }
  require(utf8::isValid(*decoded), "decoding gives UTF-8");
  const SharedText text = shareText(std::move(*decoded));
  if (const auto solvedInput = kata.solve({text, options})) {
    checkSolution(**solvedInput, *text);
  } else {
    checkDiagnostic(solvedInput.error(), *text);
  }
}

void fuzzLetter(std::string_view bytes) {
  readAs(DiamondModel::declaration(), bytes, {});
}

void fuzzGrid(std::string_view bytes) {
  readAs(SnailModel::declaration(), bytes, {{"method", "both"}});
  const auto read = readText(sourceViewing(bytes)).and_then([](std::string text) {
    return snail::readGrid(std::move(text), snail::Shape::Any);
  });
  if (read && read->grid.cellCount() < 1000) {
    const auto again = snail::readGrid(jsonOf(read->grid), snail::Shape::Any);
    require(again && again->grid.rows() == read->grid.rows(), "a grid's JSON reads as that grid");
  }
}

struct DealCollector final : poker::DealListener {
  std::vector<poker::Deal> deals;

  void dealt(const poker::SourcedDeal& sourced) override { deals.push_back(sourced.deal); }
  void warn(const Diagnostic& /*warning*/) override {}
  void fail(const Diagnostic& /*error*/) override {}
};

void checkReadingAgain(const std::string& text, poker::Rules rules) {
  const poker::DealBook book(shareText(text), rules);
  DealCollector first;
  poker::readDeals(book.source(), rules.layout(), first);
  for (int index = 0; index < book.dealCount(); ++index) {
    require(book.dealAt(index) == first.deals.at(index),
            "the window shows the deal that was solved");
  }
}

void fuzzCards(std::string_view bytes) {
  const KataInfo& poker = PokerModel::declaration();
  for (const Options& given :
       {Options{{"style", "dojo"}}, {{"style", "holdem"}}, {{"deals", "blocks"}}}) {
    const Options options = completeOptions(poker.options, given).value();
    readAs(poker, bytes, options);
    if (const auto read = readText(sourceViewing(bytes))) {
      checkReadingAgain(*read, poker::Rules::from(options));
    }
    CollectedAnswers streamed;
    poker.stream(decoded(sourceViewing(bytes)), options, AnswerFormat::Text, streamed);
    require(utf8::isValid(streamed.answers), "answers are text");
    require(!streamed.answers.empty() || !streamed.errors.empty(), "input is answered or refused");
  }
}

std::array<const KataInfo*, 3> declarations() {
  return {&DiamondModel::declaration(), &SnailModel::declaration(), &PokerModel::declaration()};
}

void fuzzTalk(std::string_view bytes) {
  const TalkVocabulary vocabulary{[](const QString& id) -> Result<const KataInfo*> {
                                    for (const KataInfo* kata : declarations()) {
                                      if (kata->id == id) {
                                        return kata;
                                      }
                                    }
                                    return refuse("No such kata.");
                                  },
                                  [](const QString& name) { return name; },
                                  {QStringLiteral("dark")}};
  const auto read = parseTalk(std::string(bytes), vocabulary);
  if (!read) {
    require(utf8::isValid(read.error().message), "a message is text");
    return;
  }
  const auto again = parseTalk(writeTalk(read->talk).value(), vocabulary);
  // Stories that were read apart are never equal, so a talk with one is compared as it is written.
  require(again && (storiesIn(read->talk).empty() && tracesIn(read->talk).empty()
                        ? again->talk == read->talk
                        : writeTalk(again->talk).value() == writeTalk(read->talk).value()),
          "a saved talk opens whole");
}

void fuzzStory(std::string_view bytes) {
  const auto read = story::parseStory(bytes);
  if (!read) {
    require(utf8::isValid(read.error().message), "a message is text");
    return;
  }
  for (Step step; step.index < read->story.stepCount(); step = step.next()) {
    story::CodeRows rows = directedRows(read->story, step, story::Lead::Tests);
    keepWhatDecides(rows, "a");
    pagesOf({40, 12, 2}, rows, {0, "a"});
  }
  story::Dojo({std::make_shared<story::DojoRow>(std::make_shared<story::Story>(read->story), "")})
      .mostTelling(3);
  firstChangedSinceRecording(read->story);
  require(read->story.chapterCount() == 1 || dropChapters(read->story, {0}),
          "a chapter can be dropped");
  const std::string written = story::writeStory(read->story).value();
  const auto again = story::parseStory(written);
  require(again && story::writeStory(again->story).value() == written, "a saved story opens whole");
}

void fuzzTrace(std::string_view bytes) {
  const auto read = trace::parseTrace(bytes);
  if (!read) {
    require(utf8::isValid(read.error().message), "a message is text");
    return;
  }
  const std::string written = writeTrace(*read);
  const auto again = trace::parseTrace(written);
  require(again && writeTrace(*again) == written, "a saved trace opens whole");
}

void fuzzEvents(std::string_view bytes) {
  const trace::Log log = trace::readLog(bytes, "1 2\n A\nBlack\n");
  for (const KataInfo* kata : declarations()) {
    const CheckPlan plan =
        completeOptions(kata->check().options, {}).and_then(kata->check().plan).value();
    trace::Trace trace{.kata = kata->id.toStdString()};
    trace::Observed run{
        check::checkOutput(*plan.checker, plan.example, "1 2").cases[0].finding.value(), log};
    for (trace::LoggedStep& step : run.log.steps) {
      step.line = 1;
      trace.files[step.file].lines = {"out.append(grid[r][c])"};
    }
    follow(trace, run, nullptr, *plan.checker, kata->check().follower);
    require(trace.astray && (trace.files.contains("") || trace::parseTrace(writeTrace(trace))),
            "any events make a trace");
  }
}

void fuzzResults(std::string_view bytes) {
  const std::string text = check::plainText(bytes);
  const QByteArray report = QByteArrayView(bytes).toByteArray();
  const running::Places places(QString(), {QStringLiteral("a.py"), QStringLiteral("src/a/A.java")});
  const auto judge = [&](const std::string& line,
                         const std::optional<Result<running::Findings>>& found) {
    const story::Results results = verdictOnTests({line, {text, text}, text}, found, places);
    std::set<std::string> names;
    for (const story::TestResult& test : results.tests) {
      require(!test.name.empty() && names.insert(test.name).second, "a test has a name of its own");
      require(utf8::isValid(test.name + test.message), "a result is text");
      require(test.passed || !passes(results.phase), "no pass holds a failure");
    }
  };
  for (const char* line :
       {"make test", "python -m unittest", "pytest", "cargo test", "go test", "lein test"}) {
    judge(line, std::nullopt);
  }
  judge("ctest", running::readJUnit(report));
  judge("jest", running::readJsonReport(report));
}

void fuzzSetup(std::string_view bytes) {
  const auto findKata = [](const QString& id) -> Result<const KataInfo*> {
    return declarations().at(id.size() % declarations().size());
  };
  const auto commands = story::parseCommands(bytes).and_then(
      [&](const story::Commands& setup) { return practice::planOf(setup, findKata); });
  require(commands ? !commands->commands.test.empty() && commands->commands.seconds() > 0
                   : utf8::isValid(commands.error().message),
          "a setup can be run, or is refused in words");
}

void fuzzCases(std::string_view bytes) {
  const auto checker = check::parseCases(bytes);
  require(checker || utf8::isValid(checker.error().message), "cases are read, or refused in words");
  for (const check::CaseGroup& group :
       checker ? (*checker)->cases(1) : std::vector<check::CaseGroup>()) {
    const std::string& input = group.inputs.front();
    require(check::checkOutput(**checker, input, (*checker)->compare(input, {}).expected).passed(),
            "the expected answer is right");
  }
}

void fuzzOutput(std::string_view bytes) {
  static const std::vector<CheckPlan> plans = [] {
    const auto plan = [](const KataInfo& kata, const Options& options) {
      return completeOptions(kata.check().options, options).and_then(kata.check().plan).value();
    };
    const auto [diamond, snail, poker] = declarations();
    return std::vector{plan(*diamond, {}), plan(*snail, {}), plan(*poker, {}),
                       plan(*poker, {{"task", "category"}})};
  }();
  for (const CheckPlan& plan : plans) {
    const Comparison answer = plan.checker->compare(plan.example, check::plainText(bytes));
    require(utf8::isValid(answer.actual), "an answer is text");
    check::checkOutput(*plan.checker, plan.example, std::string(bytes));
  }
}

} // namespace

void require(bool holds, const char* contract) {
  if (!holds) {
    throw std::logic_error(contract);
  }
}

std::span<const Target> allTargets() {
  static constexpr std::array targets{
      Target{"letter", fuzzLetter}, Target{"grid", fuzzGrid},
      Target{"cards", fuzzCards},   Target{"talk", fuzzTalk},
      Target{"output", fuzzOutput}, Target{"check", checkFaultyProgram},
      Target{"story", fuzzStory},   Target{"results", fuzzResults},
      Target{"setup", fuzzSetup},   Target{"trace", fuzzTrace},
      Target{"events", fuzzEvents}, Target{"cases", fuzzCases},
  };
  return targets;
}

} // namespace katascope::fuzz

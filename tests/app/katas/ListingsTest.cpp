#include "app/katas/Kata.h"
#include "app/models/poker/SolvedPoker.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"
#include "core/poker/RandomDeal.h"
#include "tests/support/Frames.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::test;

/// The Python that an audience sees passes the lines that the steps point at, and answers alike.
class ListingsTest : public QObject {
  Q_OBJECT

  static void holdAgainst(const SolvedInput& solved, const QString& name, const std::string& input,
                          const std::string& answer) {
    const ProgramRun run = runCommand("python3", {"-B", sourcePath("tests/listings/python.py"),
                                                  name, QString::fromStdString(input)});
    QCOMPARE(run.errors, "");
    const Json result = Json::parse(run.output.toStdString());
    QCOMPARE(result["answer"].get<std::string>(), answer);
    const std::vector<std::string> marks = result["marks"];
    auto next = marks.begin();
    for (Step step; step.index < solved.stepCount(); step = step.next()) {
      const std::string mark = solved.explain(step).code.front().mark;
      next = std::find(next, marks.end(), mark);
      QVERIFY2(next++ != marks.end(), mark.c_str());
    }
  }

private slots:
  void theDiamondAndBothSnails() {
    for (const char* letter : {"A", "B", "F"}) {
      const SolvedInputPtr solved = slideOf("diamond", letter).solvedInput;
      holdAgainst(*solved, "diamond", letter, solved->answer());
    }
    for (const char* method : {"walk", "rotate"}) {
      for (const char* grid : {"[[7]]", "[[1,2,3],[4,5,6],[7,8,9]]", "[[1,1],[0,1],[5,6],[7,8]]"}) {
        const SolvedInputPtr solved =
            slideOf("snail", grid, {{"method", method}, {"shape", "any"}}).solvedInput;
        holdAgainst(*solved, QString::fromUtf8(method), grid, solved->answer());
      }
    }
  }

  void pokerInEveryCategory() {
    Random random(7);
    for (const poker::Category category : poker::allCategories) {
      const poker::Deal deal =
          randomDeal(random, poker::DealRequest{.hands = 2, .category = category});
      const SolvedInputPtr solved = slideOf("poker", textOf(deal)).solvedInput;
      const poker::Trace& trace = dynamic_cast<const SolvedPoker&>(*solved).trace();
      std::vector<std::string> answer;
      for (const int seat : {0, 1}) {
        answer.push_back(std::to_string(indexOf(trace.handAt(seat).strength.category())));
      }
      for (const int seat : trace.contest().left()) {
        answer.push_back(std::to_string(seat));
      }
      holdAgainst(*solved, "poker", textOf(deal.hands[0].cards) + '|' + textOf(deal.hands[1].cards),
                  join(answer, " "));
    }
    const std::string kickers = "Ks 7h Qd Kd 7c | 7s Kh 9c 7d Kc";
    holdAgainst(*slideOf("poker", kickers).solvedInput, "poker", kickers, "2 2 0");
  }

  void aTalkKeepsTheLanguageInFormatThree() {
    const QByteArray slide =
        R"("slides": [{"kata": "diamond", "input": "B", "language": "python"}]})";
    const Talk talk = readTalk(R"({"format": 3, )" + slide.toStdString()).value().talk;
    Job job;
    QVERIFY(textOf(*buildSlide(talk.slides[0].spec, job).value().slide, {}).shows("def build"));
    QCOMPARE(readTalk(writeTalk(talk).value()).value().talk, talk);

    const TalkReading older = readTalk(R"({"format": 2, )" + slide.toStdString()).value();
    QCOMPARE(std::get<KataSpec>(older.talk.slides[0].spec.content).panes.language, "cpp");
    QCOMPARE(older.warnings.size(), 1);
    QVERIFY(!readTalk(
        R"({"format": 3, "slides": [{"kata": "diamond", "input": "B", "language": "c"}]})"));
  }

  void pokersFirstExampleTakesUnder25Seconds() {
    const KataInfo& poker = findKata("poker").value()->info;
    const SolvedInputPtr solved = poker.solve(poker.inputOf(poker.examples.front())).value();
    double seconds = 0;
    for (Step step; step.index < solved->stepCount(); step = step.next()) {
      seconds += solved->secondsFor(step);
    }
    QVERIFY2(seconds < 25, qPrintable(QString::number(seconds)));
  }
};

KATASCOPE_TEST(ListingsTest)
#include "ListingsTest.moc"

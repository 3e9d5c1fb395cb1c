#include "core/poker/Answers.h"
#include "core/poker/DealBook.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace katascope;
using namespace katascope::poker;

class PokerAnswersTest : public QObject {
  Q_OBJECT

  static CollectedAnswers solved(const std::string& input, Style style = Style::Uva,
                                 AnswerFormat format = AnswerFormat::Text) {
    CollectedAnswers sink;
    solve(sourceOf(input), {.style = style}, format, sink);
    return sink;
  }

  static InputSource inPieces(const std::string& bytes, std::size_t size) {
    return {[whole = sourceOf(bytes), size](std::span<char> buffer) {
      return whole.read(buffer.first(std::min(size, buffer.size())));
    }};
  }

  static CollectedAnswers inBlocks(const std::string& input) {
    CollectedAnswers sink;
    solve(sourceOf(input), {.style = Style::Uva, .deals = Layout::HandPerLine}, AnswerFormat::Text,
          sink);
    return sink;
  }

private slots:
  void readsAHandALineInBlocks() {
    const auto sink =
        inBlocks("Friday\nFlop: 2s 7d 9c\r\nNorth: Ah Kd\r\nSouth: 9h 4c\nRiver: 3d\n\n\nAs\nKs\n\n"
                 "[\n  \"2c 2d\",\n  \"3c 3d\"\n]\n");
    QCOMPARE(sink.answers, "South wins.\nBlack wins.\nWhite wins.\n");
    QCOMPARE(sink.warnings.size(), 1U);
    QVERIFY(sink.errors.empty());
  }

  void aLabelMayStandAboveItsCards() {
    QCOMPARE(inBlocks("Board:\nAs 7d 2c\nAnn: Ah Kd\nBob: 9h 9c").answers, "Ann wins.\n");
    QCOMPARE(inBlocks("Ann:\nAh Ad\nBob:\n9h 9c").answers, "Ann wins.\n");
    for (const std::string title : {"Deal 1:\n", "Deal 1:\n\n"}) {
      const auto titled = inBlocks(title + "Ann: Ah Ad\nBob: 9h 9c");
      QCOMPARE(titled.answers, "Ann wins.\n");
      QCOMPARE(titled.warnings.size(), 1U);
    }
  }

  void aStrayLineDoesNotJoinTheLabelBelowIt() {
    const auto sink = inBlocks("Ann: Ah Kd\nBob: Qh Qs\nnice one\nFlop: As 7d 9c");
    QCOMPARE(sink.answers, "");
    QCOMPARE(sink.errors.size(), 1U);
    QCOMPARE(sink.errors.front().place.line, 3U);
  }

  void aLaterDealKeepsItsFirstLineWhenReadAgain() {
    const DealBook book(std::make_shared<std::string>("As\nKs\n\nAnn\n[Ah Kd]\nBob\n[Qh Qs]"),
                        {.deals = Layout::HandPerLine});
    QCOMPARE(book.dealCount(), 2);
    QCOMPARE(book.dealAt(1).hands.at(0).name, "Ann");
  }

  void aStreetMayRepeatTheBoardSoFar() {
    const std::string flop = "Ann [Ah Kd]\nBob [9h 9c]\n*** FLOP *** [As 7d 2c]\n";
    const auto sink = inBlocks(flop + "*** TURN *** [As 7d 2c] [9d]");
    QCOMPARE(sink.answers, "Bob wins.\n");
    QVERIFY(sink.warnings.empty());
    QVERIFY(!inBlocks(flop + "Turn: As").errors.empty());
  }

  void warnsOfWhatMayBeABoard() {
    for (const char* input : {"Ann [Ah Kd]\nBob [9h 9c]\nThe flop [As 7d 2c]",
                              "Ann [Ah Kd]\nBob [9h 9c]\n** Dealing Flop ** [ As, 7d, 2c ]",
                              "Ann [Ah Kd] Bob [9h 9c] on [As 7d 2c]",
                              "Ann: Ah Kd | Bob: 9h 9c (As 7d 2c)", "Ah Kd vs 9h 9c [As 7d 2c]"}) {
      const auto warnings = inBlocks(input).warnings;
      QVERIFY2(!warnings.empty() && warnings.back().message.ends_with("Board:"), input);
    }
  }

  void judgesNoBlockWithABadLine() {
    const std::string input = "As\r\nKs\r\nQs Zx\r\n\r\nBoard: 2c\r\n\r\n2c\r\n3c";
    const auto sink = inBlocks(input);
    QCOMPARE(sink.answers, "White wins.\n");
    QCOMPARE(sink.errors.at(0).place, (TextPlace{3, 4}));
    QVERIFY(sink.errors[0].span.in(input) == "Zx");
    QVERIFY(!sink.errors.at(1).remedy);
  }

  void pointsToBlocksWhereLinesLookLikeOneDeal() {
    const auto namesBlocks = [](const std::vector<Diagnostic>& said) {
      return said.size() == 1 && describe(said[0]).ends_with("use --deals blocks.");
    };
    QVERIFY(namesBlocks(solved("Ann: As\nBob: Ks\nCy: Qs").warnings));
    QVERIFY(namesBlocks(solved("As Kd\nFlop: 2c 3c 4c").errors));
    for (const char* input :
         {"As\nKs", "Ann: As\nAnn: Ks", "Ann: As\n\nBob: Ks", "Ann: As | 2c\nBob: Ks"}) {
      QVERIFY2(solved(input).warnings.empty(), input);
    }
  }

  void saysWhoWinsAndWhy() {
    const auto plain = [](const char* input) { return solved(input, Style::Plain).answers; };
    QCOMPARE(plain("As Ks Qs Js Ts"), "Royal flush.\n");
    QCOMPARE(plain("Ann: 4c 4d"), "Ann has a pair of fours.\n");
    QCOMPARE(
        plain("Ks Kd 7h 7c Qd | Kh Kc 7s 7d 9c"),
        "Black wins with two pair, kings and sevens (the kicker decides: queen beats nine).\n");
    QCOMPARE(plain("4c 4d | 6c 6d | Ah"), "Hand 2 wins with a pair of sixes (sixes beat fours).\n");
    QCOMPARE(plain("Ah | 4c 4d"), "White wins with a pair of fours (a pair beats high card).\n");
    QCOMPARE(
        plain("Ah | Ad 2c"),
        "White wins with high card, ace (the second card decides: two beats a missing card).\n");
    QVERIFY(plain("Ah | Ad | Kc").starts_with("Tie between Hand 1 and Hand 2 with high card, ace"));
  }

  void speaksTheDojoStyle() {
    QCOMPARE(solved("Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C AH\n"
                    "Black: 2H 4S 4C 2D 4H  White: 2S 8S AS QS 3S\n"
                    "Black: 2H 3D 5S 9C KD  White: 2C 3H 4S 8C KH\n"
                    "Black: 2H 3D 5S 9C KD  White: 2D 3H 5C 9S KH\n",
                    Style::Dojo)
                 .answers,
             "White wins. - with high card: Ace\nBlack wins. - with full house: 4 over 2\n"
             "Black wins. - with high card: 9\nTie.\n");
  }

  void speaksTheHoldemStyle() {
    const auto sink =
        solved("Qc 8s Qs Qd 8d 3c 5h\n7h 2s\nAc Jh Qs Qd 8d 3c 5h\n\n\n2c 3c\n", Style::Holdem);
    QCOMPARE(
        sink.answers,
        "Qc 8s Qs Qd 8d 3c 5h Full House (winner)\n7h 2s\nAc Jh Qs Qd 8d 3c 5h Pair\n\n2c 3c\n");
    QVERIFY(sink.warnings.empty());
  }

  void saysWhenAHoldemPlayerIsLeftOut() {
    const auto sink = solved("Qc 8s Qs Qd 8d 3c 5h\nQh Zx Qs Qd 8d 3c 5h", Style::Holdem);
    QCOMPARE(sink.errors.size(), 1U);
    QCOMPARE(sink.warnings.at(0).place.line, 2U);
  }

  void writesJson() {
    const auto sink =
        solved("A\\b: Ah 2d Board: 3c 4c 5d\nAs Zx", Style::Plain, AnswerFormat::Json);
    const QList<QByteArray> lines = QByteArray::fromStdString(sink.answers).split('\n');
    QCOMPARE(lines[0], R"({"hands":[{"name":"A\\b","cards":["Ah","2d","3c","4c","5d"],)"
                       R"("best":["5d","4c","3c","2d","Ah"],"category":"straight",)"
                       R"("description":"straight, five high"}],"board":["3c","4c","5d"],)"
                       R"("winners":[0],"reason":"no other hand is in play"})");
    QVERIFY(QJsonDocument::fromJson(lines[1])["error"].toString().startsWith("line 2, column 4"));
  }

  void aBadLineSparesTheOthers() {
    const std::string input = "As | Kd\r\n,,\rA♠ | Zx\r\nKs | Ad";
    const auto sink = solved(input);
    QCOMPARE(sink.answers, "Black wins.\nWhite wins.\n");
    QCOMPARE(sink.errors.at(0).place, (TextPlace{3, 6}));
    QVERIFY(sink.errors[0].span.in(input) == "Zx");
  }

  void skipsATitleOnlyIfDealsFollow() {
    const auto titled = solved("\nFriday night\n\nAs | Kd");
    QVERIFY(titled.errors.empty());
    QCOMPARE(titled.warnings.at(0).place.line, 2U);
    QCOMPARE(solved("Friday night\n").errors.size(), 1U);
    QCOMPARE(solved("As Zx\nAs | Kd").errors.size(), 1U);
    QCOMPARE(solved("As | Kd\nFriday night\nAs | Kd").errors.size(), 1U);
    QCOMPARE(solved(" \n").errors.size(), 1U);
  }

  void readsLinesInPiecesOfAnySize() {
    for (const std::size_t size : {1, 2, 3, 7, 4096}) {
      CollectedAnswers sink;
      solve(inPieces("Zoë: 🂡 | Ċ: K♦\r\n\rĊ: As | 2c\nKs | Ad", size), {.style = Style::Uva},
            AnswerFormat::Text, sink);
      QCOMPARE(sink.answers, "Zoë wins.\nĊ wins.\nWhite wins.\n");
      QVERIFY(sink.errors.empty() && sink.warnings.empty());
    }
  }

  void refusesALineOverTheLimitAndGoesOn() {
    QVERIFY(solved("As" + std::string(9'998, ' ')).errors.empty());
    for (const std::size_t spaces : {9'999, 500'000}) {
      const std::string input = "As" + std::string(spaces, ' ') + "\r\nKs | Ad\nKs Zx";
      const auto sink = solved(input);
      QCOMPARE(sink.answers, "White wins.\n");
      QCOMPARE(sink.errors.size(), 2U);
      QVERIFY(sink.errors[0].message.find("10,000") != std::string::npos);
      QVERIFY(sink.errors[1].span.in(input) == "Zx");
      QCOMPARE(sink.errors[1].place.line, 3U);
    }
  }

  void refusesAnEndlessRunOfZerosAndAHugeFileAtOnce() {
    const auto zeros = [](std::span<char> buffer) {
      std::ranges::fill(buffer, '\0');
      return Result<std::size_t>(buffer.size());
    };
    CollectedAnswers sink;
    solve({zeros}, {}, AnswerFormat::Text, sink);
    solve({zeros, maxInputBytes + 1}, {}, AnswerFormat::Text, sink);
    QCOMPARE(sink.errors.size(), 2U);
    QVERIFY(sink.errors[1].message.find("256 MB") != std::string::npos);
  }

  void answersALineBeforeReadingTheNext() {
    CollectedAnswers sink;
    std::string answeredBeforeSecondRead;
    int reads = 0;
    const auto read = [&](std::span<char> buffer) -> Result<std::size_t> {
      answeredBeforeSecondRead = sink.answers;
      return ++reads == 1 ? std::string_view("As | Kd\r").copy(buffer.data(), 8)
                          : Result<std::size_t>(refuse("Broken."));
    };
    solve({read}, {.style = Style::Uva}, AnswerFormat::Text, sink);
    QCOMPARE(answeredBeforeSecondRead, "Black wins.\n");
    QCOMPARE(sink.errors.at(0).message, "Broken.");
  }
};

KATASCOPE_TEST(PokerAnswersTest)
#include "PokerAnswersTest.moc"

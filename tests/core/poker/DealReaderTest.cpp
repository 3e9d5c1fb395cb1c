#include "core/poker/reader/Reader.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::poker;

class DealReaderTest : public QObject {
  Q_OBJECT

  static std::string read(std::string_view line) {
    const auto deal = readDeal(line);
    return deal ? textOf(*deal) : describe(deal.error());
  }

  static std::string blamed(std::string_view line) {
    const auto deal = readDeal(line);
    return deal ? "accepted" : std::string(deal.error().span.in(line));
  }

  static std::string warned(std::string_view line) {
    LineParser parser;
    const bool warns = parser.parse(line) && parser.warnings().size() == 1;
    return warns ? std::string(parser.warnings()[0].span.in(line)) : "no one warning";
  }

private slots:
  void readsCardsAsPeopleWriteThem() {
    for (const char* line :
         {"AS KD TH 9C", "as kd 10h 9c", "A♠ K♦ T♥ 9♣", "♠A ♦K ♥10 ♣9", "SA DK H10 C9",
          "A♤ K♢ 10♡ 9♧", "A♠\uFE0F K♦\uFE0E 10♥\uFE0F ♣\uFE0F9", "🂡🃎🂺🃙", "AsKd10h9c", "A♠K♦T♥9♣",
          "['As', 'Kd', \"Th\", “9c”]", "Ace of Spades, king of diamonds, 10 of hearts, nine clubs",
          "A ♠ K ♦ 10 ♥ 9 ♣", "\u00A0As\tKd;Th,9c,", "[As] [Kd] [Th] [9c]", "[As Kd] Th 9c",
          "| As Kd Th 9c |"}) {
      QCOMPARE(read(line), "As Kd Th 9c");
    }
  }

  void partsHands() {
    for (const char* line : {"As Kd|Qh Qs", "AsKd VS QhQs", "As Kd vs. Qh Qs", "[As Kd] [Qh Qs]",
                             "[['As','Kd'],['Qh','Qs']]", "(As, Kd), (Qh, Qs)"}) {
      QCOMPARE(read(line), "As Kd | Qh Qs");
    }
    QCOMPARE(read("2h 3d 5s 9c Kd 2c 3h 4s 8c Ah"), "2h 3d 5s 9c Kd | 2c 3h 4s 8c Ah");
  }

  void readsLabelsAndTheBoard() {
    for (const char* line :
         {"Board: [2c 7d Jh] [As Kd] [Qh Qc]", "Board: 2c 7d Jh [As Kd] [Qh Qc]"}) {
      QCOMPARE(read(line), read("As Kd | Qh Qc | Board: 2c 7d Jh"));
    }
    QCOMPARE(read("As Kd Board: [2c 7d Jh] [3s] [4s]"), read("As Kd Board: 2c 7d Jh 3s 4s"));
    QCOMPARE(read("black:As Kd WHITE : Qh"), "Black: As Kd | White: Qh");
    QCOMPARE(read("BOARD: 2c 3c 4c Player 1: As Player 2: Kd"),
             "Player 1: As | Player 2: Kd | Board: 2c 3c 4c");
    QCOMPARE(read(R"({"Zoë": ["As"], "Ad": ["Kd"]})"), "Zoë: As | Ad: Kd");
    QCOMPARE(read("O'Neil: As | Mary Ann: Kd"), "O'Neil: As | Mary Ann: Kd");
    QCOMPARE(read("[As Kd] [Qh Qs] Board: [2c 3c 4c] [5d 6d]"),
             "As Kd | Qh Qs | Board: 2c 3c 4c 5d 6d");
  }

  void takesEachQuotedStringOfCardsForAHand() {
    for (const char* line :
         {R"(["As Kd", "Qh Qs"])", "['AsKd','QhQs']", R"("As Kd","Qh Qs")", "(“As, Kd” ‘Qh Qs’)",
          R"(hands = ["As Kd", "Qh Qs"])", "`As Kd` vs `Qh Qs`"}) {
      QCOMPARE(read(line), "As Kd | Qh Qs");
    }
    QCOMPARE(read("{'Ann': 'As Kd', 'board': '2c 3c 4c'}"), "Ann: As Kd | Board: 2c 3c 4c");
    QCOMPARE(warned(R"(["As Kd", "Qh"])"), "Qh");
    QCOMPARE(blamed(R"(["As Kd", "Qh Qs", "2c"])"), "2c");
  }

  void readsLabelsAsProgramsAndHandHistoriesWriteThem() {
    for (const char* line :
         {"Ann=As Kd, Bob=Qh Qs", "Ann [As Kd] Bob [Qh Qs]", "Ann(As Kd) Bob(Qh Qs)",
          "Ann: shows [As Kd] (high card, Ah kicker) Bob shows [Qh Qs] (a pair)",
          "Ann (button): As Kd Bob (big blind): Qh Qs", "(Ann: As Kd) (Bob: Qh Qs)"}) {
      QCOMPARE(read(line), "Ann: As Kd | Bob: Qh Qs");
    }
    QCOMPARE(read("P1 [As Kd] P2 [Qh Qs]"), "P1: As Kd | P2: Qh Qs");
    QCOMPARE(warned("As Kd (ace high)"), "(ace high)");
    QCOMPARE(warned("Ann shows [As Kd]"), "shows");
    QCOMPARE(blamed("(As Kx) (Qh Qs)"), "Kx");
    QCOMPARE(blamed("As Kx [Qh Qs]"), "Kx");
  }

  void gathersTheBoardFromAnyOfItsNames() {
    for (const char* line :
         {"As Kd Community: 2c 3c 9d Th Jh", "As Kd Community cards: 2c 3c 9d Th Jh",
          "table = 2c 3c 9d Th Jh | As Kd", "As Kd Flop: 2c 3c 9d Turn: Th River: Jh",
          "[As Kd] *** FLOP *** [2c 3c 9d] TURN [Th] River [Jh]"}) {
      QCOMPARE(read(line), "As Kd | Board: 2c 3c 9d Th Jh");
    }
  }

  void namesHandsThatHaveNoLabel() {
    QCOMPARE(readDeal("As")->hands[0].name, "Hand");
    QCOMPARE(readDeal("As | Kd")->hands[1].name, "White");
    QCOMPARE(readDeal("White: As | Kd")->hands[1].name, "Black");
    QCOMPARE(readDeal("As | Kd | Qh")->hands[2].name, "Hand 3");
  }

  void pointsAtWhatIsWrong() {
    QCOMPARE(blamed("2h 3h 11h"), "11h");
    QCOMPARE(blamed("AsKx"), "AsKx");
    QCOMPARE(blamed("As 🂬"), "🂬");
    QCOMPARE(blamed("As 🃏"), "🃏");
    QCOMPARE(blamed("As 8s Kd 8S"), "8S");
    QCOMPARE(blamed("AS Kd Board: 2c As"), "AS");
    QCOMPARE(blamed("2c 3c 4c 5c 6c 7c 8c 9c"), "9c");
    QCOMPARE(blamed("As Kd Qh Board: 2c 3c 4c 5c 6c"), "Qh");
    QCOMPARE(blamed("As Kd |"), "|");
    QCOMPARE(blamed("Ann: Bob: As"), "Ann");
    QCOMPARE(blamed("Ann: Zx"), "Zx");
    QCOMPARE(blamed("Board: As"), "Board");
    QCOMPARE(blamed("As Board: 2c board: 3c"), "board");
    QCOMPARE(blamed("[As Kd] [Qh Qs] 2c"), "2c");
    QVERIFY(!readHand("As | Kd"));
  }

  void neverTakesAMistypedCardIntoALabel() {
    QCOMPARE(blamed("Ann: As Zx Bob: Kd"), "Zx");
    QCOMPARE(blamed("Ann: As 11h Bob: Kd"), "11h");
    QCOMPARE(blamed("Black: As Kdd White: Kd"), "Kdd");
    QCOMPARE(blamed("Kx Board: 2c 3c 4c | As"), "Kx");
    QCOMPARE(warned("Ann: As Kdd Bob: Kd"), "Kdd Bob");
  }

  void warnsOfWhatIsOdd() {
    QCOMPARE(warned("Shared: 2c 3c 9d Ann: As Kd Bob: Qh Qc"), "Shared");
    QCOMPARE(warned("As Kd | AS KD"), "AS");
    QCOMPARE(warned("Ann: As Ann: Kd"), "Ann");
  }

  void takes23HandsAndNoMore() {
    std::string line = "2c";
    for (int index = 1; index < maxHands; ++index) {
      line += " | " + textOf(Card::at(index));
    }
    QCOMPARE(readDeal(line)->size(), 23);
    QCOMPARE(blamed(line + " | As"), "As");
  }
};

KATASCOPE_TEST(DealReaderTest)
#include "DealReaderTest.moc"

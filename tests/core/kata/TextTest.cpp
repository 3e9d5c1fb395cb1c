#include "core/kata/Text.h"

#include "core/kata/Listing.h"
#include "core/kata/Options.h"
#include "tests/support/Test.h"

using namespace katascope;

class TextTest : public QObject {
  Q_OBJECT

private slots:
  void countsLinesOfAnyEndingAndColumnsInCharacters() {
    const std::string text = "a\r\nb\rc\n♠♠x";
    QCOMPARE(locate(text, text.find('x')), (TextPlace{4, 3}));
    QCOMPARE(splitLines(text), (std::vector<std::string_view>{"a", "b", "c", "♠♠x"}));
  }

  void trimsEveryKindOfSpace() {
    QCOMPARE(std::string(trim("\u00A0\t à b\u202F\r\n")), "à b");
    QCOMPARE(std::string(trim("à")), "à");
  }

  void quotesWithoutControlCharactersOrEndlessText() {
    QCOMPARE(quote("\x1B[2J"), "\"␛[2J\"");
    QCOMPARE(quote(std::string(41, 'x')), '"' + std::string(40, 'x') + "…\"");
  }

  void writesJsonStrings() {
    std::string json;
    appendJsonString(json, "\"é\"\\\n\t");
    QCOMPARE(json, "\"\\\"é\\\"\\\\\\n\\u0009\"");
  }

  void groupsDigits() {
    QCOMPARE(grouped(999), "999");
    QCOMPARE(grouped(133784560), "133,784,560");
  }

  void stripsAListingsMarkers() {
    const Listing listing(
        EmbeddedSource{"hidden\n  // listing: begin\n  if (a) {\n    // @then\n    b();\n  }\n"
                       "  // listing: end\nhidden\n"});
    QCOMPARE(listing.lines(), (std::vector<std::string>{"if (a) {", "  b();", "}"}));
    QCOMPARE(listing.lineOf("then"), 1);
    QVERIFY(!listing.lineOf("else"));
  }

  void completesAndChecksOptions() {
    const std::vector<OptionSpec> specs{{"side", "Side", {{"left", ""}, {"right", ""}}}};
    QCOMPARE(completeOptions(specs, {})->at("side"), "left");
    QCOMPARE(completeOptions(specs, {{"side", "RIGHT"}})->at("side"), "right");
    QCOMPARE(completeOptions(specs, {{"side", "up"}}).error().message,
             "\"up\" is not a value of side. Use one of: left, right.");
    QVERIFY(!completeOptions(specs, {{"size", "left"}}));
  }
};

KATASCOPE_TEST(TextTest)
#include "TextTest.moc"

#include "core/check/OwnCases.h"

#include "core/check/Check.h"
#include "core/check/Rules.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::check;

class OwnCasesTest : public QObject {
  Q_OBJECT

private slots:
  void judgesWithoutTrailingSpacesAndFindsTheFirstFailure() {
    const auto checker = parseCases(R"([{"name": "One", "input": 1, "expected": "a \r\nb\n"},
        {"name": "Two", "input": "2\n3\n", "expected": 5}, {"name": "One", "input": "", "expected": ""}])")
                             .value();
    const Report report = runCheck(*checker, [](const std::string& input, double) -> Result<Run> {
                            return Run{.output = input == "1" ? "a\nb  \n\n" : "6"};
                          }).value();
    QCOMPARE(report.counterexample.value().words,
             R"(Case 2, "Two": the answer should be "5", not "6".)");
    QCOMPARE(report.counterexample.value().comparison.input, "2\n3");
    QCOMPARE(checker->rules(), (std::vector<std::string>{"One", "Two"}));
    QCOMPARE(percentByRule(*checker, report), (std::vector{50, 0}));
  }

  void refuses_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("words");
    const QString good = R"({"input": "1", "expected": "2"})";
    QTest::newRow("object") << good << "must be a JSON list";
    QTest::newRow("empty") << "[]"
                           << "must be a JSON list";
    QTest::newRow("no answer") << "[" + good + R"(, {"input": "2"}])"
                               << R"(Case 2: "expected")";
    QTest::newRow("fraction") << R"([{"input": 1.50, "expected": "2"}])"
                              << R"(Case 1: "input")";
    QTest::newRow("no object") << "[" + good + ", 7]"
                               << "Case 2: ";
    QTest::newRow("broken") << "[" + good + R"(, {"input" "2"}])"
                            << "Case 2: ";
    QTest::newRow("two answers") << "[" + good + R"(, {"input": "1 ", "expected": "3"}])"
                                 << "input of case 1";
    QTest::newRow("too many") << "[" + (good + ",").repeated(2000) + good + "]"
                              << "2,000 cases";
  }

  void refuses() {
    QFETCH(QString, text);
    QFETCH(QString, words);
    const auto refused = parseCases(text.toStdString());
    QVERIFY(!refused);
    QVERIFY2(QString::fromStdString(refused.error().message).contains(words),
             refused.error().message.c_str());
  }
};

KATASCOPE_TEST(OwnCasesTest)
#include "OwnCasesTest.moc"

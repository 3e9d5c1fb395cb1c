#include "tests/fuzz/FaultyProgram.h"

#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope;

class FaultyProgramTest : public QObject {
  Q_OBJECT

private slots:
  void noAnswersBreakACheck() {
    QVERIFY(rc::check([] {
      const auto byte = rc::gen::resize(100, rc::gen::arbitrary<char>());
      const std::string choices = *rc::gen::container<std::string>(15, byte);
      const auto junk =
          *rc::gen::container<std::string>(rc::gen::elementOf(std::string("AB Tie1\n,[\xC3")));
      fuzz::checkFaultyProgram(choices + junk);
    }));
  }
};

KATASCOPE_TEST(FaultyProgramTest)
#include "FaultyProgramTest.moc"

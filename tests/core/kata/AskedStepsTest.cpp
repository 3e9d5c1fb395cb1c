#include "core/kata/AskedSteps.h"

#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope;

class AskedStepsTest : public QObject {
  Q_OBJECT

  using Kind = AskedSteps::State::Kind;

  static std::string sketchOf(const AskedSteps& steps) {
    std::string sketch;
    for (Step state = steps.states().first; state <= steps.states().last; state = state.next()) {
      const AskedSteps::State now = steps.at(state);
      sketch += now.kind == Kind::Step ? std::to_string(now.step.index)
                                       : std::string(1, now.kind == Kind::Question ? '?' : '!');
    }
    return sketch;
  }

private slots:
  void aRoomGetsAVerdictOnlyWhereNoStepGivesTheAnswer() {
    const std::vector<Question> questions{{.step = Step(3)},
                                          {.step = Step(5), .isAnsweredByStep = false}};
    const StepRange range{Step(2), Step(6)};
    QCOMPARE(sketchOf({range, questions, AskedSteps::Verdicts::WhereNeeded}), "2?34?!56");
    QCOMPARE(sketchOf({range, questions, AskedSteps::Verdicts::Always}), "2?!34?!56");
    QCOMPARE(sketchOf({range, {}, AskedSteps::Verdicts::Always}), "23456");
  }

  void theMotionNeverRunsBackOrPastAQuestion() {
    QVERIFY(rc::check([] {
      const double pause = *rc::gen::element(0.0, 0.6);
      std::vector<Question> questions;
      for (int step = 1; step < 8; ++step) {
        questions.resize(questions.size() + *rc::gen::inRange(0, 2), {Step(step), pause});
      }
      const AskedSteps steps({Step(0), Step(8)}, questions,
                             AskedSteps::Verdicts{*rc::gen::arbitrary<bool>()});
      double reached = 0;
      for (Step state(1); state <= steps.states().last; state = state.next()) {
        for (const double fraction : {0.25, 0.5, 1.0}) {
          const Moment moment = steps.momentOf({state, fraction});
          const double place = moment.step.index - 1 + moment.fraction;
          RC_ASSERT(place >= std::exchange(reached, place));
        }
        if (const AskedSteps::State now = steps.at(state); now.kind == Kind::Question) {
          RC_ASSERT(std::abs(reached - (now.step.index - 1 + pause)) < 1e-9);
        }
      }
      RC_ASSERT(reached == 8);
    }));
  }
};

KATASCOPE_TEST(AskedStepsTest)
#include "AskedStepsTest.moc"

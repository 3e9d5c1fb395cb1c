#include "app/files/Files.h"
#include "app/models/talk/TalkModel.h"
#include "app/present/Presenter.h"
#include "app/present/whatif/WhatIf.h"
#include "app/slides/Stories.h"
#include "app/slides/Talks.h"
#include "app/slides/Thumbnails.h"
#include "app/talks/TalkFile.h"
#include "tests/support/Frames.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/ask/AskingSlide.h"

#include <QCheckBox>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class AskedTalkTest : public QObject {
  Q_OBJECT

  static QByteArray pacedFile(int format) {
    return talkFileOf("{'kata': 'diamond', 'input': 'B', 'ask': true}, "
                      "{'title': 'Points', 'text': 'Two:\\n- first\\n- second', 'reveal': true}")
        .replace("\"format\": 1", "\"format\": " + QByteArray::number(format));
  }

  static BuiltSlide built(const SlideSpec& spec) {
    Job job;
    return buildSlide(spec, job).value();
  }

  static QStringList textOnStage(Presenter& presenter) {
    settle(presenter);
    presenter.audience().stage().repaint();
    return presenter.audience().stage().paintedText().texts();
  }

private slots:
  void theRoomSeesTheQuestionAndTheConsoleTheAnswer() {
    Presenter presenter(readTalk(pacedFile(2).toStdString()).value().talk, {}, {});
    settle(presenter);
    openWindow(presenter.console());
    press(Qt::Key_PageDown);
    const QStringList asked = textOnStage(presenter);
    QVERIFY(asked.contains("Row 1 of 3: which letter, and how many spaces before and inside?") &&
            !asked.contains("A"));
    QVERIFY(control<QPlainTextEdit>(presenter.console())
                .toPlainText()
                .startsWith("Answer: It is A with outer gap 1, alone."));
    QVERIFY(labelsOf(presenter.console()).contains("Step 1 of 4"));
    press(Qt::Key_PageDown);
    QVERIFY(textOnStage(presenter).contains("A"));
    press(Qt::Key_PageUp);
    QCOMPARE(textOnStage(presenter), asked);

    presenter.show().goTo({1});
    QCOMPARE(textOnStage(presenter), (QStringList{"Points", "Two:"}));
    press(Qt::Key_PageDown);
    QVERIFY(textOnStage(presenter).contains("first") && !textOnStage(presenter).contains("second"));
    press(Qt::Key_PageDown);
    QVERIFY(textOnStage(presenter).contains("first") && textOnStage(presenter).contains("second"));
  }

  void questionsAndItemsAreRehearsedAndExportedButNotInFormat1() {
    const QTemporaryDir folder;
    for (const auto& [format, pages] : {std::pair{1, 5 + 1}, {2, 8 + 3}}) {
      const QString talk = writeFile(folder.filePath("a.kata"), pacedFile(format));
      const ProgramRun run = runProgram({"export", talk, "-o", folder.filePath("%d.svg")});
      QCOMPARE(QDir(folder.path()).entryList({"*.svg"}).size(), pages);
      QCOMPARE(run.errors.contains("\"ask\" means nothing"), format == 1);
      QCOMPARE(runProgram({"verify", talk}).exitCode, 0);
      const std::string saved = writeTalk(readTalkFile(talk).value().talk).value();
      QCOMPARE(readTalk(saved).value().talk, readTalkFile(talk).value().talk);
    }
    QVERIFY(readFile(folder.filePath("2.svg")).contains("which letter"));
  }

  void aKeyOfTheUsersOwnIsNotGivenAMeaning() {
    Talk talk = talkOf("{'kata': 'diamond', 'input': 'B', 'ask': 'the back row'}, {'title': 'A'}");
    talk.slides[1].spec.reveals = true;
    QVERIFY(wordsOf(writeTalk(talk).error()).startsWith("Slide 1: It has a key \"ask\""));
  }

  void aBoxInTheTalkPanelSetsItAndCanBeUndone() {
    const TestWindow window("Snail");
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().talk().slideCount(), 1);
    auto& box = control<QCheckBox>(window, "Ask before each answer");
    QTest::mouseClick(&box, Qt::LeftButton, {}, {8, box.height() / 2});
    QVERIFY(writeTalk(window.talk().talk()).value().find("\"ask\": true") != std::string::npos);
    control(window, "Slides").setFocus();
    press(Qt::CTRL | Qt::Key_Z);
    QVERIFY(!box.isChecked());
    QVERIFY(writeTalk(window.talk().talk()).value().starts_with("{\n  \"format\": 1"));
  }

  void everyQuestionOfEveryExampleFitsAndOffersItsTruth() {
    for (const Kata& kata : allKatas()) {
      for (const Example& example : kata.info.examples) {
        const BuiltSlide plain = built({KataSpec{kata.info.id, kata.info.inputOf(example)}});
        const AskingSlide slide(dynamic_cast<const AskableSlide&>(*plain.slide), plain.range,
                                AskedSteps::Verdicts::Always);
        std::vector<Guess> guesses;
        for (const Question& question : slide.steps()->questions()) {
          Guess& guess = guesses.emplace_back();
          for (const Blank& blank : question.blanks) {
            QVERIFY(std::ranges::count(blank.choices, question.truth.at(guess.size()),
                                       &Choice::value) > 0);
            guess.push_back(blank.choices.back().value);
          }
        }
        const auto judged = slide.judging(guesses);
        const int count = static_cast<int>(guesses.size());
        for (int index = 0; index < count; index += 1 + count / 5) {
          const Step asked = slide.steps()->stateOf(index);
          QCOMPARE(layoutFaults(*judged, asked) + layoutFaults(*judged, asked.next()),
                   QStringList());
        }
      }
    }
  }

  void theOverviewShowsASlideThatAsksAsItBegins() {
    const auto thumbnailOf = [](const QByteArray& slide) {
      TalkModel talk;
      talk.reset(readTalk(talkFileOf(slide).replace(": 1", ": 2").toStdString()).value().talk);
      const Thumbnails thumbnails(talk);
      const QModelIndex first = thumbnails.index(0, 0);
      const bool came =
          QTest::qWaitFor([&] { return first.data(Thumbnails::StepCountRole).isValid(); });
      return std::tuple(came, first.data(Qt::DecorationRole),
                        first.data(Thumbnails::StepCountRole));
    };
    const auto asking = thumbnailOf("{'kata': 'diamond', 'input': 'B', 'ask': true}");
    QVERIFY(std::get<bool>(asking));
    QVERIFY(asking ==
            thumbnailOf("{'kata': 'diamond', 'input': 'B', 'ask': true, 'steps': [0, 0]}"));
    const auto plain = thumbnailOf("{'kata': 'diamond', 'input': 'B'}");
    QVERIFY(std::get<1>(asking) != std::get<1>(plain));
    QCOMPARE(std::get<2>(asking), std::get<2>(plain));
  }

  void theListMarksASlideWhoseStepsAskNothing() {
    TalkModel talk;
    const QByteArray slides = talkFileOf("{'kata': 'diamond', 'input': 'B', 'ask': true}, "
                                         "{'kata': 'diamond', 'input': 'B', 'ask': true, "
                                         "'steps': [0, 0]}")
                                  .replace(": 1", ": 2");
    talk.reset(readTalk(slides.toStdString()).value().talk);
    const Thumbnails list(talk);
    QTRY_VERIFY(list.index(0, 0).data(Thumbnails::StepCountRole).isValid());
    QCOMPARE(list.index(0, 0).data(Thumbnails::ProblemRole).toString(), QString());
    QTRY_COMPARE(list.index(1, 0).data(Thumbnails::ProblemRole).toString(), "Asks nothing");
  }

  void whatIfAtAQuestionKeepsItsAnswerBack() {
    Presenter presenter(readTalk(pacedFile(2).toStdString()).value().talk,
                        {.layout = ShowLayout::Stand});
    settle(presenter);
    openWindow(presenter.audience());
    press(Qt::Key_PageDown);
    settle(presenter);
    press(Qt::Key_W);
    auto& detour = control<WhatIf>(presenter.audience());
    QTRY_VERIFY(detour.stage().slide());
    QCOMPARE(detour.playback().step(), Step(0));
  }

  void aChaptersQuestionShowsNothingOfItsResults() {
    for (const QString& name : storyNames()) {
      const BuiltSlide asking = built({.content = StorySpec{name}, .asks = true});
      const SharedStory story = storyOf({name}).value();
      int asked = 0;
      for (Step state; state <= asking.range.last; state = state.next()) {
        if (!asking.slide->answerAt(state).isEmpty()) {
          ++asked;
          const QString title =
              QString::fromStdString(story->at(asking.slide->ownStep(state)).title);
          const QRegularExpression telling("^(Red|Green|Refactor|Broken|right|wrong|Expected|\\d+ "
                                           "of \\d+ (pass|fail)ing|\\d+\\. " +
                                           QRegularExpression::escape(title) + ")$");
          QCOMPARE(textOf(*asking.slide, {state}).texts().filter(telling), QStringList());
        }
      }
      QCOMPARE(asked, story->chapterCount());
    }
  }
};

KATASCOPE_TEST(AskedTalkTest)
#include "AskedTalkTest.moc"

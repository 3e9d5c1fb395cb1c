#include "app/files/Files.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "core/story/Story.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QStringEncoder>

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::test;

class TalkFormatTest : public QObject {
  Q_OBJECT

  static QString refusalOf(const QByteArray& bytes) {
    const auto reading = readTalk(bytes.toStdString());
    return reading ? "accepted" : wordsOf(reading.error());
  }

private slots:
  void opensTheFormat1Fixture() {
    Job job;
    const Talk talk = openTalk(sourcePath("tests/app/models/talk/format-1.kata"), job).value().talk;
    QCOMPARE(talk.title, "Two ways round a grid");
    QCOMPARE(talk.theme, "dark");
    QCOMPARE(talk.slideCount(), 5);
    QCOMPARE(talk.slides[0].spec,
             (SlideSpec{TextSpec{"The snail", "Markdown **text**"}, {}, "Ask who has tried it."}));
    QCOMPARE(talk.slides[1].spec,
             (SlideSpec{KataSpec{"snail", {shareText("count 3"), {{"method", "both"}}}},
                        StepRange{Step(0), Step(9)}, "Stop at the first turn."}));
    QCOMPARE(talk.slides[1].expect, "1 2 3 6 9 8 7 4 5");
    QCOMPARE(talk.slides[2].spec, (SlideSpec{StorySpec{"snail"}, StepRange{Step(0), Step(3)}}));
    QCOMPARE(std::get<KataSpec>(talk.slides[3].spec.content).panes, (Panes{false, false}));
    QCOMPARE(talk.slides[3].name, "Only the picture");
  }

  void opensTheFormat2FixtureAndSavesItAsItWas() {
    const QString path = sourcePath("tests/app/models/talk/format-2.kata");
    Job job;
    const TalkReading reading = openTalk(path, job).value();
    QVERIFY(reading.warnings.empty());
    const auto& own = std::get<StorySpec>(reading.talk.slides.at(0).spec.content);
    QCOMPARE(own.opened->chapters.at(1).title, "Fake it");
    QCOMPARE(reading.talk.spareStories.size(), 1U);
    QVERIFY(reading.talk.slides.at(1).spec.asks && reading.talk.slides.at(2).spec.reveals);
    QCOMPARE(reading.talk.spareImages, (Images{{"spare.svg", "PHN2Zy8+"}}));
    QCOMPARE(QByteArray::fromStdString(writeTalk(reading.talk).value()), readFile(path));
  }

  void storiesOfOneNameStayApartAndGoWithTheirSlides() {
    const auto own = [](const char* title) {
      return TalkSlide{{StorySpec{"snail", std::make_shared<story::Story>(story::Story{
                                               .title = title, .chapters = {{"A"}}})}}};
    };
    Talk talk{.slides = {own("First"), own("Second"), {{StorySpec{"snail"}}}, own("First")}};
    const std::string written = writeTalk(talk).value();
    QStringList titles;
    const Talk again = readTalk(written).value().talk;
    for (const TalkSlide& slide : again.slides) {
      const auto& spec = std::get<StorySpec>(slide.spec.content);
      titles << spec.story + (spec.opened ? ' ' + QString::fromStdString(spec.opened->title) : "");
    }
    QCOMPARE(titles, (QStringList{"snail-2 First", "snail-3 Second", "snail", "snail-2 First"}));
    talk.slides = {talk.slides[2]};
    QVERIFY(writeTalk(talk).value().starts_with("{\n  \"format\": 1,"));
  }

  void aFaultInAStoryNamesIt() {
    QVERIFY(
        refusalOf(
            R"({"format": 2, "slides": [], "stories": {"mine": {"format": 1, "chapters": [{}]}}})")
            .startsWith("In the story \"mine\": Chapter 1: "));
  }

  void writesAKeyALine() {
    const Talk talk = talkOf("{'expect': 'A', 'steps': [0, 1], 'input': 'A', 'code': true, "
                             "'options': {'padding': 'left'}, 'kata': 'Diamond'}");
    QCOMPARE(writeTalk(talk).value(), QByteArray("{\n"
                                                 "  'format': 1,\n"
                                                 "  'slides': [\n"
                                                 "    {\n"
                                                 "      'kata': 'diamond',\n"
                                                 "      'input': 'A',\n"
                                                 "      'options': {'padding': 'left'},\n"
                                                 "      'steps': [0, 1],\n"
                                                 "      'expect': 'A'\n"
                                                 "    }\n"
                                                 "  ]\n"
                                                 "}\n")
                                          .replace('\'', '"')
                                          .toStdString());
  }

  void keepsUnknownKeysAtEveryLevelAndSaysSo() {
    const QByteArray file = talkFileOf("{'title': 'T', 'expect': 'x', 'image': null},"
                                       "{'story': 'snail', 'steps': [1, 2]},"
                                       "{'kata': 'snail', 'input': 'count 2', 'options': {'methd': "
                                       "['a']}, 'id': 9007199254740993}",
                                       "'venue': {'floor': -1.5, 'tags': [[], {}]}, ");
    const TalkReading reading = readTalk(file.toStdString()).value();
    QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(writeTalk(reading.talk).value())),
             QJsonDocument::fromJson(file));
    QCOMPARE(reading.warnings.size(), 5U);
    QVERIFY(wordsOf(reading.warnings.back()).startsWith("Slide 3: The option \"methd\""));
  }

  void readsBackWhateverItWrites() {
    const auto anyText =
        rc::gen::map(rc::gen::container<std::vector<QString>>(
                         rc::gen::element<QString>("a", "\"", "\\", "\n", "\r", "\t", ":", "{", "]",
                                                   "é", "🂡", QString(QChar(0)), "\x7f", " ")),
                     [](const std::vector<QString>& parts) {
                       return QStringList(parts.begin(), parts.end()).join("");
                     });
    QVERIFY(rc::check([&] {
      const KataSpec kata{"snail",
                          {shareText((*anyText).toStdString())},
                          {*rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<bool>()}};
      const StepRange range{Step(*rc::gen::inRange(0, 5)), Step(*rc::gen::inRange(5, 9))};
      const Talk talk{*anyText,
                      "light",
                      {{{TextSpec{*anyText, *anyText}, {}, *anyText}},
                       {{kata, range, *anyText}, *anyText, *anyText},
                       {{StorySpec{"poker"}, range}, *anyText}}};
      RC_ASSERT(readTalk(writeTalk(talk).value()).value().talk == talk);
    }));
  }

  void readsWhatWindowsSaves() {
    const QString text = QString::fromUtf8(talkFileOf("{'title': 'Café'}\r\n"));
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE)(text);
    for (const QByteArray& bytes :
         QByteArrayList{"\xEF\xBB\xBF" + text.toUtf8(), "\xFF\xFE" + utf16}) {
      QCOMPARE(readTalk(bytes.toStdString()).value().talk, talkOf("{'title': 'Café'}"));
    }
    QVERIFY(readTalk(text.toLatin1().toStdString()).error().message.find("UTF-8") !=
            std::string::npos);
  }

  void takesLineBreaksAndTabsInAStringAsTheyAre() {
    QCOMPARE(talkOf("{'text': 'a\n\tb\\\\', \n'notes': '\\'\n'}"),
             talkOf("{'text': 'a\\n\\tb\\\\', 'notes': '\\'\\n'}"));
  }

  void namesTheSlideAndTheCause_data() {
    QTest::addColumn<QByteArray>("slide");
    QTest::addColumn<QString>("cause");
    for (const auto& [slide, cause] : std::initializer_list<std::pair<QByteArray, QString>>{
             {"7", "is not a slide"},
             {"{'notes': 'n'}", "is not a slide"},
             {"{'kata': 'chess', 'input': 'e4'}", "is not a kata"},
             {"{'kata': 3}", "It must be text"},
             {"{'kata': 'snail'}", "is missing"},
             {"{'kata': 'snail', 'story': 'snail'}", "both"},
             {"{'kata': 'snail', 'input': [[1]]}", "It must be text"},
             {"{'kata': 'snail', 'input': '1', 'options': {'method': 'fly'}}",
              "walk, rotate, both"},
             {"{'kata': 'snail', 'input': '1', 'options': 'walk'}", "an object"},
             {"{'kata': 'snail', 'input': '1', 'code': 'no'}", "true or false"},
             {"{'kata': 'snail', 'input': '1', 'steps': [0.5, 1]}", "whole numbers"},
             {"{'kata': 'snail', 'input': '1', 'steps': [1, 0]}", "the lower first"},
             {"{'kata': 'snail', 'input': '1', 'steps': [0, 4294967297]}", "whole numbers"},
             {"{'kata': 'snail', 'input': '1', 'steps': []}", "whole numbers"},
             {"{'story': 'snail', 'chapters': [0, 2]}", "counted from 1"},
             {"{'title': 'a', 'title': 'b'}", "is given twice"},
             {"{'title': 'a', '\\u0074itle': 'b'}", "is given twice"},
             {"{'title': 'C:\\data'}", "backslash starts no escape"},
             {"{'title': 'a' 'text': 'b'}", "line 2"},
             {"{'title': '\\ud800'}", "not a whole character"}}) {
      QTest::newRow(slide.constData()) << slide << cause;
    }
  }

  void namesTheSlideAndTheCause() {
    QFETCH(QByteArray, slide);
    QFETCH(QString, cause);
    const QString refusal = refusalOf(talkFileOf("{'title': '{[:'},\n" + slide));
    QVERIFY2(refusal.contains("Slide 2: ") && refusal.contains(cause), qPrintable(refusal));
  }

  void refusesWhatIsNotATalkOfThisFormat() {
    QVERIFY(refusalOf(" ").contains("empty"));
    QVERIFY(refusalOf("[]").contains("not a talk"));
    QVERIFY(refusalOf("{}").contains("\"format\" is missing"));
    QVERIFY(refusalOf("{\"format\": 1}").contains("\"slides\" is missing"));
    QVERIFY(refusalOf("{\"format\": 4, \"slides\": 0}").contains("format 4"));
    QVERIFY(refusalOf(talkFileOf("", "'theme': 'pink', ")).contains("dark, light, contrast"));
    QVERIFY(refusalOf(QByteArray(100'000, '[')).contains("too deeply"));
    const QByteArray whole = talkFileOf(sampleSlides());
    for (qsizetype length = 0; length < whole.size(); ++length) {
      QVERIFY(refusalOf(whole.left(length)) != "accepted");
    }
  }

  void neitherReadsNorWritesPastTheLimits() {
    const QByteArray most = QByteArray("{'title': ''},").repeated(maxTalkSlides);
    Talk talk = talkOf(most.chopped(1));
    QVERIFY(writeTalk(talk));
    QVERIFY(refusalOf(talkFileOf(most + "{'title': ''}")).contains("1,000 slides"));
    talk.slides.push_back(talk.slides.front());
    QVERIFY(!writeTalk(talk));

    QVERIFY(refusalOf(QByteArray(maxTalkBytes + 1, ' ')).contains("16 MB"));
    // Each of these takes six bytes in the file.
    QVERIFY(!writeTalk({.title = QString(maxTalkBytes / 6 + 1, QChar(1))}));
  }
};

KATASCOPE_TEST(TalkFormatTest)
#include "TalkFormatTest.moc"

#include "widgets/story/ChapterWords.h"

#include "widgets/stage/Words.h"

#include <QCoreApplication>

#include <ranges>

namespace katascope::story {

QString headingOf(const Story& story, Step step) {
  if (story.isClosing(step)) {
    return QCoreApplication::translate("Story", "The rhythm");
  }
  return QStringLiteral("%1. %2").arg(step.index + 1).arg(oneLine(story.at(step).title));
}

QStringList captionsOf(const Chapter& chapter) {
  constexpr qsizetype longestCaption = 220;
  constexpr qsizetype longestHeading = 48;
  QString words = QString::fromStdString(chapter.text);
  if (const QString title = QString::fromStdString(chapter.title);
      words.isEmpty() && chapter.recovered) {
    words = QCoreApplication::translate(
        "Story",
        "Nobody committed this red. It is the next chapter's tests, run on the code before them.");
  } else if (words.isEmpty() && title.size() > longestHeading) {
    words = title;
  }
  words = words.simplified();
  QStringList pieces;
  qsizetype start = 0;
  while (words.size() - start > longestCaption) {
    const QStringView room = QStringView(words).mid(start, longestCaption);
    const qsizetype stop =
        std::max({room.lastIndexOf(u". "), room.lastIndexOf(u"? "), room.lastIndexOf(u"! ")});
    qsizetype end = stop > longestCaption / 3 ? stop + 1 : room.lastIndexOf(u' ');
    // Text with no spaces has wide characters, or is one word that cannot wrap.
    end = end > longestCaption / 3 ? end : 70 - (room[70].isLowSurrogate() ? 1 : 0);
    pieces << room.left(end).trimmed().toString();
    start += end;
  }
  return pieces << words.mid(start).trimmed();
}

QString shortNameOf(const Chapter& chapter, const std::string& test) {
  constexpr std::size_t longestWhole = 28;
  const auto isLong = [](const TestResult& one) { return one.name.size() > longestWhole; };
  if (std::ranges::none_of(chapter.tests, isLong)) {
    return QString::fromStdString(test);
  }
  std::size_t shared = test.size();
  for (const TestResult& other : chapter.tests) {
    shared =
        std::min<std::size_t>(shared, std::ranges::mismatch(test, other.name).in1 - test.begin());
  }
  // Only a name's groups go: its module, its class or its "describe", and no part of a sentence.
  std::size_t start = 0;
  const bool isSentence = test.find(' ') < test.find_first_of("([");
  for (const std::string_view mark :
       {"::", " > ", " › ", isSentence ? " > " : ".", isSentence ? " > " : "/"}) {
    const std::size_t at =
        std::string_view(test).substr(0, std::min(shared, test.find_first_of("(["))).rfind(mark);
    start = std::max(start, at == std::string_view::npos ? 0 : at + mark.size());
  }
  if (const std::size_t space = std::string_view(test).substr(0, shared).rfind(' ');
      isSentence && chapter.tests.size() > 1 && space != std::string_view::npos && space > start) {
    return u'…' + QString::fromStdString(test.substr(space + 1));
  }
  return QString::fromStdString(start < test.size() ? test.substr(start) : test);
}

QString resultsTold(const Story& story, Step step) {
  constexpr qsizetype mostNamed = 12;
  const auto tr = [](const char* words) { return QCoreApplication::translate("Story", words); };
  const Chapter& chapter = story.at(step);
  QStringList parts;
  if (chapter.phase != Phase::Unknown) {
    parts << tr("The light: %1.").arg(nameOf(chapter.phase).toLower());
  }
  for (const bool passed : {false, true}) {
    QStringList names;
    for (const TestResult& test : chapter.tests | std::views::reverse) {
      if (test.passed == passed) {
        names << (names.size() < mostNamed ? shortNameOf(chapter, test.name) : QString());
      }
    }
    if (!names.isEmpty()) {
      parts << (passed ? tr("%1 passing: %2.") : tr("%1 failing: %2."))
                   .arg(names.size())
                   .arg(names.mid(0, mostNamed).join(u", "));
    }
  }
  if (const auto score = scoreShownOf(chapter)) {
    parts << tr("The score: %1.").arg(QString::fromStdString(scoreText(*score, story.scoreUnit)));
  }
  return parts.join(u' ');
}

QString whoWrote(const Story& story) {
  const std::string& other = story.road.empty() ? story.title : story.road;
  return oneLine(story.who.empty() ? other : story.who, 30);
}

QString nameOf(Phase phase) {
  const std::array names{QString(), QCoreApplication::translate("Story", "Broken"),
                         QCoreApplication::translate("Story", "Red"),
                         QCoreApplication::translate("Story", "Green"),
                         QCoreApplication::translate("Story", "Refactor")};
  return names.at(static_cast<std::size_t>(phase));
}

} // namespace katascope::story

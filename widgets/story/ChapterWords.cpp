#include "widgets/story/ChapterWords.h"

#include "widgets/stage/Words.h"

#include <QCoreApplication>

namespace katascope::story {

QString headingOf(const Story& story, Step step) {
  if (story.isClosing(step)) {
    return QCoreApplication::translate("Story", "The rhythm");
  }
  return QStringLiteral("%1. %2")
      .arg(step.index + 1)
      .arg(QString::fromStdString(story.at(step).title).left(400).simplified());
}

QString captionOf(const Chapter& chapter) {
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
  words = words.left(4 * longestCaption).simplified();
  if (words.size() <= longestCaption) {
    return words;
  }
  const qsizetype space = words.lastIndexOf(u' ', longestCaption);
  return shortened(words, std::max(space, longestCaption / 2));
}

QString nameOf(Phase phase) {
  const std::array names{QString(), QCoreApplication::translate("Story", "Broken"),
                         QCoreApplication::translate("Story", "Red"),
                         QCoreApplication::translate("Story", "Green"),
                         QCoreApplication::translate("Story", "Refactor")};
  return names.at(static_cast<std::size_t>(phase));
}

} // namespace katascope::story

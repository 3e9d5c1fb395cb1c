#include "app/stories/StoryLibrary.h"
#include "app/window/story/StoryDocument.h"

#include <QCoreApplication>

/// Opens a story, and drops so many chapters one by one.
int main(int argc, char* argv[]) {
  using namespace katascope;
  const QCoreApplication application(argc, argv);
  const QStringList words = QCoreApplication::arguments();
  const auto opened = openStory(words.value(1), Colouring::Plain);
  if (!opened) {
    return 1;
  }
  StoryDocument document(nullptr);
  document.adopt(opened->spec.opened, {}, {});
  for (int edit = 0; edit < words.value(2).toInt(); ++edit) {
    document.drop({edit});
  }
  return 0;
}

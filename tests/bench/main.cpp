#include "tests/bench/Table.h"

#include <QApplication>
#include <QTemporaryDir>

#include <array>

/// Prints the whole table, or only the groups of rows that the arguments name.
int main(int argc, char* argv[]) {
  using namespace katascope::bench;

  const QTemporaryDir home;
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
    qputenv(variable, home.path().toUtf8());
  }
  const QApplication application(argc, argv);
  const QStringList wanted = QCoreApplication::arguments().mid(1);

  using Group = std::pair<QStringView, void (*)()>;
  printHeading();
  for (const auto& [name, measure] : std::to_array<Group>({{u"start", benchStart},
                                                           {u"frames", benchFrames},
                                                           {u"grids", benchLargeGrids},
                                                           {u"stories", benchStills},
                                                           {u"paused", benchPaused},
                                                           {u"snail", benchSolveSnail},
                                                           {u"poker", benchSolvePoker},
                                                           {u"gif", benchGif},
                                                           {u"html", benchHtml},
                                                           {u"video", benchVideo},
                                                           {u"record", benchRecord},
                                                           {u"practice", benchPractice},
                                                           {u"starters", benchStarters},
                                                           {u"trace", benchTraces},
                                                           {u"challenge", benchChallenge},
                                                           {u"large", benchLargeStories},
                                                           {u"dojo", benchDojo},
                                                           {u"ranking", benchRanking}})) {
    if (wanted.isEmpty() || wanted.contains(name)) {
      measure();
    }
  }
  return 0;
}

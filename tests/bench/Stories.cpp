#include "app/slides/Stories.h"

#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QTemporaryDir>

namespace katascope::bench {

void benchStories() {
  const QTemporaryDir folder;
  const auto exporting = [&](const QStringList& what) {
    return QStringList{builtProgram("katascope"), QStringLiteral("export")} + what +
           QStringList{QStringLiteral("-o"), folder.filePath(QStringLiteral("slide.svg"))};
  };
  for (const QString& name : storiesByKata()) {
    const QString last = QString::number(storyOf({name}).value()->chapterCount());
    const auto costs =
        costsOf({exporting({QStringLiteral("story"), name, QStringLiteral("--chapter"), last}),
                 exporting({name, QStringLiteral("--step"), QStringLiteral("1")})},
                11);
    printAtMost("One slide of the " + name.toStdString() + " story", milliseconds(costs[0].seconds),
                {"of its kata", milliseconds(costs[1].seconds)}, 1.5);
  }
}

} // namespace katascope::bench

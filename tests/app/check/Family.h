#pragma once

#include "tests/support/Program.h"

#include <QFile>
#include <QTemporaryDir>

namespace katascope::test {

/// A script that never ends, and that starts a child and a child in a session of its own.
class Family {
public:
  Family() {
    writeFile(script(), "cd \"${0%/*}\"\n"
                        "sleep 60 & a=$!\n"
                        "setsid sleep 60 & b=$!\n"
                        "echo $$ $a $b >ids.new; mv ids.new ids\n"
                        "wait\n");
  }

  QString script() const { return folder_.filePath("family.sh"); }
  bool hasStarted() const { return QFile::exists(folder_.filePath("ids")); }

  /// How many of the three are still there, not counting those that only wait to be reaped.
  int living() const {
    int count = 0;
    for (const QByteArray& id : readFile(folder_.filePath("ids")).trimmed().split(' ')) {
      QFile stat("/proc/" + QString::fromLatin1(id) + "/stat");
      count += stat.open(QIODevice::ReadOnly) && !stat.readAll().contains(") Z ") ? 1 : 0;
    }
    return count;
  }

private:
  QTemporaryDir folder_;
};

} // namespace katascope::test

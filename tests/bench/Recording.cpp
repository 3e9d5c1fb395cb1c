#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QTemporaryDir>

namespace katascope::bench {
namespace {

QByteArray dataOf(const QString& text) {
  return "data " + QByteArray::number(text.size()) + '\n' + text.toLatin1() + '\n';
}

/// A history in Python. Each commit adds a function and its test, and each twentieth a module.
QString writeHistory(const QTemporaryDir& folder, int commits) {
  QByteArray stream;
  QString code;
  QString tests;
  for (int number = 0; number < commits; ++number) {
    const QByteArray name = "part" + QByteArray::number(number / 20);
    if (number % 20 == 0) {
      code.clear();
      tests =
          QStringLiteral("import unittest\nfrom %1 import *\n\nclass Tests(unittest.TestCase):\n")
              .arg(QLatin1StringView(name));
    }
    code += QStringLiteral("def add%1(value):\n    return value + %1\n\n").arg(number);
    tests += QStringLiteral("    def test_add%1(self):\n        self.assertEqual(add%1(0), %1)\n\n")
                 .arg(number);
    stream += "commit refs/heads/main\ncommitter Bench <> 0 +0000\n" +
              dataOf(QStringLiteral("Add %1").arg(number)) + "M 644 inline " + name + ".py\n" +
              dataOf(code) + "M 644 inline test_" + name + ".py\n" + dataOf(tests);
  }
  const QString path = folder.filePath(QString::number(commits));
  runToEnd(wordsIn("git init --initial-branch main") << path);
  runToEnd(wordsIn("git -C") << path << QStringLiteral("fast-import"), stream);
  return path;
}

QStringList recording(const QString& repository) {
  return ourCommand("record") << repository << QStringLiteral("-o")
                              << repository + QStringLiteral(".story");
}

} // namespace

void benchRecord() {
  const QTemporaryDir folder;
  const QString tested = writeHistory(folder, 60);
  const QString test = QStringLiteral("/usr/bin/python3 -B -m unittest -v");
  const QString loop = QStringLiteral("cd \"$0\" && for commit in $(git rev-list --reverse main); "
                                      "do git checkout -qf $commit && $1; done");
  const auto running =
      costsOf({recording(tested) << wordsIn("--rev main --no-recover --jobs 2 --test") << test,
               wordsIn("sh -c") << loop << tested << test},
              3);
  printAtMost("`record --no-recover` with tests, 60 commits", milliseconds(running[0].seconds),
              {"a shell loop", milliseconds(running[1].seconds)}, 0.7);

  const QString large = writeHistory(folder, 2000);
  const auto reading = costsOf({recording(large), wordsIn("git -C") << large << wordsIn("log -p"),
                                recording(writeHistory(folder, 200))},
                               7);
  printAtMost("`record` without commands, 2,000 commits", milliseconds(reading[0].seconds),
              {"`git log -p`", milliseconds(reading[1].seconds)}, 5);
  printAtMost("Its time", milliseconds(reading[0].seconds),
              {"200 commits", milliseconds(reading[2].seconds)}, 10);
  printAtMost("Its memory", {reading[0].peakMegabytes, "MB"},
              {"200 commits", {reading[2].peakMegabytes, "MB"}}, 10);
}

} // namespace katascope::bench

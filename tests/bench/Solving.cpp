#include "core/kata/Random.h"
#include "core/poker/Card.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <fstream>

namespace katascope::bench {
namespace {

QString writeGrid(const QTemporaryDir& folder, int side) {
  const QString path = folder.filePath(QString::number(side));
  std::ofstream file(path.toStdString());
  Random random(1);
  for (int row = 0; row < side; ++row) {
    file << (row == 0 ? "[[" : "], [");
    for (int column = 0; column < side; ++column) {
      file << (column == 0 ? "" : ", ") << 100'000 + random.below(900'000);
    }
  }
  file << "]]\n";
  return path;
}

QString writeDeals(const QTemporaryDir& folder, int deals) {
  const QString path = folder.filePath(QString::number(deals));
  std::ofstream file(path.toStdString());
  Random random(1);
  auto deck = poker::fullDeck();
  for (int deal = 0; deal < deals; ++deal) {
    random.shuffle(deck);
    for (int card = 0; card < 10; ++card) {
      file << textOf(deck[card]) << (card == 9 ? '\n' : ' ');
    }
  }
  return path;
}

QStringList solving(const char* kata, const QString& file) {
  return ourCommand("solve") << QLatin1StringView(kata) << QStringLiteral("--file") << file;
}

QStringList countingWords(const QString& file) {
  return wordsIn("env LC_ALL=C wc -w") << file;
}

} // namespace

void benchSolveSnail() {
  const QTemporaryDir folder;
  const QString million = writeGrid(folder, 1000);
  const auto costs = costsOf({solving("snail", million), countingWords(million),
                              solving("snail", writeGrid(folder, 3162))},
                             15);
  printAtMost("`solve snail`, a million cells of JSON", milliseconds(costs[0].seconds),
              {"`wc -w`", milliseconds(costs[1].seconds)}, 2);
  printAtMost("Ten times the cells", milliseconds(costs[2].seconds),
              {"a million", milliseconds(costs[0].seconds)}, 13);
  const double megabytes = static_cast<double>(QFileInfo(million).size()) / (1 << 20);
  printAtMost("Memory for a million cells", {costs[0].peakMegabytes, "MB"},
              {"the file", {megabytes, "MB"}}, 6);
}

void benchSolvePoker() {
  const QTemporaryDir folder;
  const QString million = writeDeals(folder, 1'000'000);
  const auto costs = costsOf({solving("poker", million),
                              solving("poker", writeDeals(folder, 10'000)), countingWords(million)},
                             5);
  printAtMost("`solve poker`, a million deals", milliseconds(costs[0].seconds),
              {"`wc -w`", milliseconds(costs[2].seconds)}, 6);
  printAtMost("Memory for a million deals", {costs[0].peakMegabytes, "MB"},
              {"10,000 deals", {costs[1].peakMegabytes, "MB"}}, 1.1);
}

} // namespace katascope::bench

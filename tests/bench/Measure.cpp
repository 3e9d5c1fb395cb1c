#include "tests/bench/Measure.h"

#include <QCoreApplication>
#include <QProcess>

#include <algorithm>

namespace katascope::bench {

QByteArray runToEnd(const QStringList& command, const QByteArray& input) {
  QProcess process;
  process.setStandardOutputFile(QProcess::nullDevice());
  process.start(command.front(), command.mid(1));
  process.write(input);
  process.closeWriteChannel();
  if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
      process.exitCode() != 0) {
    qFatal("%s failed: %s", qPrintable(command.join(u' ')),
           process.readAllStandardError().constData());
  }
  return process.readAllStandardError();
}

namespace {

// A child of this large process would be charged with its parent's memory. GNU time is small.
double peakMegabytesOf(const QStringList& command) {
  const QStringList measuring{QStringLiteral("/usr/bin/time"), QStringLiteral("--format=%M")};
  return runToEnd(measuring + command).trimmed().split('\n').back().toDouble() / 1024;
}

} // namespace

double percentile(std::vector<double> samples, double share) {
  std::ranges::sort(samples);
  return samples.at(qRound(share * static_cast<double>(samples.size() - 1)));
}

std::vector<ProcessCost> costsOf(const QList<QStringList>& commands, int rounds) {
  std::vector<ProcessCost> costs;
  for (const QStringList& command : commands) {
    costs.push_back({.peakMegabytes = peakMegabytesOf(command)}); // It warms the caches too.
  }
  std::vector<std::vector<double>> times(costs.size());
  for (int round = 0; round < rounds; ++round) {
    for (qsizetype i = 0; i < commands.size(); ++i) {
      times[i].push_back(secondsOf([&] { runToEnd(commands[i]); }));
    }
  }
  for (std::size_t i = 0; i < costs.size(); ++i) {
    costs[i].seconds = percentile(times[i], 0.5);
  }
  return costs;
}

QStringList wordsIn(const char* line) {
  return QString::fromLatin1(line).split(u' ');
}

QStringList ourCommand(const char* words) {
  return QStringList(builtProgram("katascope")) + wordsIn(words);
}

QString builtProgram(const char* name) {
  return QCoreApplication::applicationDirPath() + u'/' + QLatin1StringView(name);
}

} // namespace katascope::bench

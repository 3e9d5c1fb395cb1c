#pragma once

#include "core/kata/Diagnostic.h"

#include <QStringList>

#include <chrono>
#include <vector>

namespace katascope::bench {

template <typename Work>
double secondsOf(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// 0.5 gives the median.
double percentile(std::vector<double> samples, double share);

struct ProcessCost {
  double seconds = 0;
  double peakMegabytes = 0;
};

/// Runs the commands in turn, round after round, so that a passing load falls on all alike. Gives
/// each one's median time, from start to exit, and peak resident memory. Output is discarded.
std::vector<ProcessCost> costsOf(const QList<QStringList>& commands, int rounds);

/// Ends the benchmark if the command fails. Returns its standard error.
QByteArray runToEnd(const QStringList& command, const QByteArray& input = {});

QStringList wordsIn(const char* line);
/// A program that was built beside this one.
QString builtProgram(const char* name);
/// Katascope, with these words.
QStringList ourCommand(const char* words);

/// Ends the bench if a step of it has failed.
template <typename Value>
void must(const Result<Value>& result) {
  if (!result) {
    qFatal("%s", result.error().message.c_str());
  }
}

} // namespace katascope::bench

#include "tests/app/export/ExportFolder.h"

#include <QProcess>

#include <stdexcept>

namespace katascope::test {

ExportFolder::ExportFolder() {
  QDir::setCurrent(folder_.path());
}

ExportFolder::~ExportFolder() {
  QDir::setCurrent(before_);
}

QStringList ExportFolder::entries() {
  return QDir().entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
}

ProgramRun tryExport(const QString& words) {
  return runProgram(QProcess::splitCommand("export " + words));
}

QString exportWith(const QString& words) {
  const ProgramRun run = tryExport(words);
  if (run.exitCode != 0) {
    throw std::runtime_error(run.errors.toStdString());
  }
  return run.errors;
}

QStringList pdfPages(const QString& path) {
  QStringList pages = runCommand("pdftotext", {"-raw", path, "-"}).output.split(u'\f');
  pages.removeLast();
  for (QString& page : pages) {
    page = page.simplified();
  }
  return pages;
}

Difference differenceOf(const QImage& a, const QImage& b) {
  if (a.isNull() || a.size() != b.size()) {
    throw std::runtime_error("The images differ in size");
  }
  const QImage first = a.convertToFormat(QImage::Format_RGB32);
  const QImage second = b.convertToFormat(QImage::Format_RGB32);
  const uchar* left = first.constBits();
  const uchar* right = second.constBits();
  const qsizetype bytes = first.sizeInBytes();
  Difference difference;
  for (qsizetype i = 0; i < bytes; ++i) {
    if (left[i] != right[i]) {
      const int levels = std::abs(left[i] - right[i]);
      difference.largest = std::max(difference.largest, levels);
      difference.mean += levels / (0.75 * static_cast<double>(bytes));
    }
  }
  return difference;
}

} // namespace katascope::test

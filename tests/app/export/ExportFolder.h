#pragma once

#include "tests/support/Program.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>

namespace katascope::test {

/// An empty folder, which is the working directory while it exists.
class ExportFolder {
public:
  ExportFolder();
  ~ExportFolder();
  ExportFolder(const ExportFolder&) = delete;
  ExportFolder& operator=(const ExportFolder&) = delete;

  /// Hidden ones too, so that anything left behind shows.
  static QStringList entries();

private:
  QString before_ = QDir::currentPath();
  QTemporaryDir folder_;
};

/// Runs `katascope export`. The words are split as a shell would, at spaces outside double quotes.
ProgramRun tryExport(const QString& words);
/// As tryExport(), giving the warnings. Throws, failing the test, if it is refused.
QString exportWith(const QString& words);

/// By pdftotext, with white space simplified.
QStringList pdfPages(const QString& path);

struct Difference {
  /// In levels of a channel.
  int largest = 0;
  double mean = 0;
};

/// Throws, failing the test, if the sizes differ.
Difference differenceOf(const QImage& a, const QImage& b);

} // namespace katascope::test

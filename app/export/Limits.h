#pragma once

#include "app/export/Request.h"
#include "app/slides/BuiltSlide.h"

#include <QCoreApplication>

namespace katascope {

constexpr QSize largestExport(7680, 4320);
constexpr int mostExportedPages = 2'000;
constexpr int mostExportedFrames = 20'000;
constexpr double slowestExport = 0.01;
constexpr double fastestExport = 10'000'000;

/// Adds up the files, pages or frames of an export without painting any, and refuses as soon as
/// they pass their limit.
class ExportCount {
  Q_DECLARE_TR_FUNCTIONS(ExportCount)

public:
  explicit ExportCount(const ExportSettings& settings);

  static Result<void> checkSize(QSize size);

  Result<void> add(const BuiltSlide& built);
  int count() const { return count_; }

private:
  Failure tooMany() const;

  const ExportSettings& settings_;
  int count_;
};

} // namespace katascope

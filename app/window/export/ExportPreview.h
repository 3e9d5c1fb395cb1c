#pragma once

#include "app/export/Request.h"
#include "app/slides/BuiltSlide.h"

#include <QWidget>

namespace katascope {

/// Shows the last picture of an export, laid out for the export's size and scaled to fit.
class ExportPreview : public QWidget {
  Q_OBJECT

public:
  explicit ExportPreview(QWidget* parent = nullptr);

  /// Builds the slide off the GUI thread, unless it is the one that is shown.
  void setRequest(const ExportRequest& request);
  /// The request's last slide, with the range that is exported. Nothing until it has been built.
  std::optional<Result<BuiltSlide>> built() const;
  /// Where the picture is painted.
  QRect pictureArea() const;

signals:
  void ready();

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  std::optional<SlideSpec> spec_;
  ExportSettings settings_;
  bool isStory_ = false;
  std::optional<Result<BuiltSlide>> built_;
  Background building_{this};
};

} // namespace katascope

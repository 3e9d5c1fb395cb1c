#include "app/window/export/ExportPreview.h"

#include "app/export/Rendering.h"
#include "widgets/stage/WindowStyle.h"

#include <QStyle>

namespace katascope {

ExportPreview::ExportPreview(QWidget* parent) : QWidget(parent) {
  setAccessibleName(tr("Preview"));
  setMinimumSize(480, 270);
}

void ExportPreview::setRequest(const ExportRequest& request) {
  settings_ = request.settings;
  isStory_ = request.source.kind == ExportSource::Kind::Story;
  update();
  if (spec_ == request.source.slides.back()) {
    return;
  }
  spec_ = request.source.slides.back();
  built_.reset();
  building_.start([spec = *spec_, build = isStory_ ? buildOwnSteps : buildSlide](
                      Job& job) { return build(spec, job); },
                  [this](Result<BuiltSlide> result) {
                    built_ = std::move(result);
                    update();
                    emit ready();
                  });
}

std::optional<Result<BuiltSlide>> ExportPreview::built() const {
  if (!built_) {
    return std::nullopt;
  }
  return built_->map([this](BuiltSlide slide) {
    slide.range = settings_.range.value_or(slide.range);
    // A story's range counts chapters, of which some have several pages.
    return isStory_ ? withPages(slide) : slide;
  });
}

QRect ExportPreview::pictureArea() const {
  const QSize fitted = settings_.size.scaled(size() - QSize(2, 2), Qt::KeepAspectRatio);
  return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, fitted.expandedTo({1, 1}), rect());
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const QRect area = pictureArea();
  painter.fillRect(area.adjusted(-1, -1, 1, 1), windowTheme().outline);
  painter.fillRect(area, settings_.theme->stage);
  if (const auto shown = built(); shown && *shown) {
    const double zoom = static_cast<double>(area.width()) / settings_.size.width();
    painter.setClipRect(area);
    painter.translate(area.topLeft());
    painter.scale(zoom, zoom);
    paintExported({*(*shown)->slide, *settings_.theme, {(*shown)->range.last}}, painter,
                  settings_.size);
  }
}

} // namespace katascope

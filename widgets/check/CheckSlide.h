#pragma once

#include "widgets/stage/Slide.h"

namespace katascope {

/// The stage of Check mode: a heading, a picture, a caption and perhaps a hint.
class CheckSlide final : public Slide {
public:
  struct Content {
    /// A tick or a cross before the heading.
    std::optional<bool> passed{};
    QString heading{};
    /// The user's text, after the heading.
    QString input{};
    /// With none, the mark is the picture.
    std::shared_ptr<const Scene> picture{};
    QString caption{};
    QString hint{};
  };

  explicit CheckSlide(Content content) : content_(std::move(content)) {}

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString caption(Step step) const override;
  QString describe(Moment moment) const override;

private:
  void paintHeading(Canvas& canvas, QRectF band) const;
  void paintHint(Canvas& canvas, const QRectF& band) const;
  void paintMarkAlone(Canvas& canvas, const QRectF& area) const;

  Content content_;
};

} // namespace katascope

#pragma once

#include "core/kata/Narrator.h"
#include "core/kata/Panes.h"
#include "widgets/stage/StageView.h"

#include <optional>

namespace katascope {

/// What the katas' widgets share: each puts its own picture on a KataSlide, and adds what the
/// mouse and the keys can do there.
class KataWidget : public StageView {
  Q_OBJECT

public:
  using StageView::StageView;

  /// Where the picture is painted, in the widget's coordinates.
  QRectF pictureArea() const;
  Scale scale() const { return Scale(size()); }

public slots:
  void setPanes(katascope::Panes panes);

signals:
  void stepPicked(katascope::Step step);

protected:
  /// With `explained`, the words are those of that step, such as the one being pointed at.
  void showPicture(std::shared_ptr<const Scene> picture, std::shared_ptr<const Narrator> narrator,
                   std::optional<Step> explained = {});

private:
  std::shared_ptr<const Scene> picture_;
  std::shared_ptr<const Narrator> narrator_;
  std::optional<Step> explained_;
  Panes panes_;
};

} // namespace katascope

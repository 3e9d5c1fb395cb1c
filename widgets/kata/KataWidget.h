#pragma once

#include "widgets/kata/KataSlide.h"
#include "widgets/stage/PickingView.h"

#include <optional>

namespace katascope {

/// What the katas' widgets share: each puts its own picture on a KataSlide, and adds what the
/// mouse and the keys can do there.
class KataWidget : public PickingView {
  Q_OBJECT

public:
  using PickingView::PickingView;

  /// Where the picture is painted, in the widget's coordinates.
  PictureArea pictureArea() const;
  Scale scale() const { return Scale(size()); }

  /// Call it before the first picture.
  void setHeading(KataHeading heading) { heading_ = std::move(heading); }

public slots:
  void setPanes(const katascope::Panes& panes);

protected:
  /// With `explained`, the words are those of that step, such as the one being pointed at.
  void showPicture(std::shared_ptr<const KataScene> picture,
                   std::shared_ptr<const Narrator> narrator, std::optional<Step> explained = {});

private:
  KataHeading heading_;
  std::shared_ptr<const KataScene> picture_;
  std::shared_ptr<const Narrator> narrator_;
  std::optional<Step> explained_;
  Panes panes_;
};

} // namespace katascope

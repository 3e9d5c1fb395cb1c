#pragma once

#include "widgets/stage/Scene.h"

#include <QStringList>

namespace katascope::story {

/// What a test or a command printed, in its own lines. Where room runs out, its start and its end
/// are kept. With no words, it is a large tick or cross.
class MessagePicture final : public Scene {
public:
  MessagePicture(const std::string& message, bool passed);

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  QStringList rowsIn(double width, double size) const;

  QStringList lines_;
  bool passed_;
};

} // namespace katascope::story

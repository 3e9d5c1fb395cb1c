#pragma once

#include "widgets/stage/Scene.h"

namespace katascope {

/// Raw text side by side, for what no kata can draw: a protocol, or output that is no answer.
class TextPanels final : public Scene {
public:
  struct Panel {
    QString title;
    /// Valid UTF-8 of any length. Only its first lines are shown.
    std::string text;
    QString note{};
  };

  explicit TextPanels(const std::vector<Panel>& panels);

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString describe(Moment moment) const override;

private:
  struct Shown {
    QString title;
    QStringList lines;
    QString note;
  };

  static void paintLines(Canvas& canvas, const QRectF& box, const QStringList& lines);

  std::vector<Shown> panels_;
};

} // namespace katascope

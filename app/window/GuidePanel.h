#pragma once

#include "app/models/KataInfo.h"

#include <QWidget>

namespace katascope {

/// A kata's rules, an example, and things to try.
class GuidePanel : public QWidget {
  Q_OBJECT

public:
  explicit GuidePanel(const KataGuide& guide, QWidget* parent = nullptr);
};

} // namespace katascope

#pragma once

#include "core/poker/Picking.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace katascope {

class CardPicker;

/// The ways to make a deal without typing: at random, or card by card.
class DealerTray : public QWidget {
  Q_OBJECT

public:
  explicit DealerTray(QWidget* parent = nullptr);

public slots:
  void setDraft(const katascope::poker::Deal& deal, katascope::poker::Layout layout);
  void showRefusal(const QString& why);
  /// Asks for a deal of the chosen category.
  void deal();

signals:
  void dealAsked(std::optional<katascope::poker::Category> category);
  void cardToggled(katascope::poker::Card card, katascope::poker::Target target);
  void clearAsked();

private:
  QWidget* makePickingControls();

  QComboBox* category_;
  QComboBox* target_;
  CardPicker* picker_;
  QLabel* refusal_;
};

} // namespace katascope

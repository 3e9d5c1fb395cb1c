#pragma once

#include "core/poker/Deal.h"

#include <QWidget>

namespace katascope {

/// The 52 cards in two rows, with the dealt ones ticked. Pick one with a click, or with the arrow
/// keys and Space or Enter.
class CardPicker : public QWidget {
  Q_OBJECT

public:
  explicit CardPicker(QWidget* parent = nullptr);

  QRectF rectOf(poker::Card card) const;
  bool isDealt(poker::Card card) const { return dealt_[card.index()]; }

public slots:
  void setDeal(const katascope::poker::Deal& deal);

signals:
  void cardPicked(katascope::poker::Card card);

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  double pitch() const;
  void moveTo(int cell);

  std::array<bool, poker::deckSize> dealt_{};
  /// Counted along the rows.
  int cursor_ = 0;
};

} // namespace katascope

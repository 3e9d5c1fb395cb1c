#pragma once

#include <QAbstractButton>

namespace katascope {

/// A round button whose symbol is drawn, so that it is sharp at any scale and follows the theme.
class TransportButton : public QAbstractButton {
  Q_OBJECT

public:
  enum class Symbol { First, Back, Play, Pause, Forward, Last };

  explicit TransportButton(QWidget* parent = nullptr);

  /// The name is for screen readers; the tooltip adds the key.
  void setSymbol(Symbol symbol, const QString& name, const QString& key);
  QSize sizeHint() const override { return {40, 40}; }

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Symbol symbol_ = Symbol::Play;
};

} // namespace katascope

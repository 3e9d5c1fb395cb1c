#include "widgets/controls/TransportButton.h"

#include "widgets/stage/Canvas.h"
#include "widgets/stage/WindowStyle.h"

namespace katascope {

TransportButton::TransportButton(QWidget* parent) : QAbstractButton(parent) {
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void TransportButton::setSymbol(Symbol symbol, const QString& name, const QString& key) {
  symbol_ = symbol;
  setAccessibleName(name);
  setToolTip(tr("%1 (%2)").arg(name, key));
  update();
}

void TransportButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Theme& theme = windowTheme();
  Canvas canvas(painter, theme, Scale(size()));
  painter.translate(QRectF(rect()).center());

  const bool isMain = symbol_ == Symbol::Play || symbol_ == Symbol::Pause;
  const QRectF disc(-19, -19, 38, 38);
  if (isMain || underMouse()) {
    canvas.box(disc, mix(isMain ? theme.now : theme.raised, theme.text, isDown() ? 0.2 : 0), 19);
  }
  if (hasFocus()) {
    canvas.outline(disc, isMain ? theme.text : theme.nowText, 19, 2);
  }

  if (symbol_ == Symbol::First || symbol_ == Symbol::Back) {
    painter.scale(-1, 1);
  }
  switch (symbol_) {
  case Symbol::Play:
    painter.setPen(QPen(theme.onNow, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.onNow);
    painter.drawPolygon(QPolygonF{{-4, -7}, {8, 0}, {-4, 7}});
    break;
  case Symbol::Pause:
    canvas.box({-6.5, -7.5, 4.5, 15}, theme.onNow, 1.2);
    canvas.box({2, -7.5, 4.5, 15}, theme.onNow, 1.2);
    break;
  case Symbol::First:
  case Symbol::Last:
    canvas.polyline({{-7, -7}, {1, 0}, {-7, 7}}, theme.text, 2.4);
    canvas.polyline({{6, -7}, {6, 7}}, theme.text, 2.4);
    break;
  case Symbol::Back:
  case Symbol::Forward:
    canvas.polyline({{-3, -7}, {5, 0}, {-3, 7}}, theme.text, 2.4);
    break;
  }
}

} // namespace katascope

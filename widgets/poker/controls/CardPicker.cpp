#include "widgets/poker/controls/CardPicker.h"

#include "widgets/poker/table/CardArt.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

#include <QKeyEvent>
#include <QtMath>

namespace katascope {
namespace {

using namespace poker;

constexpr int pickerColumns = 2 * rankCount;
constexpr double suitGap = 0.4;
constexpr double pickerCardWidth = 0.9;
constexpr double pickerRowHeight = pickerCardWidth * cardAspect + 0.1;

// Black and red alternate both ways.
constexpr std::array pickerSuits{Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs};

Card cardIn(int cell) {
  return {static_cast<Rank>(2 + cell % rankCount), pickerSuits[cell / rankCount]};
}

int cellOf(Card card) {
  const auto suit = std::ranges::find(pickerSuits, card.suit) - pickerSuits.begin();
  return static_cast<int>(suit) * rankCount + card.value() - 2;
}

/// How many cells a key moves the cursor: 0 for a key that picks, and none for any other.
std::optional<int> moveFor(const QKeyEvent& event) {
  static const std::map<int, int> moves{{Qt::Key_Left, -1},
                                        {Qt::Key_Right, 1},
                                        {Qt::Key_Up, -pickerColumns},
                                        {Qt::Key_Down, pickerColumns},
                                        {Qt::Key_Space, 0},
                                        {Qt::Key_Return, 0},
                                        {Qt::Key_Enter, 0}};
  const auto found = moves.find(event.key());
  return found == moves.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

CardPicker::CardPicker(QWidget* parent) : QWidget(parent) {
  setAccessibleName(tr("The 52 cards"));
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setFixedHeight(80);
}

double CardPicker::pitch() const {
  return std::min(48.0, width() / (pickerColumns + suitGap));
}

QRectF CardPicker::rectOf(Card card) const {
  const int row = cellOf(card) / pickerColumns;
  const int column = cellOf(card) % pickerColumns;
  const double left = (width() - pitch() * (pickerColumns + suitGap)) / 2;
  const QPointF cell(column + (column < rankCount ? 0 : suitGap) + 0.05,
                     row * pickerRowHeight + 0.05);
  return {QPointF(left, 0) + cell * pitch(), QSizeF(1, cardAspect) * pickerCardWidth * pitch()};
}

void CardPicker::setDeal(const Deal& deal) {
  for (const Card card : fullDeck()) {
    const auto holds = [card](const Hand& hand) { return hand.cards.contains(card); };
    dealt_[card.index()] = deal.board.contains(card) || std::ranges::any_of(deal.hands, holds);
  }
  moveTo(cursor_);
}

void CardPicker::moveTo(int cell) {
  cursor_ = (cell + deckSize) % deckSize;
  const Card card = cardIn(cursor_);
  setAccessibleDescription(
      (isDealt(card) ? tr("%1 of %2, dealt") : tr("%1 of %2"))
          .arg(QString::fromUtf8(nameOf(card.rank)), QString::fromUtf8(nameOf(card.suit))));
  update();
}

void CardPicker::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Theme& theme = windowTheme();
  Canvas canvas(painter, theme, Scale(size()));
  for (const Card card : fullDeck()) {
    const QRectF rect = rectOf(card);
    paintCard(canvas, rect, {Deck::Projector}, card);
    if (isDealt(card)) {
      // The tick takes the one corner that has neither the index nor the suit.
      const double side = rect.width() * 0.42;
      const QRectF corner(rect.left(), rect.bottom() - side, side, side);
      canvas.box(rect, faded(theme.now, 0.4), rect.width() * cardCorner);
      paintCardRing(canvas, rect);
      canvas.box(corner, theme.now, side * 0.2);
      canvas.tick(inset(corner, side * 0.12), theme.onNow);
    }
  }
  if (hasFocus()) {
    canvas.outline(inset(rectOf(cardIn(cursor_)), 0.5), theme.done, 3, 4);
  }
}

void CardPicker::resizeEvent(QResizeEvent* /*event*/) {
  setFixedHeight(qCeil(2 * pickerRowHeight * pitch()));
}

void CardPicker::mousePressEvent(QMouseEvent* event) {
  for (const Card card : fullDeck()) {
    if (event->button() == Qt::LeftButton && rectOf(card).contains(event->position())) {
      moveTo(cellOf(card));
      emit cardPicked(card);
      return;
    }
  }
}

void CardPicker::keyPressEvent(QKeyEvent* event) {
  const auto move = moveFor(*event);
  if (!move) {
    QWidget::keyPressEvent(event);
  } else if (*move == 0) {
    emit cardPicked(cardIn(cursor_));
  } else {
    moveTo(cursor_ + *move);
  }
}

} // namespace katascope

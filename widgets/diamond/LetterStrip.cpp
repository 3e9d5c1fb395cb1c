#include "widgets/diamond/LetterStrip.h"

#include "widgets/stage/Canvas.h"
#include "widgets/stage/WindowStyle.h"

#include <QKeyEvent>

namespace katascope {

using diamond::Letter;

std::optional<Letter> letterTyped(const QKeyEvent& event) {
  const bool shortcut =
      event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
  return shortcut ? std::nullopt : Letter::from(static_cast<char32_t>(event.key()));
}

LetterStrip::LetterStrip(QWidget* parent) : QWidget(parent) {
  setAccessibleName(tr("Letters A to Z"));
  setFocusPolicy(Qt::TabFocus);
  setCursor(Qt::PointingHandCursor);
  setFixedHeight(32);
}

QRectF LetterStrip::rectOf(Letter letter) const {
  const double pitch = static_cast<double>(width()) / Letter::count;
  return {(letter.size() - 1) * pitch + 1.5, 1, pitch - 3, height() - 2.0};
}

void LetterStrip::setLetter(Letter letter) {
  letter_ = letter;
  setAccessibleDescription(QChar::fromLatin1(letter.symbol()));
  update();
}

void LetterStrip::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  const Theme& theme = windowTheme();
  Canvas canvas(painter, theme, Scale(size()));
  for (int size = 1; size <= Letter::count; ++size) {
    const Letter letter = Letter::ofSize(size);
    const bool chosen = letter == letter_;
    const QColor& unchosen = letter < letter_ ? theme.raised : theme.stage;
    canvas.box(rectOf(letter), chosen ? theme.now : unchosen, 6);
    canvas.text(rectOf(letter), QChar::fromLatin1(letter.symbol()),
                {.colour = chosen ? theme.onNow : theme.text, .size = 15, .bold = chosen});
  }
  if (hasFocus()) {
    canvas.outline(rectOf(letter_), theme.text, 6, 2);
  }
}

void LetterStrip::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) {
    emit letterPicked(
        Letter::ofSize(1 + static_cast<int>(event->position().x() * Letter::count / width())));
  }
}

void LetterStrip::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
    emit letterPicked(Letter::ofSize(letter_.size() + (event->key() == Qt::Key_Left ? -1 : 1)));
  } else if (const auto letter = letterTyped(*event)) {
    emit letterPicked(*letter);
  } else {
    QWidget::keyPressEvent(event);
  }
}

} // namespace katascope

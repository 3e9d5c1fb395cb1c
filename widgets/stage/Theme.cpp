#include "widgets/stage/Theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace katascope {
namespace {

Theme darkTheme() {
  return {.id = QStringLiteral("dark"),
          .window = 0x1B212C,
          .stage = 0x11151C,
          .panel = 0x1B212C,
          .raised = 0x283145,
          .nowTint = 0x3A342A,
          .outline = 0x39445C,
          .text = 0xEEF2F8,
          .muted = 0x9DA9C0,
          .good = 0x56D6A0,
          .bad = 0xFF8E8E,
          .now = 0xFFC247,
          .onNow = 0x17130A,
          .nowText = 0xFFC247,
          .done = 0x2A6CB3,
          .onDone = 0xFFFFFF,
          .doneText = 0x7DB8F7,
          .keywordText = 0xC6A6FF,
          .literalText = 0x6FD8CE};
}

Theme lightTheme() {
  return {.id = QStringLiteral("light"),
          .window = 0xECEFF5,
          .stage = 0xFFFFFF,
          .panel = 0xF2F4F9,
          .raised = 0xDDE3EE,
          .nowTint = 0xFFEDC2,
          .outline = 0xB9C3D4,
          .text = 0x161C28,
          .muted = 0x505C72,
          .good = 0x086B45,
          .bad = 0xB3202A,
          .now = 0xFFB81F,
          .onNow = 0x17130A,
          .nowText = 0x8A4F00,
          .done = 0x2A6CB3,
          .onDone = 0xFFFFFF,
          .doneText = 0x1A5A9E,
          .keywordText = 0x6B35C2,
          .literalText = 0x066A68};
}

// A projector in a lit room cannot show black, so this is dark ink on white with firm outlines.
Theme contrastTheme() {
  return {.id = QStringLiteral("contrast"),
          .window = 0xEDEDED,
          .stage = 0xFFFFFF,
          .panel = 0xF0F0F0,
          .raised = 0xD4D4D4,
          .nowTint = 0xFFE680,
          .outline = 0x444444,
          .text = Qt::black,
          .muted = 0x262626,
          .good = 0x00451F,
          .bad = 0x820000,
          .now = 0xFFC400,
          .onNow = Qt::black,
          .nowText = 0x613000,
          .done = 0x00338F,
          .onDone = 0xFFFFFF,
          .doneText = 0x00338F,
          .keywordText = 0x4A0099,
          .literalText = 0x004346};
}

} // namespace

std::span<const Theme> allThemes() {
  static const std::array themes{darkTheme(), lightTheme(), contrastTheme()};
  return themes;
}

const Theme* findTheme(const QString& id) {
  const auto found = std::ranges::find(allThemes(), id, &Theme::id);
  return found == allThemes().end() ? nullptr : &*found;
}

QColor mix(const QColor& from, const QColor& to, double amount) {
  const auto part = [amount](int a, int b) {
    return qRound(std::lerp(a, b, std::clamp(amount, 0.0, 1.0)));
  };
  return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue()),
          part(from.alpha(), to.alpha())};
}

QColor faded(QColor colour, double opacity) {
  colour.setAlpha(qRound(colour.alpha() * std::clamp(opacity, 0.0, 1.0)));
  return colour;
}

} // namespace katascope

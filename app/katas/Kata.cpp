#include "app/katas/Kata.h"

#include "app/katas/DiamondKata.h"
#include "app/katas/PokerKata.h"
#include "app/katas/SnailKata.h"
#include "core/kata/Text.h"

#include <array>

namespace katascope {

std::span<const Kata> allKatas() {
  static const std::array katas{
      diamondKata(),
      snailKata(),
      pokerKata(),
  };
  return katas;
}

std::string listKatas() {
  std::vector<std::string> ids;
  for (const Kata& kata : allKatas()) {
    ids.push_back(kata.info.id.toStdString());
  }
  return join(ids, ", ");
}

Result<const Kata*> findKata(const QString& id) {
  for (const Kata& kata : allKatas()) {
    if (kata.info.id.compare(id, Qt::CaseInsensitive) == 0) {
      return &kata;
    }
  }
  return refuse(quote(id.toStdString()) + " is not a kata. Use one of: " + listKatas() + ".");
}

Result<const KataInfo*> findKataInfo(const QString& id) {
  return findKata(id).map([](const Kata* kata) { return &kata->info; });
}

KataParts assembleKata(const Kata& kata, QWidget* owner) {
  const KataParts parts = kata.assemble(owner);
  KataWidget* widget = parts.widget;
  widget->setHeading({kata.info.title, kata.info.guide.task});
  Playback* playback = &parts.model->playback();
  QObject::connect(playback, &Playback::moved, widget, &KataWidget::setMoment);
  QObject::connect(widget, &KataWidget::stepPicked, playback, &Playback::seek);
  QObject::connect(parts.model, &KataModel::solved, widget, [=] { widget->setOutOfDate(false); });
  QObject::connect(parts.model, &KataModel::refused, widget,
                   [=] { widget->setOutOfDate(widget->slide() != nullptr); });
  return parts;
}

} // namespace katascope

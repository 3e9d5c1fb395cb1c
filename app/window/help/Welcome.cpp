#include "app/window/help/Welcome.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QLabel>
#include <QPushButton>

namespace katascope {

Welcome::Welcome(QWidget* parent) : QWidget(parent) {
  const auto way = [this](const QString& title, const QString& words, void (Welcome::*chosen)(),
                          Role role) {
    QPushButton* button = pushButton(title, role);
    button->setFixedWidth(170);
    connect(button, &QPushButton::clicked, this, chosen);
    auto* card = new QFrame;
    setRole(*card, Role::Well);
    Row{button, grow(plainLabel(words))}.spacing(16).padded().fill(*card);
    return card;
  };
  QWidget* ways =
      Column{
          plainLabel(tr("Three coding katas, made visible"), Role::Title),
          plainLabel(tr("A kata is a small problem that programmers solve again and again, to "
                        "practise how they work."),
                     Role::Note),
          Space{8},
          way(tr("Watch a kata"),
              tr("Read the task, and see it solved step by step, beside the code."),
              &Welcome::watchChosen, Role::Primary),
          way(tr("Try it yourself"),
              tr("Write it test first, in your own editor and language. Each save lights a light."),
              &Welcome::practiceChosen, Role::Primary),
          way(tr("Give a talk"),
              tr("Start from a talk that is ready for a room, and make it your own."),
              &Welcome::talkChosen, Role::Primary),
          Space{8},
          way(tr("Take the tour"),
              tr("Seven minutes, on the full screen. Esc brings you back here."),
              &Welcome::tourChosen, Role::Plain)}
          .spacing(8)
          .widget();
  ways->setMaximumWidth(680);
  Column{Stretch{2}, Row{Stretch(), grow(ways, 100), Stretch()}, Stretch{3}}.fill(*this);
  setFocusProxy(findChild<QPushButton*>());
}

} // namespace katascope

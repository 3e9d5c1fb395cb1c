#include "widgets/controls/OptionsButton.h"

#include <QActionGroup>
#include <QMenu>

namespace katascope {

OptionsButton::OptionsButton(const std::vector<OptionSpec>& specs, QWidget* parent)
    : QPushButton(parent) {
  setAccessibleName(tr("Options"));
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  setMenu(new QMenu(this));
  for (const OptionSpec& spec : specs) {
    QMenu* choices = menu()->addMenu(QString::fromStdString(spec.label));
    auto* group = new QActionGroup(choices);
    for (const OptionSpec::Choice& choice : spec.choices) {
      QAction* action = choices->addAction(
          QString::fromStdString(choice.label), this,
          [this, key = spec.key, value = choice.value] { emit optionChosen(key, value); });
      group->addAction(action)->setCheckable(true);
      entries_.push_back({spec.key, choice.value, &choice == spec.choices.data(), action});
    }
  }
  setOptions({});
}

void OptionsButton::setOptions(const Options& options) {
  QStringList unusual;
  for (const Entry& entry : entries_) {
    entry.action->setChecked(isChosen(options, entry.key, entry.value));
    if (entry.action->isChecked() && !entry.isDefault) {
      unusual << entry.action->text();
    }
  }
  setText(unusual.isEmpty() ? tr("Options") : tr("Options: %1 changed").arg(unusual.size()));
  setToolTip(unusual.join(u'\n'));
}

} // namespace katascope

#include "widgets/controls/OptionBoxes.h"

#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

namespace katascope {

OptionBoxes::OptionBoxes(const std::vector<OptionSpec>& specs, QWidget* parent) : QWidget(parent) {
  QBoxLayout* column = Column({}).fill(*this);
  for (const OptionSpec& spec : specs) {
    auto* box = new ChoiceBox;
    for (const auto& [value, label] : spec.choices) {
      box->addItem(QString::fromStdString(label), QString::fromStdString(value));
    }
    connect(box, &QComboBox::activated, this, [this, box, key = spec.key] {
      emit optionChosen(key, box->currentData().toString().toStdString());
    });
    addField(*column, QString::fromStdString(spec.label), box);
    boxes_[spec.key] = box;
  }
}

void OptionBoxes::setOptions(const Options& options) {
  for (const auto& [key, box] : boxes_) {
    if (const auto chosen = options.find(key); chosen != options.end()) {
      box->setCurrentIndex(box->findData(QString::fromStdString(chosen->second)));
    }
  }
}

QString offerOf(const std::vector<OptionSpec>& specs, const std::optional<Remedy>& remedy) {
  for (const OptionSpec& spec : specs) {
    for (const OptionSpec::Choice& choice : spec.choices) {
      if (remedy && spec.key == remedy->option && choice.value == remedy->value) {
        return OptionBoxes::tr("Use “%1”").arg(QString::fromStdString(choice.label));
      }
    }
  }
  return {};
}

} // namespace katascope

#include "app/window/check/RunPanel.h"

#include "app/window/check/GroupsButton.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace katascope {

RunPanel::RunPanel(CheckModel& model, QWidget* parent) : QWidget(parent), model_(model) {
  Column{Space{6},
         pathField(tr("Working folder"), &CheckSetup::folder, QDir::currentPath(),
                   QFileDialog::Directory),
         Space{6},
         limitFields(),
         Field{tr("Cases to run"), new GroupsButton(model)},
         Space{6},
         pathField(tr("Cases of your own"), &CheckSetup::cases, tr("A JSON file, for any kata"),
                   QFileDialog::ExistingFile)}
      .fill(*this);
}

Column RunPanel::pathField(const QString& heading, QString CheckSetup::*path, const QString& hint,
                           QFileDialog::FileMode mode) {
  auto* box = new QLineEdit(model_.setup().*path);
  box->setPlaceholderText(hint);
  box->setAccessibleName(heading);
  connect(box, &QLineEdit::textChanged, this, [this, path](const QString& text) {
    changeSetup(model_, [&](CheckSetup& setup) { setup.*path = text.trimmed(); });
  });
  QPushButton* browse = pushButton(QStringLiteral("…"));
  browse->setAccessibleName(tr("Choose: %1").arg(heading));
  browse->setToolTip(browse->accessibleName());
  connect(browse, &QPushButton::clicked, this, [=, this] {
    connect(askForPath(this, mode, heading, model_.setup().folderPath()),
            &QFileDialog::fileSelected, box, &QLineEdit::setText);
  });
  return {plainLabel(heading, Role::Heading), Row{grow(box), browse}};
}

Row RunPanel::limitFields() {
  auto* timeout = new QDoubleSpinBox;
  timeout->setDecimals(1);
  timeout->setRange(0.1, check::Settings::longestTimeout);
  timeout->setSuffix(tr(" s"));
  timeout->setToolTip(tr("How long each run may take"));
  timeout->setValue(model_.setup().settings.timeout);
  connect(timeout, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
    changeSetup(model_, [&](CheckSetup& setup) { setup.settings.timeout = seconds; });
  });
  auto* seed = new QSpinBox;
  seed->setRange(0, std::numeric_limits<int>::max());
  seed->setToolTip(tr("Picks the random cases"));
  seed->setValue(static_cast<int>(model_.setup().settings.seed));
  connect(seed, &QSpinBox::valueChanged, this, [this](int value) {
    changeSetup(model_, [&](CheckSetup& setup) { setup.settings.seed = value; });
  });

  timeout->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  return {grow(Form{{tr("Timeout"), timeout}}), grow(Form{{tr("Seed"), seed}})};
}

} // namespace katascope

#include "app/window/check/RunPanel.h"

#include "app/window/check/GroupsButton.h"
#include "widgets/check/RunStrip.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace katascope {

RunPanel::RunPanel(CheckModel& model, QWidget* parent) : QWidget(parent), model_(model) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  addPath(*column, tr("Working folder"), QDir::currentPath(), &CheckSetup::folder,
          QFileDialog::Directory);
  addLimits(*column);
  addField(*column, tr("Cases to run"), new GroupsButton(model));
  addPath(*column, tr("File to watch"), tr("Your source file"), &CheckSetup::watchedFile,
          QFileDialog::ExistingFile);
  addWatch(*column);
}

void RunPanel::addPath(QBoxLayout& column, const QString& heading, const QString& placeholder,
                       QString CheckSetup::*path, QFileDialog::FileMode mode) {
  auto* box = new QLineEdit(model_.setup().*path);
  box->setPlaceholderText(placeholder);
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

  auto* row = new QHBoxLayout;
  row->addWidget(box, 1);
  row->addWidget(browse);
  column.addSpacing(6);
  column.addWidget(plainLabel(heading, Role::Heading));
  column.addLayout(row);
}

void RunPanel::addLimits(QBoxLayout& column) {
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

  auto* row = new QHBoxLayout;
  for (const auto& [heading, box] :
       {std::pair<QString, QWidget*>{tr("Timeout"), timeout}, {tr("Seed"), seed}}) {
    auto* field = new QVBoxLayout;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addField(*field, heading, box);
    row->addLayout(field, 1);
  }
  column.addSpacing(6);
  column.addLayout(row);
}

void RunPanel::addWatch(QBoxLayout& column) {
  QPushButton* watch = pushButton(tr("Watch"));
  watch->setCheckable(true);
  watch->setToolTip(tr("Run the check each time the file is saved"));
  connect(watch, &QPushButton::clicked, &model_, &CheckModel::setWatching);
  connect(&model_, &CheckModel::changed, watch, [this, watch] {
    watch->setChecked(model_.isWatching());
    watch->setText(model_.isWatching() ? tr("Watching") : tr("Watch"));
  });
  column.addWidget(watch);

  auto* strip = new RunStrip;
  connect(&model_, &CheckModel::finished, strip, &RunStrip::addRun);
  addField(column, tr("Runs"), strip);
}

} // namespace katascope

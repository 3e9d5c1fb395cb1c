#include "widgets/controls/ReadingNote.h"

#include "widgets/controls/Roles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace katascope {
namespace {

QString listed(const std::vector<Diagnostic>& problems, QStringView sign) {
  constexpr std::ptrdiff_t mostListed = 2;
  QStringList lines;
  for (std::ptrdiff_t i = 0; i < std::min(mostListed, std::ssize(problems)); ++i) {
    // A remedy is offered as a button, so its flag is left out.
    const auto& [message, span, place, remedy] = problems[i];
    QString words = QString::fromStdString(describe({message, span, place}));
    words.replace(0, 1, words.left(1).toUpper());
    lines << sign.toString() + words;
  }
  if (std::ssize(problems) > mostListed) {
    lines << ReadingNote::tr("And %1 more.").arg(std::ssize(problems) - mostListed);
  }
  return lines.join(u'\n');
}

void setWords(QLabel& label, const QString& words) {
  label.setText(words);
  label.setVisible(!words.isEmpty());
}

} // namespace

ReadingNote::ReadingNote(QWidget* parent)
    : QWidget(parent), summary_(plainLabel({}, Role::Good)), errors_(plainLabel({}, Role::Bad)),
      warnings_(plainLabel({}, Role::Warning)), remedy_(pushButton({}, Role::Primary)),
      progress_(new QWidget) {
  auto* bar = new QProgressBar;
  bar->setRange(0, 0);
  bar->setFixedHeight(8);
  bar->setAccessibleName(tr("Reading the input"));
  auto* cancel = pushButton(tr("Cancel"));
  auto* row = new QHBoxLayout(progress_);
  row->setContentsMargins({});
  bar->setMinimumWidth(1);
  row->addWidget(plainLabel(tr("Reading…"), Role::Note));
  row->addWidget(bar, 1);
  row->addWidget(cancel);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  for (QWidget* part :
       std::initializer_list<QWidget*>{progress_, summary_, errors_, warnings_, remedy_}) {
    column->addWidget(part);
    part->hide();
  }
  for (QLabel* label : {summary_, errors_, warnings_}) {
    // A long quotation must not widen the column.
    label->setMinimumWidth(1);
  }
  connect(remedy_, &QPushButton::clicked, this, &ReadingNote::remedyChosen);
  connect(cancel, &QPushButton::clicked, this, &ReadingNote::cancelled);
}

void ReadingNote::showReading(const QString& summary, const std::vector<Diagnostic>& errors,
                              const Warnings& warnings) {
  setWords(*summary_, summary);
  setWords(*errors_, listed(errors, u"✗ "));
  setWords(*warnings_, listed(warnings, u"⚠ "));
  offerRemedy({});
}

void ReadingNote::offerRemedy(const QString& words) {
  remedy_->setText(words);
  remedy_->setVisible(!words.isEmpty());
}

void ReadingNote::setBusy(bool busy) {
  progress_->setVisible(busy);
  summary_->setVisible(!busy && !summary_->text().isEmpty());
}

} // namespace katascope

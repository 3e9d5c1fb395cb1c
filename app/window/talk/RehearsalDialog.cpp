#include "app/window/talk/RehearsalDialog.h"

#include "app/present/Rehearsal.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/WindowStyle.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QTime>

namespace katascope {

RehearsalDialog::RehearsalDialog(const Talk& talk, QWidget* parent)
    : QDialog(parent), rehearsal_(std::make_unique<Rehearsal>(talk, fullSlide)) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Rehearsal"));
  resize(680, 520);
  QLabel* verdict = plainLabel(tr("Going through every step, forward and back…"));
  verdict->setFont(fontOf(Face::Sans, 18));
  auto* progress = new QProgressBar;
  progress->setAccessibleName(tr("Progress"));
  progress->setRange(0, talk.slideCount());
  progress->setValue(0);
  progress->setFormat(tr("%v of %m slides"));
  auto* list = new QListWidget;
  list->setAccessibleName(tr("Results"));
  list->setWordWrap(true);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* buttons = new QDialogButtonBox;
  QPushButton* close = buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
  Column{verdict, progress, list, buttons}.spacing(6).padded().fill(*this);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(list, &QListWidget::currentRowChanged, this, &RehearsalDialog::slideChosen);
  connect(rehearsal_.get(), &Rehearsal::slideChecked, this, [=](const SlideReport& report) {
    auto* item = new QListWidgetItem(list);
    item->setText(QStringLiteral("%1  %2. %3 (%5)\n      %4")
                      .arg(report.passed() ? u"✓" : u"✗", QString::number(report.index + 1),
                           report.title, report.summary(),
                           QTime(0, 0).addSecs(qRound(report.seconds)).toString(u"m:ss")));
    item->setForeground(report.passed() ? windowTheme().text : windowTheme().bad);
    if (!report.passed() && list->currentRow() < 0) {
      list->setCurrentItem(item);
    } else if (list->currentRow() < 0) {
      list->scrollToBottom();
    }
    progress->setValue(report.index + 1);
  });
  connect(rehearsal_.get(), &Rehearsal::finished, this, [=, this] {
    verdict->setText(rehearsal_->verdict() + u'\n' + rehearsal_->length());
    setRole(*verdict, rehearsal_->failures() == 0 ? Role::Good : Role::Bad);
    progress->hide();
    close->setText(tr("Close"));
  });
}

RehearsalDialog::~RehearsalDialog() = default;

} // namespace katascope

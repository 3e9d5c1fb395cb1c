#include "app/window/practice/CommandsForm.h"

#include "app/window/practice/CommandFields.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Fonts.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>

namespace katascope {
namespace {

using story::Commands;

/// It grows with its text, so that no part of a command is out of sight.
QTextEdit* commandBox(const QString& hint) {
  auto* box = new QTextEdit;
  box->setFont(fontOf(Face::Mono, 14));
  box->setPlaceholderText(hint);
  box->setTabChangesFocus(true);
  box->setAcceptRichText(false);
  box->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const auto fit = [box] { box->setFixedHeight(qCeil(box->document()->size().height()) + 14); };
  QObject::connect(box->document()->documentLayout(),
                   &QAbstractTextDocumentLayout::documentSizeChanged, box, fit);
  fit();
  return box;
}

} // namespace

CommandsForm::CommandsForm(const KataInfo& kata, QWidget* parent)
    : QScrollArea(parent), kata_(kata), question_(plainLabel({})),
      problem_(plainLabel({}, Role::Bad)) {
  setWidget(new QWidget);
  setWidgetResizable(true);
  setFocusPolicy(Qt::NoFocus);
  question_->setMinimumWidth(1);
  problem_->setMinimumWidth(1);
  QBoxLayout* column = Column({}).layout();
  for (CommandField field : commandFields()) {
    addField(*column, field.label.remove(u'&'),
             boxes_.emplace_back(commandBox(field.hint), field.line).first);
  }
  QPushButton* run = pushButton(tr("Run these commands"), Role::Primary);
  run->setToolTip(tr("Ctrl+Return"));
  QPushButton* decline = pushButton(tr("Not now"));
  Column{plainLabel(tr("Run these commands at each save?"), Role::Title),
         question_,
         column,
         problem_,
         Row{Stretch(), decline, run},
         Stretch()}
      .spacing(8)
      .padded()
      .fill(*widget());
  connect(run, &QPushButton::clicked, this, &CommandsForm::approve);
  connect(decline, &QPushButton::clicked, this, &CommandsForm::declined);
}

void CommandsForm::showCommands(const QString& folder, const Commands& commands) {
  if (std::exchange(shown_, std::pair(folder, commands)) == shown_) {
    return;
  }
  question_->setText(
      (practice::hasCommandsIn(folder)
           ? tr("They are from katascope.json in “%1”.")
           : tr("“%1” has no katascope.json yet, so they will be kept in a new one."))
          .arg(QDir(folder).dirName()) +
      tr(" They run the project's code with your rights, in a temporary copy of the folder."));
  for (const auto& [box, member] : boxes_) {
    box->setPlainText(QString::fromStdString(commands.*member));
  }
  problem_->clear();
}

void CommandsForm::showProblem(const QString& words) {
  problem_->setText(words);
}

void CommandsForm::hideEvent(QHideEvent* /*event*/) {
  // Edits that were declined must not pass for the file's own the next time.
  if (isHidden()) {
    shown_.reset();
  }
}

void CommandsForm::approve() {
  Commands commands = shown_.value().second;
  for (const auto& [box, member] : boxes_) {
    commands.*member = box->document()->isModified() ? box->toPlainText().trimmed().toStdString()
                                                     : commands.*member;
  }
  commands.kata = commands.kata.empty() && commands.cases.empty() && !commands.solve.empty()
                      ? kata_.id.toStdString()
                      : commands.kata;
  emit approved(commands);
}

} // namespace katascope

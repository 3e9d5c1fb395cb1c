#include "widgets/ask/AnswerForm.h"

#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace katascope {

AnswerForm::AnswerForm(std::vector<Blank> blanks, QWidget* parent)
    : QWidget(parent), blanks_(std::move(blanks)) {
  constexpr std::size_t digitKeys = 9;
  blanks_.size() == 1 && blanks_.front().choices.size() <= digitKeys ? addButtons() : addBoxes();
  layout()->setContentsMargins({});
}

void AnswerForm::addButtons() {
  constexpr int perRow = 5;
  auto* grid = new QGridLayout(this);
  grid->setSpacing(6);
  for (const Choice& choice : blanks_.front().choices) {
    const int index = static_cast<int>(buttons_.size());
    const QString digit = QString::number(index + 1);
    const QString label = QString::fromStdString(choice.label);
    QPushButton* button = pushButton(
        (choice.key.empty() ? digit + QStringLiteral("  ") : QString()) + plainButtonText(label));
    button->setAccessibleName(label);
    button->setStyleSheet(QStringLiteral("padding: 6px 0"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this,
            [this, value = choice.value] { emit guessed({value}); });
    grid->addWidget(button, index / perRow, index % perRow);
    buttons_.emplace_back(choice.key.empty() ? digit : QString::fromStdString(choice.key), button);
  }
}

void AnswerForm::addBoxes() {
  auto* grid = new QGridLayout(this);
  grid->setVerticalSpacing(2);
  for (const Blank& blank : blanks_) {
    const int column = static_cast<int>(boxes_.size());
    QComboBox* box = boxes_.emplace_back(new ChoiceBox);
    for (const Choice& choice : blank.choices) {
      box->addItem(QString::fromStdString(choice.label), choice.value);
    }
    box->setAccessibleName(QString::fromStdString(blank.name));
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setCurrentIndex(-1);
    box->setMinimumWidth(blanks_.size() == 1 ? 260 : 110);
    grid->addWidget(plainLabel(box->accessibleName(), Role::Heading), 0, column);
    grid->addWidget(box, 1, column);
  }
  QPushButton* answer = pushButton(tr("Answer"), Role::Primary);
  connect(answer, &QPushButton::clicked, this, &AnswerForm::submit);
  problem_ = plainLabel({}, Role::Bad);
  const int next = static_cast<int>(boxes_.size());
  grid->addWidget(answer, 1, next);
  grid->addWidget(problem_, 0, next + 1, 2, 1);
  grid->setColumnStretch(next + 1, 1);
  setFocusProxy(boxes_.front());
}

bool AnswerForm::takeKey(const QKeyEvent& event) {
  if (hasBoxes() && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
    submit();
    return true;
  }
  const auto found = std::ranges::find(buttons_, QKeySequence(event.key()),
                                       &std::pair<QKeySequence, QPushButton*>::first);
  if (found == buttons_.end()) {
    return false;
  }
  found->second->click();
  return true;
}

void AnswerForm::submit() {
  Guess guess;
  for (QComboBox* box : boxes_) {
    const QString typed = box->currentText().trimmed();
    // Two choices may have one label, so one that was picked from the list goes first.
    int index = typed == box->itemText(box->currentIndex())
                    ? box->currentIndex()
                    : box->findText(typed, Qt::MatchFixedString);
    if (index < 0 && !typed.isEmpty() && !typed.front().isDigit()) {
      index = box->findText(typed, Qt::MatchStartsWith);
    } else if (index < 0 && boxes_.size() == 1 && typed.toInt() <= box->count()) {
      index = typed.toInt() - 1; // As the digit of a button would.
    }
    if (index < 0) {
      problem_->setText(typed.isEmpty()
                            ? QString()
                            : tr("%1: choose one from the list.").arg(box->accessibleName()));
      box->setFocus();
      box->lineEdit()->selectAll();
      return;
    }
    guess.push_back(box->itemData(index).toInt());
  }
  emit guessed(guess);
}

} // namespace katascope

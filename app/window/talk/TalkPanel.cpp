#include "app/window/talk/TalkPanel.h"

#include "app/slides/Thumbnails.h"
#include "app/window/talk/SlideActions.h"
#include "app/window/talk/SlideDetails.h"
#include "app/window/talk/SlideList.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Roles.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace katascope {

TalkPanel::TalkPanel(TalkEditor& editor, const SlideActions& actions, const QList<QAction*>& footer)
    : editor_(editor), title_(new QLineEdit), remark_(plainLabel({}, Role::Warning)) {
  auto* thumbnails = new Thumbnails(editor.model(), this);
  list_ = new SlideList(*thumbnails);
  list_->addActions(actions.forSelected());
  setAccessibleName(tr("Talk panel"));
  setFixedWidth(232);
  setFocusProxy(list_);
  title_->setPlaceholderText(tr("Title"));
  remark_->hide();

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 4, 0, 0);
  column->setSpacing(4);
  addField(*column, tr("Talk"), title_);
  column->addWidget(remark_);
  column->addWidget(list_, 5);
  const auto addRow = [column](const QList<QPushButton*>& buttons) {
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (QPushButton* button : buttons) {
      row->addWidget(button);
    }
  };
  addRow({buttonFor(actions.addText, tr("+ Text")), buttonFor(actions.moveUp, QStringLiteral("↑")),
          buttonFor(actions.moveDown, QStringLiteral("↓"))});
  addRow({buttonFor(actions.open, tr("Open")), buttonFor(actions.duplicate, tr("Duplicate")),
          buttonFor(actions.remove, tr("Delete"))});
  column->addSpacing(6);
  column->addWidget(new SlideDetails(editor, *thumbnails), 3);
  column->addLayout(buttonRow(footer));
  for (QWidget* control : findChildren<QWidget*>()) {
    control->installEventFilter(this);
  }

  connect(title_, &QLineEdit::textEdited, &editor, &TalkEditor::setTitle);
  connect(list_, &SlideList::moveRequested, &editor, &TalkEditor::move);
  connect(list_, &SlideList::doubleClicked, actions.open, &QAction::trigger);
  connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, &editor,
          [this](const QModelIndex& index) {
            const bool isUsers = index.row() != editor_.currentRow() && list_->hasFocus();
            editor_.select(index.row());
            if (isUsers) {
              emit slidePicked();
            }
          });
  connect(list_, &SlideList::pressed, this, &TalkPanel::slidePicked);
  connect(&editor, &TalkEditor::changed, this, &TalkPanel::showTalk);
  showTalk();
}

void TalkPanel::setRemark(const QString& remark) {
  remark_->setText(remark);
  remark_->setVisible(!remark.isEmpty());
}

bool TalkPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  return undoesOrRedoes(*event, editor_.history());
}

void TalkPanel::showTalk() {
  if (title_->text() != editor_.talk().title) {
    title_->setText(editor_.talk().title);
    title_->setCursorPosition(title_->hasFocus() ? static_cast<int>(title_->text().size()) : 0);
  }
  list_->setCurrentIndex(list_->model()->index(editor_.currentRow(), 0));
  list_->scrollTo(list_->currentIndex());
}

} // namespace katascope

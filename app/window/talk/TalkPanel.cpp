#include "app/window/talk/TalkPanel.h"

#include "app/slides/Thumbnails.h"
#include "app/window/talk/SlideActions.h"
#include "app/window/talk/SlideDetails.h"
#include "app/window/talk/SlideList.h"
#include "app/window/talk/StoryCopies.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Words.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace katascope {

TalkPanel::TalkPanel(TalkDocument& document, const SlideActions& actions, StoryCopies& copies,
                     const QList<QAction*>& footer)
    : document_(document), title_(new QLineEdit), remark_(plainLabel({}, Role::Warning)) {
  auto* thumbnails = new Thumbnails(document.model(), this);
  list_ = new SlideList(*thumbnails);
  list_->addActions(actions.forSelected());
  setAccessibleName(tr("Talk panel"));
  setFixedWidth(232);
  setFocusProxy(list_);
  title_->setPlaceholderText(tr("Title"));
  remark_->hide();
  QLabel* stale = plainLabel({}, Role::Warning);
  QPushButton* update = pushButton(tr("Update the story"));
  stale->setMinimumWidth(1);
  const auto showStale = [=, &copies] {
    const QStringList titles = copies.staleTitles();
    stale->setText(tr("Out of date in this talk: %1").arg(shortened(titles.join(u", "), 80)));
    stale->setVisible(!titles.isEmpty());
    update->setVisible(!titles.isEmpty());
  };
  connect(&copies, &StoryCopies::changed, this, showStale);
  connect(update, &QPushButton::clicked, &copies, &StoryCopies::update);

  Column{Field{tr("Talk"), title_},
         remark_,
         stale,
         update,
         grow(list_, 5),
         Row{buttonFor(actions.addText, tr("+ Text")),
             buttonFor(actions.moveUp, QStringLiteral("↑")),
             buttonFor(actions.moveDown, QStringLiteral("↓"))},
         Row{buttonFor(actions.open, tr("Open")), buttonFor(actions.duplicate, tr("Duplicate")),
             buttonFor(actions.remove, tr("Delete"))},
         Space{6},
         grow(new SlideDetails(document, *thumbnails), 3),
         buttonRow(footer)}
      .margins({4, 4, 0, 0})
      .fill(*this);
  for (QWidget* control : findChildren<QWidget*>()) {
    control->installEventFilter(this);
  }

  connect(title_, &QLineEdit::textEdited, &document, &TalkDocument::setTitle);
  connect(list_, &SlideList::moveRequested, &document, &TalkDocument::move);
  connect(list_, &SlideList::doubleClicked, actions.open, &QAction::trigger);
  connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, &document,
          [this](const QModelIndex& index) {
            const bool isUsers = index.row() != document_.currentRow() && list_->hasFocus();
            document_.select(index.row());
            if (isUsers) {
              emit slidePicked();
            }
          });
  connect(list_, &SlideList::pressed, this, &TalkPanel::slidePicked);
  connect(&document, &TalkDocument::changed, this, &TalkPanel::showTalk);
  showTalk();
  showStale();
}

void TalkPanel::setRemark(const QString& remark) {
  remark_->setText(remark);
  remark_->setVisible(!remark.isEmpty());
}

bool TalkPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  return undoesOrRedoes(*event, document_.history());
}

void TalkPanel::showTalk() {
  if (title_->text() != document_.talk().title) {
    title_->setText(document_.talk().title);
    title_->setCursorPosition(title_->hasFocus() ? static_cast<int>(title_->text().size()) : 0);
  }
  list_->setCurrentIndex(list_->model()->index(document_.currentRow(), 0));
  list_->scrollTo(list_->currentIndex());
}

} // namespace katascope

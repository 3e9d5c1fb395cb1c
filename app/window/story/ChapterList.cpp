#include "app/window/story/ChapterList.h"

#include "widgets/controls/Roles.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/PhaseMark.h"

#include <QScopedValueRollback>

namespace katascope {
namespace {

QIcon iconOf(story::Phase phase) {
  constexpr int side = 48;
  QPixmap picture(side, side);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  Canvas canvas(painter, windowTheme(), Scale(fullSlide));
  // On a selected row, the plate keeps a mark apart from a ground of its own colour.
  canvas.box(picture.rect(), windowTheme().stage, 10);
  paintPhaseMark(canvas, inset(picture.rect(), 5), phase);
  painter.end();
  QIcon icon(picture);
  icon.addPixmap(picture, QIcon::Selected);
  return icon;
}

} // namespace

ChapterList::ChapterList(QWidget* parent) : QListWidget(parent) {
  setAccessibleName(tr("Chapters"));
  setSelectionMode(ExtendedSelection);
  setUniformItemSizes(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setMinimumHeight(80);
  connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
    if (!isShowing_ && row >= 0) {
      emit stepPicked(Step(row));
    }
  });
}

story::ChapterSet ChapterList::chosen() const {
  story::ChapterSet chapters;
  for (const QModelIndex& index : selectedIndexes()) {
    chapters.insert(index.row());
  }
  return chapters;
}

void ChapterList::showStory(const story::Story& story) {
  const QScopedValueRollback showing(isShowing_, true);
  if (count() != story.chapterCount()) {
    clear();
    addItems(QStringList(story.chapterCount(), QString()));
  }
  std::map<story::Phase, QIcon> icons;
  for (int row = 0; row < count(); ++row) {
    const story::Phase phase = story.chapters[row].phase;
    const QString heading = headingOf(story, Step(row)) +
                            (story.chapters[row].recovered ? tr(" (recovered)") : QString());
    if (!icons.contains(phase)) {
      icons[phase] = iconOf(phase);
    }
    item(row)->setText(heading);
    item(row)->setIcon(icons[phase]);
    item(row)->setToolTip(plainToolTip(heading));
    item(row)->setData(Qt::AccessibleDescriptionRole, nameOf(phase));
  }
}

void ChapterList::showStep(Step step) {
  if (currentRow() != step.index) {
    const QScopedValueRollback showing(isShowing_, true);
    setCurrentRow(step.index < count() ? step.index : -1, QItemSelectionModel::ClearAndSelect);
  }
}

} // namespace katascope

#include "widgets/snail/SnailWidget.h"

#include "widgets/controls/Roles.h"
#include "widgets/snail/controls/CellEditor.h"

#include <QAction>
#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace katascope {
namespace {

using namespace snail;

constexpr double zoomStep = 1.6;

std::optional<QPointF> directionOfKey(int key) {
  constexpr std::array arrows{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
  const auto* const found = std::ranges::find(arrows, key);
  return found == arrows.end()
             ? std::nullopt
             : std::optional(directionOf(static_cast<Heading>(found - arrows.begin())));
}

} // namespace

SnailWidget::SnailWidget(QWidget* parent) : KataWidget(parent), editor_(new CellEditor(this)) {
  setAccessibleName(tr("Snail"));
  addCommands();
  connect(editor_, &CellEditor::entered, this,
          [this](const QString& value) { emit cellEdited(edited_, value); });
  connect(this, &StageView::stepShown, this, [this] {
    editor_->dismiss();
    pointAt({});
  });
}

void SnailWidget::addCommands() {
  const auto add = [this](const QString& title, const QList<QKeySequence>& keys, auto slot) {
    auto* action = new QAction(title, this);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, slot);
    addAction(action);
    return action;
  };
  commands_ = {
      .previousTurn = add(tr("P&revious Turn"), {Qt::Key_P}, &SnailWidget::previousTurnAsked),
      .nextTurn = add(tr("&Next Turn"), {Qt::Key_N}, &SnailWidget::nextTurnAsked),
      .editCell = add(tr("&Edit Cell"), {Qt::Key_E, Qt::Key_F2}, [this] { edit(chosenCell()); }),
      .zoomOut = add(tr("Zoom &Out"), {Qt::Key_Minus}, [this] { zoomBy(1 / zoomStep); }),
      .zoomIn = add(tr("&Zoom In"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { zoomBy(zoomStep); }),
      .fit = add(tr("Fit the &Grid"), {Qt::Key_0}, [this] { setViewpoint({}); }),
      .follow = add(tr("Follow the &Head"), {Qt::Key_F}, &SnailWidget::setFollowing)};
  commands_.follow->setCheckable(true);
}

std::vector<GridGeometry> SnailWidget::boards() const {
  const SnailLayout layout = scene_.layout(pictureArea().main, scale());
  std::vector<GridGeometry> boards;
  for (const Pane& pane : layout.panes()) {
    boards.push_back(layout.boardOf(pane, Pose(scene_.trace(), moment()), viewpoint()));
  }
  return boards;
}

void SnailWidget::showTrace(const Trace& trace, Method method,
                            std::shared_ptr<const Narrator> narrator) {
  const bool sameSize = trace.grid().size() == scene_.trace().grid().size();
  editor_->dismiss();
  press_ = {};
  scene_ = SnailScene(trace, method).withLook(sameSize ? scene_.look() : SnailScene::Look{});
  narrator_ = std::move(narrator);
  showPicture(std::make_shared<SnailScene>(scene_), narrator_);
  updateCommands();
}

void SnailWidget::showRefusal(const QString& reason) {
  QToolTip::showText(mapToGlobal(editor_->geometry().bottomLeft()), plainToolTip(reason), this);
}

void SnailWidget::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton && hasCells()) {
    const GridGeometry board = boardAt(event->position());
    press_ = {event->position(), board.cellAt(event->position()), board, true};
  }
}

void SnailWidget::mouseMoveEvent(QMouseEvent* event) {
  if (!press_.held) {
    const auto cell = boardAt(event->position()).cellAt(event->position());
    setCursor(cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
    pointAt(cell);
    return;
  }
  const QPointF moved = event->position() - press_.at;
  if (viewpoint().isZoomed() &&
      (press_.dragged || moved.manhattanLength() >= QApplication::startDragDistance())) {
    press_.dragged = true;
    setCursor(Qt::ClosedHandCursor);
    setLook({viewpoint().panned(press_.board, moved)});
  }
}

void SnailWidget::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !std::exchange(press_.held, false)) {
    return;
  }
  if (press_.dragged) {
    unsetCursor();
  } else if (press_.cell) {
    emit stepPicked(scene_.trace().stepOf(*press_.cell));
  }
}

// The first click may have moved the picture, so the cell is the one that it hit.
void SnailWidget::mouseDoubleClickEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton && press_.cell) {
    edit(*press_.cell);
  }
}

void SnailWidget::wheelEvent(QWheelEvent* event) {
  constexpr double notch = 120;
  zoomBy(std::pow(1.25, event->angleDelta().y() / notch), event->position());
}

void SnailWidget::leaveEvent(QEvent* /*event*/) {
  pointAt({});
}

void SnailWidget::keyPressEvent(QKeyEvent* event) {
  const Qt::KeyboardModifiers held = event->modifiers() & ~Qt::KeypadModifier;
  const auto direction = hasCells() ? directionOfKey(event->key()) : std::nullopt;
  const auto pointed = scene_.look().pointedAt;
  const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (direction && held == Qt::ShiftModifier) {
    movePointer(*direction);
  } else if (direction && held == Qt::ControlModifier) {
    const GridGeometry board = boards().front();
    setViewpoint(viewpoint().panned(board, *direction * -board.window.height() / 5));
  } else if (pointed && enter && held == Qt::NoModifier) {
    emit stepPicked(scene_.trace().stepOf(*pointed));
  } else if (pointed && event->key() == Qt::Key_Escape) {
    pointAt({});
  } else {
    KataWidget::keyPressEvent(event);
  }
}

void SnailWidget::resizeEvent(QResizeEvent* /*event*/) {
  editor_->dismiss();
  updateCommands();
}

void SnailWidget::setLook(const SnailScene::Look& look) {
  if (look != scene_.look() && narrator_) {
    scene_ = scene_.withLook(look);
    showPicture(std::make_shared<SnailScene>(scene_), narrator_);
    updateCommands();
  }
}

void SnailWidget::setViewpoint(const Viewpoint& viewpoint) {
  editor_->dismiss();
  setLook({viewpoint.isZoomed() ? viewpoint : Viewpoint{}, scene_.look().pointedAt});
}

void SnailWidget::pointAt(std::optional<Cell> cell) {
  setLook({viewpoint(), cell});
}

// The arrows mean directions on the screen, however the rows have been turned.
void SnailWidget::movePointer(QPointF direction) {
  const GridGeometry board = boards().front();
  const QPointF by = QTransform().rotate(90 * (qRound(board.turns) % 4)).map(direction);
  const Cell from = chosenCell();
  const Cell to{from.row + qRound(by.y()), from.column + qRound(by.x())};
  const Cell cell = board.block.contains(to) ? to : from;
  setLook({viewpoint().isZoomed() ? viewpoint().showing(board, cell) : viewpoint(), cell});
}

void SnailWidget::zoomBy(double factor, std::optional<QPointF> fixed) {
  if (!hasCells()) {
    return;
  }
  const GridGeometry board = boardAt(fixed.value_or(QPointF()));
  Viewpoint from = viewpoint();
  from.zoom = std::min(from.zoom, closestZoom());
  const double zoom = from.zoom * factor < 1.01 ? 1 : std::min(from.zoom * factor, closestZoom());
  Viewpoint to = from.zoomed(board, zoom, fixed.value_or(board.window.center()));
  // Keys have no pointer to aim with, so they close in on the head.
  to.follow = from.follow || (!fixed && !from.isZoomed());
  setViewpoint(to);
}

void SnailWidget::setFollowing(bool following) {
  Viewpoint to = viewpoint().panned(boards().front(), {});
  to.follow = following;
  if (!to.isZoomed()) {
    // Near enough to read the values.
    to.zoom = std::min(closestZoom(), std::max(zoomStep, closestZoom() * 0.45));
  }
  setViewpoint(to);
  updateCommands();
}

void SnailWidget::edit(Cell cell) {
  emit editingStarted();
  const std::vector<GridGeometry> all = boards();
  const bool second = all.back().block.contains(cell) && all.back().window.contains(press_.at);
  const auto board = [&] { return second ? boards().back() : boards().front(); };
  if (!board().window.contains(board().place(middleOf(cell)))) {
    setViewpoint(viewpoint().showing(board(), cell));
  }
  edited_ = cell;
  editor_->open(board().tileOf(cell), QString::fromStdString(scene_.trace().grid().at(cell)));
}

void SnailWidget::updateCommands() {
  const bool canZoom = hasCells() && closestZoom() > 1.05;
  for (QAction* action : {commands_.previousTurn, commands_.nextTurn, commands_.editCell}) {
    action->setEnabled(hasCells());
  }
  commands_.zoomIn->setEnabled(canZoom && viewpoint().zoom < closestZoom());
  commands_.zoomOut->setEnabled(viewpoint().isZoomed());
  commands_.fit->setEnabled(viewpoint().isZoomed());
  commands_.follow->setEnabled(canZoom);
  commands_.follow->setChecked(viewpoint().follow);
}

double SnailWidget::closestZoom() const {
  return scene_.layout(pictureArea().main, scale()).closestZoom();
}

GridGeometry SnailWidget::boardAt(QPointF point) const {
  const std::vector<GridGeometry> all = boards();
  return all.back().window.contains(point) ? all.back() : all.front();
}

Cell SnailWidget::chosenCell() const {
  const auto move = scene_.trace().at(moment().step);
  return scene_.look().pointedAt.value_or(move ? move->cell : Cell{});
}

} // namespace katascope

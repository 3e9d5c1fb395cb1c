#include "widgets/poker/controls/DealList.h"

#include "widgets/controls/Roles.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTableView>

namespace katascope {

// A table, since a list view lays out every one of a million rows.
DealList::DealList(QAbstractItemModel* deals, QWidget* parent)
    : QWidget(parent), tally_(plainLabel({})), view_(new QTableView) {
  view_->setAccessibleName(tr("Deals"));
  view_->verticalHeader()->hide();
  view_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
  view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
  view_->horizontalHeader()->hide();
  view_->horizontalHeader()->setStretchLastSection(true);
  view_->setSelectionBehavior(QAbstractItemView::SelectRows);
  view_->setSelectionMode(QAbstractItemView::SingleSelection);
  view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  view_->setTabKeyNavigation(false);
  view_->setShowGrid(false);
  view_->setWordWrap(false);
  view_->setFixedHeight(view_->verticalHeader()->defaultSectionSize() * 6 + 12);
  view_->setModel(deals);
  tally_->setAccessibleName(tr("Tally"));
  tally_->setMinimumWidth(1);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 8, 0, 0);
  column->addWidget(tally_);
  column->addWidget(view_);
  connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& current) {
            if (!following_) {
              emit rowChosen(current.row());
            }
          });
}

void DealList::showRow(int row, const QString& tally) {
  const QScopedValueRollback guard(following_, true);
  const QAbstractItemModel& deals = *view_->model();
  setVisible(deals.rowCount() > 1);
  tally_->setText(tally);
  const QString lastLine = deals.index(deals.rowCount() - 1, 0).data().toString();
  view_->setColumnWidth(0, fontMetrics().horizontalAdvance(QString(lastLine.size() + 2, u'0')));
  if (view_->currentIndex().row() != row) {
    view_->setCurrentIndex(deals.index(row, 0));
  }
}

} // namespace katascope

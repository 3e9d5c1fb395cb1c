#pragma once

#include "app/models/poker/SolvedPoker.h"

#include <QAbstractTableModel>

namespace katascope {

/// A row for each deal and each bad line. A row is read and judged only when it is shown.
class DealListModel : public QAbstractTableModel {
  Q_OBJECT

public:
  enum Column { LineColumn, ResultColumn };

  using QAbstractTableModel::QAbstractTableModel;

  /// "Black 376 · White 620 · Tie 4".
  QString tally() const;
  /// None for a bad line.
  std::optional<int> dealAt(int row) const;

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

  void setBook(SharedBook book);

private:
  QString resultOf(const poker::DealBook::Row& row) const;
  QString detailOf(const poker::DealBook::Row& row) const;

  SharedBook book_;
};

} // namespace katascope

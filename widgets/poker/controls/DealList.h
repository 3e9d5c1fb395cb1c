#pragma once

#include <QWidget>

class QAbstractItemModel;
class QLabel;
class QTableView;

namespace katascope {

/// Each deal's result, under the tally of wins. It hides while there is only one.
class DealList : public QWidget {
  Q_OBJECT

public:
  explicit DealList(QAbstractItemModel* deals, QWidget* parent = nullptr);

public slots:
  void showRow(int row, const QString& tally);

signals:
  void rowChosen(int row);

private:
  QLabel* tally_;
  QTableView* view_;
  bool following_ = false;
};

} // namespace katascope

#pragma once

#include "app/models/talk/Talk.h"

#include <QAbstractListModel>

namespace katascope {

/// A talk as a list of its slides. It makes changes as told: undo and limits are TalkDocument's.
class TalkModel : public QAbstractListModel {
  Q_OBJECT

public:
  using QAbstractListModel::QAbstractListModel;

  const Talk& talk() const { return talk_; }
  const TalkSlide& slide(int row) const { return talk_.slides.at(row); }

  void reset(Talk talk);
  void setTitle(const QString& title);
  void setTheme(const QString& id);
  void insert(int row, TalkSlide slide);
  void remove(int row);
  void replace(int row, TalkSlide slide);
  /// The slide ends up in row `to`.
  void move(int from, int to);

  int rowCount(const QModelIndex& parent = {}) const override;
  /// Gives the notes, as Qt::AccessibleDescriptionRole.
  QVariant data(const QModelIndex& index, int role) const override;

signals:
  /// After every change, of whatever kind.
  void changed();

private:
  Talk talk_;
};

} // namespace katascope

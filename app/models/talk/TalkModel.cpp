#include "app/models/talk/TalkModel.h"

namespace katascope {

void TalkModel::reset(Talk talk) {
  beginResetModel();
  talk_ = std::move(talk);
  endResetModel();
  emit changed();
}

void TalkModel::setTitle(const QString& title) {
  talk_.title = title;
  emit changed();
}

void TalkModel::setTheme(const QString& id) {
  talk_.theme = id;
  if (rowCount() > 0) {
    emit dataChanged(index(0), index(rowCount() - 1));
  }
  emit changed();
}

void TalkModel::insert(int row, TalkSlide slide) {
  beginInsertRows({}, row, row);
  talk_.slides.insert(talk_.slides.begin() + row, std::move(slide));
  endInsertRows();
  emit changed();
}

void TalkModel::remove(int row) {
  beginRemoveRows({}, row, row);
  talk_.slides.erase(talk_.slides.begin() + row);
  endRemoveRows();
  emit changed();
}

void TalkModel::replace(int row, TalkSlide slide) {
  talk_.slides.at(row) = std::move(slide);
  emit dataChanged(index(row), index(row));
  emit changed();
}

void TalkModel::move(int from, int to) {
  if (!beginMoveRows({}, from, from, {}, to > from ? to + 1 : to)) {
    return;
  }
  TalkSlide moved = std::move(talk_.slides.at(from));
  talk_.slides.erase(talk_.slides.begin() + from);
  talk_.slides.insert(talk_.slides.begin() + to, std::move(moved));
  endMoveRows();
  emit changed();
}

int TalkModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : talk_.slideCount();
}

QVariant TalkModel::data(const QModelIndex& index, int role) const {
  if (index.isValid() && role == Qt::AccessibleDescriptionRole) {
    return slide(index.row()).spec.notes;
  }
  return {};
}

} // namespace katascope

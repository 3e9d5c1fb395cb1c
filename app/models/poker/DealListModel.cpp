#include "app/models/poker/DealListModel.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"

namespace katascope {

using namespace poker;

void DealListModel::setBook(SharedBook book) {
  if (book != book_) {
    beginResetModel();
    book_ = std::move(book);
    endResetModel();
  }
}

QString DealListModel::tally() const {
  if (!book_) {
    return {};
  }
  // No-break spaces keep a result with its count when the line wraps.
  const auto entry = [](const QString& result, std::size_t count) {
    return QString(result.left(20) + QStringLiteral(": ") + QString::fromStdString(grouped(count)))
        .replace(u' ', QChar::Nbsp);
  };
  QStringList entries;
  std::size_t others = 0;
  for (const auto& [result, count] : book_->tally()) {
    if (entries.size() < categoryCount) {
      entries << entry(QString::fromStdString(result), count);
    } else {
      others += count;
    }
  }
  if (others > 0) {
    entries << entry(tr("Others"), others);
  }
  if (book_->badCount() > 0) {
    entries << entry(tr("Bad lines"), book_->badCount());
  }
  return entries.join(QStringLiteral(" · "));
}

std::optional<int> DealListModel::dealAt(int row) const {
  const bool isDeal = row >= 0 && row < rowCount() && !book_->rows()[row].bad;
  return isDeal ? std::optional<int>(book_->rows()[row].index) : std::nullopt;
}

int DealListModel::rowCount(const QModelIndex& parent) const {
  return book_ && !parent.isValid() ? static_cast<int>(book_->rows().size()) : 0;
}

int DealListModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : 2;
}

QVariant DealListModel::data(const QModelIndex& index, int role) const {
  if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
    return {};
  }
  const DealBook::Row& row = book_->rows()[index.row()];
  switch (role) {
  case Qt::DisplayRole:
    return index.column() == LineColumn ? QString::number(row.line) : resultOf(row);
  case Qt::ToolTipRole:
    // Marked up, so that a tooltip never has to guess whether users' text is.
    return QStringLiteral("<p>%1</p>").arg(detailOf(row).toHtmlEscaped());
  case Qt::AccessibleDescriptionRole:
    return detailOf(row);
  case Qt::TextAlignmentRole:
    return (Qt::AlignVCenter | (index.column() == LineColumn ? Qt::AlignRight : Qt::AlignLeft))
        .toInt();
  default:
    return {};
  }
}

QVariant DealListModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
    return {};
  }
  return section == LineColumn ? tr("Line") : tr("Result");
}

QString DealListModel::resultOf(const DealBook::Row& row) const {
  if (row.bad) {
    return QStringLiteral("✗ ") + detailOf(row);
  }
  const Deal deal = book_->dealAt(static_cast<int>(row.index));
  const Contest contest = judge(deal, book_->rules().aceLow);
  if (deal.size() == 1 || contest.left().empty()) {
    return detailOf(row);
  }
  const QString winner = contest.left().size() > 1
                             ? tr("Tie")
                             : QString::fromStdString(deal.hands[contest.left().first()].name);
  return tr("%1, %2").arg(winner, QString::fromUtf8(nameOf(contest.category())));
}

QString DealListModel::detailOf(const DealBook::Row& row) const {
  if (row.bad) {
    return row.index < DealBook::mostKept
               ? QString::fromStdString(book_->errors()[row.index].message)
               : tr("%1 cannot be used here.")
                     .arg(QString::fromStdString(
                         quote(std::string_view(*book_->text()).substr(row.offset, row.length))));
  }
  const Deal deal = book_->dealAt(static_cast<int>(row.index));
  std::string sentence;
  appendSentence(sentence, deal, judge(deal, book_->rules().aceLow));
  return QString::fromStdString(sentence);
}

} // namespace katascope

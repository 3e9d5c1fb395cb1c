#include "tests/support/Drop.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QWidget>

namespace katascope::test {

void drop(QWidget& target, const QMimeData& data) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
  const QPointF place(9, 9);
#else
  const QPoint place(9, 9);
#endif
  QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
  QCoreApplication::sendEvent(&target, &enter);
  QCoreApplication::sendEvent(&target, &release);
}

} // namespace katascope::test

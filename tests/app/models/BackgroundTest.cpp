#include "app/models/Background.h"

#include "tests/support/Test.h"

#include <QSignalSpy>

#include <thread>

using namespace katascope;

class BackgroundTest : public QObject {
  Q_OBJECT

  static int untilCancelled(Job& job) {
    while (job.report(0.5)) {
      std::this_thread::yield();
    }
    return 1;
  }

private slots:
  void aLateResultNeverReplacesANewerOne() {
    Background background;
    QList<int> delivered;
    const auto keep = [&](int result) { delivered << result; };
    background.start(untilCancelled, keep);
    background.start([](Job&) { return 2; }, keep);
    QTRY_VERIFY(!background.findChild<QTimer*>()->isActive());
    QCOMPARE(delivered, QList{2});
  }

  void reportsProgressAndCanBeCancelled() {
    Background background;
    const QSignalSpy busy(&background, &Background::busyChanged);
    const QSignalSpy progress(&background, &Background::progressed);
    background.start(untilCancelled, [](int) { QFAIL("Cancelled work was delivered"); });
    QTRY_VERIFY(progress.contains(QVariantList{0.5}));
    background.cancel();
    QTRY_VERIFY(!background.findChild<QTimer*>()->isActive());
    QCOMPARE(busy, (QList<QVariantList>{{true}, {false}}));
  }
};

KATASCOPE_TEST(BackgroundTest)
#include "BackgroundTest.moc"

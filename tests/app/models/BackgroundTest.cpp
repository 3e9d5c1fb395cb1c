#include "app/background/Background.h"

#include "tests/support/Test.h"

#include <QSignalSpy>

#include <thread>

using namespace katascope;

class BackgroundTest : public QObject {
  Q_OBJECT

  static Result<int> untilCancelled(Job& job) {
    while (job.report(0.5)) {
      std::this_thread::yield();
    }
    return 1;
  }

private slots:
  void aLateResultNeverReplacesANewerOne() {
    Background background;
    QList<int> delivered;
    const auto keep = [&](const Result<int>& result) { delivered << *result; };
    background.start(untilCancelled, keep);
    background.start([](Job&) { return Result<int>(2); }, keep);
    QTRY_VERIFY(!background.hasThreads());
    QCOMPARE(delivered, QList{2});
  }

  void reportsProgressAndCanBeCancelled() {
    Background background;
    const QSignalSpy busy(&background, &Background::busyChanged);
    const QSignalSpy progress(&background, &Background::progressed);
    background.start(untilCancelled,
                     [](const Result<int>&) { QFAIL("Cancelled work was delivered"); });
    QTRY_VERIFY(progress.contains(QVariantList{0.5}));
    background.cancel();
    QTRY_VERIFY(!background.hasThreads());
    QCOMPARE(busy, (QList<QVariantList>{{true}, {false}}));
  }

  void hurriedWorkStillDelivers() {
    Background background;
    int delivered = 0;
    background.start(untilCancelled, [&](const Result<int>& result) { delivered = *result; });
    background.hurry();
    QTRY_COMPARE(delivered, 1);
  }

  void aDeliveryMayDestroyTheOwner() {
    auto background = std::make_unique<Background>();
    background->start([](Job&) { return Result<int>(1); },
                      [&](const Result<int>&) { background.reset(); });
    QTRY_VERIFY(!background);
  }

  void deliversPartsBeforeTheResult() {
    Background background;
    QList<int> delivered;
    background.start(
        [&](Job& job) {
          job.deliver([&] { delivered << (background.isBusy() ? 1 : 0); });
          return Result<int>(2);
        },
        [&](const Result<int>& result) { delivered << *result; });
    QTRY_COMPARE(delivered, (QList{1, 2}));
  }

  void turnsAnExceptionIntoAMessage() {
    Background background;
    std::string message;
    background.start([](Job&) -> Result<int> { throw std::out_of_range("past the end"); },
                     [&](const Result<int>& result) { message = result.error().message; });
    QTRY_COMPARE(message, "This failed through a fault in Katascope: \"past the end\".");
    QVERIFY(!background.isBusy());
  }
};

KATASCOPE_TEST(BackgroundTest)
#include "BackgroundTest.moc"

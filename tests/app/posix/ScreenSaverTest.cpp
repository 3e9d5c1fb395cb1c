#include "app/present/Presenter.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QProcess>

#include <mutex>

using namespace katascope;
using namespace katascope::test;

/// Plays the desktop's screen saver, on a bus of its own.
class ScreenSaverTest : public QObject {
  Q_OBJECT

  struct Saver : QDBusVirtualObject {
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& call, const QDBusConnection& bus) override {
      const std::scoped_lock lock(mutex);
      holder = call.member() == "Inhibit" && call.signature() == "ss" ? call.service() : "";
      return bus.send(call.createReply(1U));
    }
    QString heldBy() {
      const std::scoped_lock lock(mutex);
      return holder;
    }

    std::mutex mutex;
    QString holder;
  };

private slots:
  void isHeldOffForAsLongAsTheShowLasts() {
    QProcess daemon;
    daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
    const auto end = qScopeGuard([&] {
      daemon.terminate();
      daemon.waitForFinished();
    });
    QVERIFY(daemon.waitForReadyRead());
    qputenv("DBUS_SESSION_BUS_ADDRESS", daemon.readLine().trimmed());
    QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "desktop");
    Saver saver;
    QVERIFY(bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &saver));
    QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
    {
      const Presenter presenter(talkOf("{'title': 'a'}"), {});
      QTRY_VERIFY(!saver.heldBy().isEmpty());
      QVERIFY(bus.interface()->isServiceRegistered(saver.heldBy()));
    }
    QTRY_VERIFY(!bus.interface()->isServiceRegistered(saver.heldBy()));
    bus.unregisterObject("/org/freedesktop/ScreenSaver");
  }
};

KATASCOPE_TEST(ScreenSaverTest)
#include "ScreenSaverTest.moc"

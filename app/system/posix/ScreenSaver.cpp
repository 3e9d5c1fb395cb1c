#include "app/system/ScreenSaver.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QUuid>
#endif

namespace katascope {

ScreenSaverHold::ScreenSaverHold([[maybe_unused]] const QString& reason) {
#ifdef QT_DBUS_LIB
  // The hold ends with the connection that asked for it, so no answer has to be waited for.
  const QString connection = QUuid::createUuid().toString();
  const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
  QDBusMessage call = QDBusMessage::createMethodCall(
      service, QStringLiteral("/org/freedesktop/ScreenSaver"), service, QStringLiteral("Inhibit"));
  call << QStringLiteral("katascope") << reason;
  QDBusConnection::connectToBus(QDBusConnection::SessionBus, connection).send(call);
  release_ = [connection] { QDBusConnection::disconnectFromBus(connection); };
#endif
}

} // namespace katascope

#include "app/system/ScreenSaver.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QUuid>

namespace katascope {

// The hold ends with the connection that asked for it, so no answer has to be waited for.
ScreenSaverHold::ScreenSaverHold(const QString& reason)
    : connection_(QUuid::createUuid().toString()) {
  const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
  QDBusMessage call = QDBusMessage::createMethodCall(
      service, QStringLiteral("/org/freedesktop/ScreenSaver"), service, QStringLiteral("Inhibit"));
  call << QStringLiteral("katascope") << reason;
  QDBusConnection::connectToBus(QDBusConnection::SessionBus, connection_).send(call);
}

ScreenSaverHold::~ScreenSaverHold() {
  QDBusConnection::disconnectFromBus(connection_);
}

} // namespace katascope

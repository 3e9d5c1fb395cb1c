#include "tests/support/Test.h"

#include "app/system/Guard.h"
#include "app/system/Startup.h"
#include "app/system/Storage.h"
#include "tests/support/Paths.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cstdio>
#include <map>

namespace katascope::test {
namespace {

std::map<std::string, Factory>& registry() {
  static std::map<std::string, Factory> factories;
  return factories;
}

} // namespace

bool registerTest(const char* name, Factory factory) {
  return registry().emplace(name, std::move(factory)).second;
}

} // namespace katascope::test

/// Runs the test class that the first argument names. The other arguments go to Qt Test.
int main(int argc, char* argv[]) {
  katascope::prepareProcess();
  katascope::becomeGuardIfAsked(argc, argv);
  const auto& tests = katascope::test::registry();
  const auto chosen = argc > 1 ? tests.find(argv[1]) : tests.end();
  if (chosen == tests.end()) {
    std::puts("Name one of these tests:");
    for (const auto& [name, factory] : tests) {
      std::puts(name.c_str());
    }
    return 2;
  }

  // A test neither reads nor changes what the user has stored.
  const QTemporaryDir home;
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "APPDATA"}) {
    qputenv(variable, home.path().toUtf8());
  }
  katascope::placeSettings();
  qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
  // On Windows the offscreen platform must be told of the fonts, and a drive's colon would end the
  // path.
  qputenv("QT_QPA_FONTDIR",
          QStandardPaths::standardLocations(QStandardPaths::FontsLocation).value(0).toUtf8());
  const QString screens =
      QDir().relativeFilePath(katascope::test::sourcePath("tests/support/screens.json"));
  qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.toUtf8());
  if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
    qputenv("RC_PARAMS", "seed=1");
  }

  const QApplication application(argc, argv);
  QCoreApplication::setOrganizationName(QStringLiteral("katascope"));
  QCoreApplication::setApplicationName(QStringLiteral("katascope"));
  QStringList arguments = QCoreApplication::arguments();
  arguments.removeAt(1);
  return QTest::qExec(chosen->second().get(), arguments);
}

#include "app/cli/CommandLine.h"
#include "app/system/Guard.h"
#include "app/system/Startup.h"
#include "app/system/Storage.h"

#include <QGuiApplication>

int main(int argc, char* argv[]) {
  katascope::prepareProcess();
  katascope::becomeGuardIfAsked(argc, argv);
  katascope::placeSettings();
  QCoreApplication::setOrganizationName(QStringLiteral("katascope"));
  QCoreApplication::setApplicationName(QStringLiteral("katascope"));
  QCoreApplication::setApplicationVersion(QStringLiteral(KATASCOPE_VERSION));
  QGuiApplication::setDesktopFileName(QStringLiteral("katascope"));
  return static_cast<int>(katascope::runCommandLine(argc, argv));
}

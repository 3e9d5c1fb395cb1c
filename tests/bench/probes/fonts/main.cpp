#include "tests/bench/probes/FirstFrame.h"

#include <QLabel>
#include <QMainWindow>
#include <QVBoxLayout>

int main(int argc, char* argv[]) {
  const QApplication application(argc, argv);
  QMainWindow window;
  window.setCentralWidget(new QWidget);
  auto* lines = new QVBoxLayout(window.centralWidget());
  for (const QString& family : {QStringLiteral("Inter"), QStringLiteral("JetBrains Mono")}) {
    auto* line = new QLabel(QStringLiteral("Print a diamond with the given letter at its widest."));
    line->setFont(QFont(family));
    lines->addWidget(line);
  }
  return katascope::bench::FirstFrame::exitAfter(window);
}

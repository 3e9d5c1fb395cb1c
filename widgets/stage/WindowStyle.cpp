#include "widgets/stage/WindowStyle.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QStyleHints>

#include <map>

namespace katascope {
namespace {

const Theme* appliedTheme = nullptr;

QPalette paletteOf(const Theme& theme) {
  QPalette palette(theme.raised, theme.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, theme.text);
    palette.setColor(QPalette::Disabled, role, mix(theme.muted, theme.window, 0.4));
  }
  palette.setColor(QPalette::Base, theme.stage);
  palette.setColor(QPalette::AlternateBase, theme.panel);
  palette.setColor(QPalette::PlaceholderText, theme.muted);
  palette.setColor(QPalette::Highlight, theme.done);
  palette.setColor(QPalette::HighlightedText, theme.onDone);
  palette.setColor(QPalette::Link, theme.doneText);
  return palette;
}

QString styleSheetOf(const Theme& theme) {
  QFile file(QStringLiteral(":/style.qss"));
  QString sheet = file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  const std::map<QString, QColor> colours{
      {QStringLiteral("window"), theme.window},
      {QStringLiteral("stage"), theme.stage},
      {QStringLiteral("raised"), theme.raised},
      {QStringLiteral("hover"), mix(theme.raised, theme.text, 0.1)},
      {QStringLiteral("outline"), theme.outline},
      {QStringLiteral("text"), theme.text},
      {QStringLiteral("muted"), theme.muted},
      {QStringLiteral("disabled"), mix(theme.muted, theme.window, 0.4)},
      {QStringLiteral("good"), theme.good},
      {QStringLiteral("bad"), theme.bad},
      {QStringLiteral("now"), theme.now},
      {QStringLiteral("onNow"), theme.onNow},
      {QStringLiteral("nowText"), theme.nowText},
      {QStringLiteral("done"), theme.done},
      {QStringLiteral("onDone"), theme.onDone}};
  for (const auto& [name, colour] : colours) {
    sheet.replace(u'<' + name + u'>', colour.name());
  }
  const QFont font = QApplication::font();
  return sheet.replace(QStringLiteral("<font>"), font.family())
      .replace(QStringLiteral("<fontSize>"), QStringLiteral("%1pt").arg(font.pointSizeF()));
}

bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
  if (const auto scheme = QGuiApplication::styleHints()->colorScheme();
      scheme != Qt::ColorScheme::Unknown) {
    return scheme == Qt::ColorScheme::Dark;
  }
#endif
  // Older Qt tells only through the palette, which is the desktop's until a theme replaces it.
  static const bool darkPalette = QGuiApplication::palette().window().color().lightness() < 128;
  return darkPalette;
}

} // namespace

void setWindowTheme(const Theme& theme) {
  if (appliedTheme == &theme) {
    return;
  }
  if (!appliedTheme) {
    desktopIsDark();
    QApplication::setStyle(QStringLiteral("Fusion"));
    QFont font(QStringLiteral("Inter"));
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setPointSizeF(std::max(10.5, QApplication::font().pointSizeF()));
    QApplication::setFont(font);
  }
  appliedTheme = &theme;
  QApplication::setPalette(paletteOf(theme));
  qApp->setStyleSheet(styleSheetOf(theme));
}

const Theme& windowTheme() {
  return appliedTheme ? *appliedTheme : allThemes().front();
}

const Theme& systemTheme() {
  return *findTheme(desktopIsDark() ? QStringLiteral("dark") : QStringLiteral("light"));
}

} // namespace katascope

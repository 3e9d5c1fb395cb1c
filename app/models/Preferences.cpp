#include "app/models/Preferences.h"

#include "core/kata/Listing.h"

#include <QSettings>

namespace katascope {
namespace {

constexpr QLatin1StringView themeKey("view/theme");
constexpr QLatin1StringView motionKey("view/reducedMotion");
constexpr QLatin1StringView codeKey("view/code");
constexpr QLatin1StringView variablesKey("view/variables");
constexpr QLatin1StringView codeLanguageKey("view/language");

bool storedAs(QLatin1StringView key, bool value) {
  return QSettings().value(key).toString() == QVariant(value).toString();
}

} // namespace

Preferences::Preferences(QObject* parent)
    : QObject(parent), theme_(QSettings().value(themeKey).toString()),
      reducedMotion_(storedAs(motionKey, true)), panes_{.code = !storedAs(codeKey, false),
                                                        .variables =
                                                            !storedAs(variablesKey, false)} {
  if (const std::string language = QSettings().value(codeLanguageKey).toString().toStdString();
      isListingLanguage(language)) {
    panes_.language = language;
  }
}

void Preferences::setTheme(const QString& id) {
  theme_ = id;
  QSettings().setValue(themeKey, id);
  emit themeChanged(id);
}

void Preferences::setReducedMotion(bool reduced) {
  reducedMotion_ = reduced;
  QSettings().setValue(motionKey, reduced);
  emit reducedMotionChanged(reduced);
}

void Preferences::setPanes(const Panes& panes) {
  panes_ = panes;
  QSettings settings;
  settings.setValue(codeKey, panes.code);
  settings.setValue(variablesKey, panes.variables);
  settings.setValue(codeLanguageKey, QString::fromStdString(panes.language));
  emit panesChanged(panes);
}

} // namespace katascope

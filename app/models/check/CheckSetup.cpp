#include "app/models/check/CheckSetup.h"

#include "app/files/Files.h"
#include "app/models/check/CheckInfo.h"

#include <QDir>
#include <QSettings>

namespace katascope {
namespace {

constexpr QLatin1StringView commandKey("command");
constexpr QLatin1StringView folderKey("folder");
constexpr QLatin1StringView casesKey("cases");
constexpr QLatin1StringView timeoutKey("timeout");
constexpr QLatin1StringView seedKey("seed");
constexpr QLatin1StringView skippedKey("skipped");

QString groupOf(const KataInfo& kata) {
  return QStringLiteral("check/") + kata.id;
}

} // namespace

QString CheckSetup::folderPath() const {
  return pathFromTyped(folder);
}

CheckSetup storedCheckSetup(const KataInfo& kata) {
  QSettings stored;
  stored.beginGroup(groupOf(kata));
  CheckSetup setup{stored.value(commandKey).toString(), stored.value(folderKey).toString()};
  for (const OptionSpec& spec : kata.check().options) {
    const Options given{{spec.key, stored.value(spec.key).toString().toStdString()}};
    const Result<Options> valid = completeOptions({spec}, given);
    setup.options[spec.key] = valid ? valid->at(spec.key) : spec.choices.front().value;
  }
  if (const double timeout = stored.value(timeoutKey).toDouble();
      timeout >= check::Settings::shortestTimeout && timeout <= check::Settings::longestTimeout) {
    setup.settings.timeout = timeout;
  }
  setup.cases = stored.value(casesKey).toString();
  bool isNumber = false;
  if (const int seed = stored.value(seedKey).toString().toInt(&isNumber); isNumber && seed >= 0) {
    setup.settings.seed = seed;
  }
  for (const QString& title : stored.value(skippedKey).toStringList()) {
    setup.settings.skipped.insert(title.toStdString());
  }
  return setup;
}

void storeCheckSetup(const KataInfo& kata, const CheckSetup& setup) {
  QSettings stored;
  stored.beginGroup(groupOf(kata));
  stored.setValue(commandKey, setup.command);
  stored.setValue(folderKey, setup.folder);
  stored.setValue(casesKey, setup.cases);
  stored.setValue(timeoutKey, setup.settings.timeout);
  stored.setValue(seedKey, QString::number(setup.settings.seed));
  QStringList skipped;
  for (const std::string& title : setup.settings.skipped) {
    skipped << QString::fromStdString(title);
  }
  stored.setValue(skippedKey, skipped);
  for (const auto& [key, value] : setup.options) {
    stored.setValue(key, QString::fromStdString(value));
  }
}

} // namespace katascope

#include "app/models/StoredInput.h"

#include "app/files/Files.h"
#include "app/system/Storage.h"

#include <QDir>
#include <QSettings>

namespace katascope {
namespace {

/// The settings file is read whole at every start, so it holds only small inputs.
constexpr std::size_t largestInSettings = 64 << 10;
constexpr QLatin1StringView textKey("text");

QString largeInputPath(const KataInfo& kata) {
  return QDir(dataFolder()).filePath(kata.id + QStringLiteral("-input.txt"));
}

QString optionKey(const std::string& option) {
  return QStringLiteral("options/") + QString::fromStdString(option);
}

bool writeLargeInput(const KataInfo& kata, const std::string& text) {
  return QDir(dataFolder()).mkpath(QStringLiteral(".")) && saveFile(largeInputPath(kata), text);
}

} // namespace

void storeInput(const KataInfo& kata, const KataInput& input) {
  QSettings settings;
  settings.beginGroup(kata.id);
  if (input.text->size() <= largestInSettings) {
    settings.setValue(textKey, QString::fromStdString(*input.text));
    QFile::remove(largeInputPath(kata));
  } else if (writeLargeInput(kata, *input.text)) {
    settings.remove(textKey);
  } else {
    return; // The input stored before stays, with the options that belong to it.
  }
  for (const auto& [key, value] : input.options) {
    settings.setValue(optionKey(key), QString::fromStdString(value));
  }
}

KataInput storedInput(const KataInfo& kata) {
  QSettings settings;
  settings.beginGroup(kata.id);
  KataInput input = kata.inputOf(kata.examples.front());
  if (const QString text = settings.value(textKey).toString(); !text.isEmpty()) {
    input.text = shareText(text.toStdString());
  } else if (auto large = readTextFile(largeInputPath(kata))) {
    input.text = shareText(std::move(*large));
  }
  for (auto& [key, value] : input.options) {
    const Options stored{{key, settings.value(optionKey(key)).toString().toStdString()}};
    if (const auto valid = completeOptions(kata.options, stored)) {
      value = valid->at(key);
    }
  }
  return input;
}

} // namespace katascope

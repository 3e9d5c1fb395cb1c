#include "app/running/challenge/StandIn.h"

#include "app/files/Files.h"
#include "core/kata/Text.h"

#include <QRegularExpression>

namespace katascope::running {
namespace {

std::string standInFile(const std::string& name) {
  return readTextFile(QString::fromStdString(":/standins/" + name)).value();
}

std::string linesAt(const Json& standIn, const char* key) {
  return join(standIn.value(key, Lines()), "\n");
}

} // namespace

Json standInFor(const story::Commands& commands) {
  static const Json languages = Json::parse(standInFile("standins.json"));
  const std::string kata = commands.scoredKata();
  Json standIn = languages.value(lowered(commands.language), Json::object());
  if (!standIn.value(kata, Json()).is_object()) {
    return nullptr;
  }
  standIn.update(Json(standIn[kata]));
  standIn["file"] =
      QString::fromStdString(standIn["file"])
          .replace(QStringLiteral("{kata}"), QString::fromStdString(kata))
          .replace(QStringLiteral("{Kata}"), QString::fromStdString(capitalised(kata)))
          .toStdString();
  return standIn;
}

Result<std::map<std::string, std::string>> filesWithStandIn(const Json& standIn,
                                                            const story::FileChanges& files) {
  const std::string name = standIn["file"];
  const auto own = files.find(name);
  QString text =
      own == files.end() ? QString() : QString::fromStdString(join(own->second->lines, "\n"));
  const auto found = QRegularExpression(QString::fromStdString(standIn["find"]),
                                        QRegularExpression::MultilineOption)
                         .match(text);
  if (!found.hasMatch()) {
    return refuse("To have your tests tried against other solutions, keep the kata's function in " +
                  name + " as the starter had it: " + standIn.value("signature", ""));
  }
  if (standIn.contains("replace")) {
    text.replace(found.capturedStart(), found.capturedLength(),
                 QString::fromStdString(linesAt(standIn, "replace"))
                     .replace(QStringLiteral("\\1"), found.captured(1)));
  }
  const std::string helper = standIn["helper"];
  std::map<std::string, std::string> written{
      {name, linesAt(standIn, "before") + '\n' + text.toStdString() + '\n' +
                 linesAt(standIn, "after") + '\n'},
      {name.substr(0, name.rfind('/') + 1) + helper, standInFile(helper)}};
  for (const auto& [file, code] : standIn.contains("needs") ? files : story::FileChanges()) {
    const std::string tests = join(code->lines, "\n");
    if (story::isNamedAsTest(file) && tests.find(standIn.value("needs", "")) != std::string::npos) {
      written[file] = tests + '\n' + linesAt(standIn, "afterTests") + '\n';
    }
  }
  return written;
}

} // namespace katascope::running

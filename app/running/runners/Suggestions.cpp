#include "app/running/runners/Suggestions.h"

#include "app/running/runners/Runner.h"
#include "app/system/Tools.h"
#include "core/kata/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace katascope::running {
namespace {

QString wholeTextOf(const ColouredLines& code) {
  return QString::fromStdString(join(code.lines, "\n"));
}

QString shellWord(QString word) {
  static const Pattern plain(QStringLiteral(R"(\A[\w./-]+\z)"));
  return plain.isIn(word) ? word : u'\'' + word.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

/// Between the folders of a list, as a shell line needs it.
QString listSign() {
  return QString(QDir::listSeparator()).replace(u';', QStringLiteral("\\;"));
}

class ProjectLayout {
public:
  ProjectLayout(const story::FileChanges& files, QString folder)
      : files_(files), folder_(std::move(folder)) {
    if (const auto found = files.find("package.json"); found != files.end()) {
      scripts_ = QJsonDocument::fromJson(wholeTextOf(*found->second).toUtf8())[u"scripts"];
    }
  }

  bool fits(const Layout& layout) const {
    const auto has = [this](const FileSign& sign) { return !namesWith(sign).isEmpty(); };
    return std::ranges::all_of(layout.when, has) && std::ranges::none_of(layout.unless, has);
  }

  /// Whether the test script calls it, which counts for more than its being installed.
  bool calls(const Runner& runner) const {
    return runner.script.call.isIn(scripts_[u"test"].toString());
  }

  story::Commands commandsOf(const Runner& runner, const Layout& layout) const {
    const auto [before, call] = scriptOf(runner.script);
    const std::map<QString, QString> words{{QStringLiteral("python"), python()},
                                           {QStringLiteral("and"), listSign()},
                                           {QStringLiteral("folders"), foldersOf(layout)},
                                           {QStringLiteral("before"), before},
                                           {QStringLiteral("script"), call}};
    story::Commands commands = layout.commands;
    for (std::string* line : {&commands.build, &commands.test}) {
      *line = filled(*line, words);
    }
    return commands;
  }

  std::string syntaxCheckOf(const Runner& runner) const {
    return filled(runner.syntaxCheck, {{QStringLiteral("python"), python()}});
  }

private:
  static std::string filled(const std::string& line, const std::map<QString, QString>& words) {
    QString text = QString::fromStdString(line);
    for (const auto& [name, word] : words) {
      text.replace(u'{' + name + u'}', word);
    }
    return text.toStdString();
  }

  QStringList namesWith(const FileSign& sign) const {
    QStringList names;
    for (const auto& [name, code] : files_) {
      const QString path = QString::fromStdString(name);
      if (sign.name.isIn(path) && (!sign.holds.isGiven() || sign.holds.isIn(wholeTextOf(*code)))) {
        names << path;
      }
    }
    return names;
  }

  QString python() const {
    for (const QString& own : {QStringLiteral(".venv/") + pythonInEnvironment(),
                               QStringLiteral("venv/") + pythonInEnvironment()}) {
      if (!folder_.isEmpty() && QDir(folder_).exists(own)) {
        return own;
      }
    }
    return pythonName();
  }

  /// Those of the layout's files that are no package of Python's, each followed by the sign between
  /// folders.
  QString foldersOf(const Layout& layout) const {
    QStringList folders;
    for (const QString& name : namesWith(layout.when.front())) {
      const QString folder = name.section(u'/', 0, -2);
      if (!folder.isEmpty() && !files_.contains(folder.toStdString() + "/__init__.py")) {
        folders << shellWord(folder) + listSign();
      }
    }
    folders.removeDuplicates();
    return folders.join(QString());
  }

  /// What the test script does first, less any linter, and its call of the runner.
  std::pair<QString, QString> scriptOf(const ScriptRule& rule) const {
    static const QRegularExpression between(QStringLiteral(R"(\s*(&&|\|\||;|\s\|\s)\s*)"));
    static const Pattern linter(
        QStringLiteral(R"(lint|hint|\b(standard|xo|prettier|biome|format|jscs)\b)"));
    QString before;
    const QStringList steps =
        (scripts_[u"pretest"].toString() + u';' + scripts_[u"test"].toString())
            .split(between, Qt::SkipEmptyParts);
    for (QString step : steps) {
      if (rule.call.isIn(step)) {
        for (const auto& [pattern, replacement] : rule.swaps) {
          step = pattern.replacedIn(step, replacement);
        }
        return {before, step.trimmed()};
      }
      before += linter.isIn(step) ? QString() : step + QStringLiteral(" && ");
    }
    return {{}, rule.otherwise};
  }

  const story::FileChanges& files_;
  QString folder_;
  QJsonValue scripts_;
};

} // namespace

std::vector<Suggestion> suggestionsFor(const story::FileChanges& files, const QString& folder) {
  const ProjectLayout project(files, folder);
  std::vector<Suggestion> suggestions;
  std::optional<std::ptrdiff_t> firstOfNpm;
  for (const Runner& runner : allRunners()) {
    const auto layout =
        std::ranges::find_if(runner.layouts, [&](const Layout& one) { return project.fits(one); });
    if (layout == runner.layouts.end()) {
      continue;
    }
    if (runner.script.call.isGiven() && !firstOfNpm) {
      firstOfNpm = std::ssize(suggestions);
    }
    suggestions.insert(
        project.calls(runner) ? suggestions.begin() + firstOfNpm.value() : suggestions.end(),
        {runner.tool, project.commandsOf(runner, *layout), project.syntaxCheckOf(runner)});
  }
  return suggestions;
}

} // namespace katascope::running

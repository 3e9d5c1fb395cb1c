#include "app/stories/practice/Starters.h"

#include "app/files/Files.h"
#include "app/running/projects/Project.h"
#include "app/stories/practice/NewProject.h"
#include "app/system/Tools.h"
#include "core/kata/Text.h"

#include <QDirIterator>
#include <QStandardPaths>

namespace katascope::practice {
namespace {

// Each build fails on a syntax error, which is what tells amber from red.
constexpr std::array<Language, 6> languages{{
    {"python", "Python", "{python}", "Python 3.9 or later", "python3",
     "{python} -m compileall -q -x site-packages .", "{python} -m unittest -v",
     "{python} solve.py"},
    {"javascript", "JavaScript", "node", "Node.js 18.19 or later", "nodejs",
     R"(for file in *.js; do node --check "$file" || exit; done)",
     "node --test --test-reporter=tap", "node solve.js"},
    {"java", "Java", "javac", "a JDK, 11 or later", "default-jdk-headless",
     "javac -g -encoding UTF-8 -cp "
     "'/usr/share/java/junit-platform-console-standalone.jar{and}lib/*' "
     "-Xlint:-path -d build *.java",
     "java -cp 'build{and}/usr/share/java/junit-platform-console-standalone.jar{and}lib/*' "
     "org.junit.platform.console.ConsoleLauncher --scan-class-path build --include-engine "
     "junit-jupiter --disable-banner --details summary --reports-dir build/reports",
     "java -cp build Solve", "build/reports/*.xml"},
    {"clojure", "Clojure", "clojure", "Clojure", "clojure", "clojure run_tests.clj load",
     "clojure run_tests.clj", "clojure solve.clj"},
    {"rust", "Rust", "cargo", "Rust with Cargo", "cargo",
     "cargo build --offline --quiet --all-targets --target-dir target",
     "cargo test --offline --no-fail-fast --tests --target-dir target -- --test-threads=1 "
     "--show-output",
     "target/debug/solve"},
    {"cpp", "C++", "c++", "a C++ compiler", "g++",
     "mkdir -p build && c++ -std=c++20 -o build/tests *_test.cpp -lgtest_main -lgtest -pthread && "
     "c++ -g -std=c++20 -o build/solve solve.cpp",
     "build/tests", "build/solve"},
}};

/// With this system's name for Python, and its sign between the folders of a list.
std::string forThisSystem(const char* words) {
  return QString::fromUtf8(words)
      .replace(QStringLiteral("{python}"), pythonName())
      .replace(QStringLiteral("{and}"), QDir::listSeparator())
      .toStdString();
}

QString starterPath(const QString& name) {
  return QStringLiteral(":/starters/") + name;
}

std::string starterText(const QString& path) {
  return readTextFile(path).value();
}

running::Project filesIn(const QDir& folder, QDirIterator::IteratorFlags depth) {
  running::Project files;
  for (QDirIterator found(folder.path(), QDir::Files, depth); found.hasNext();) {
    const QString path = found.next();
    files.push_back({folder.relativeFilePath(path).toStdString(), starterText(path)});
  }
  return files;
}

} // namespace

std::span<const Language> allLanguages() {
  return languages;
}

Result<const Language*> findLanguage(const QString& id) {
  std::vector<std::string> ids;
  for (const Language& language : languages) {
    if (id.compare(QLatin1StringView(language.id), Qt::CaseInsensitive) == 0) {
      return &language;
    }
    ids.emplace_back(language.id);
  }
  return refuse("There is no starter in " + quote(id.toStdString()) +
                ". Use one of: " + join(ids, ", ") + ".");
}

Result<void> checkToolchain(const Language& language) {
  const std::string program = forThisSystem(language.program);
  if (!QStandardPaths::findExecutable(QString::fromStdString(program)).isEmpty()) {
    return {};
  }
  return refuse(quote(program) + " was not found. Install " + language.toolchain +
                ". On Debian or Ubuntu: sudo apt install " + language.package);
}

Result<void> checkToolchain(const Commands& commands) {
  const Language* language =
      findLanguage(QString::fromStdString(commands.language)).value_or(nullptr);
  const QStringList words =
      QString::fromStdString(commands.build + ' ' + commands.test).split(u' ');
  return language != nullptr &&
                 words.contains(QString::fromStdString(forThisSystem(language->program)))
             ? checkToolchain(*language)
             : Result<void>();
}

Result<void> writeStarter(const QString& kata, const Language& language, const QString& folder,
                          const std::string& who) {
  const QDir shared(starterPath(QLatin1StringView(language.id)));

  if (!shared.exists(kata)) {
    return refuse("This kata has no starter.");
  }
  Commands commands{.kata = kata.toStdString(),
                    .language = language.id,
                    .build = forThisSystem(language.build),
                    .test = forThisSystem(language.test),
                    .report = language.report,
                    .solve = forThisSystem(language.solve),
                    .serve = forThisSystem(language.solve) + " --serve",
                    .who = who};
  // An endless loop should not take a minute to show.
  commands.timeout = 20;
  running::Project files = filesIn(shared, QDirIterator::NoIteratorFlags);
  files.push_back({"README.md", starterText(starterPath(kata + QStringLiteral(".md"))) + '\n' +
                                    starterText(starterPath(QStringLiteral("practising.md")))});
  files.push_back({".gitignore", starterText(starterPath(QStringLiteral("ignored.txt")))});
  std::ranges::transform(files, std::back_inserter(commands.hidden), &running::ProjectFile::name);
  for (const auto& file : filesIn(shared.filePath(kata), QDirIterator::Subdirectories)) {
    const QString stem = QFileInfo(QString::fromStdString(file.name)).baseName().toLower();
    if (stem == u"solve" || stem == u"cargo") {
      commands.hidden.push_back(file.name);
    }
    files.push_back(file);
  }
  std::ranges::sort(commands.hidden);
  files.push_back({commandsName.data(), writeCommands(commands)});
  return writeNewProject(files, folder).map([&] { storeApproval(folder, commands); });
}

} // namespace katascope::practice

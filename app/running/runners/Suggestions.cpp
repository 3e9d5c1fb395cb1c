#include "app/running/runners/Suggestions.h"

#include <QRegularExpression>

namespace katascope::running {
namespace {

struct Layout {
  const char* tool;
  /// It is known by a file whose name matches this, with a line that holds `word`.
  const char* file;
  const char* word;
  const char* build;
  const char* test;
  const char* report = "";
};

constexpr const char* npmInstall = "npm install --prefer-offline --no-audit --no-fund";
constexpr const char* gradleReports = "build/test-results/test/*.xml";

// Of several with the same tool, only the first that fits is offered. A test script in package.json
// may watch for ever, so its runner is called directly where it is known.
constexpr std::array<Layout, 14> layouts{{
    {"unittest", R"(^tests/test\w*\.py$)", "unittest", "",
     "python3 -m unittest discover -v -s tests"},
    {"unittest", R"(^test/test\w*\.py$)", "unittest", "",
     "python3 -m unittest discover -v -s test"},
    {"unittest", R"(test[\w/]*\.py$)", "unittest", "",
     "python3 -m unittest discover -v -p '*test*.py'"},
    {"pytest", R"((^|/)(test_\w*|\w*_test)\.py$)", "", "",
     "python3 -m pytest --junitxml=report.xml", "report.xml"},
    {"npm", R"(^package\.json$)", "\"vitest\"", npmInstall,
     "node_modules/.bin/vitest run --reporter=junit --outputFile=report.xml", "report.xml"},
    {"npm", R"(^package\.json$)", "\"mocha\"", npmInstall,
     "node_modules/.bin/mocha --recursive --reporter tap"},
    {"npm", R"(^package\.json$)", "node --test", "", "node --test --test-reporter=tap"},
    {"npm", R"(^package\.json$)", "", npmInstall, "CI=true npm test"},
    {"Maven", R"(^pom\.xml$)", "", "mvn -B -q test-compile", "mvn -B -q test",
     "target/surefire-reports/*.xml"},
    {"Gradle", R"(^build\.gradle(\.kts)?$)", "",
     "$([ -f gradlew ] && echo sh gradlew || echo gradle) testClasses",
     "$([ -f gradlew ] && echo sh gradlew || echo gradle) test", gradleReports},
    {"Cargo", R"(^Cargo\.toml$)", "", "cargo test --no-run", "cargo test --no-fail-fast"},
    {"Leiningen", R"(^project\.clj$)", "", "", "lein test"},
    {"Go", R"(^go\.mod$)", "", "go build ./...", "go test -v ./..."},
    {"CMake", R"(^CMakeLists\.txt$)", "", "cmake -B build && cmake --build build",
     "ctest --test-dir build --output-junit report.xml", "build/report.xml"},
}};

bool fits(const Layout& layout, const story::Files& files) {
  const QRegularExpression name(QString::fromLatin1(layout.file));
  return std::ranges::any_of(files, [&](const auto& file) {
    return name.match(QString::fromStdString(std::string(file.first))).hasMatch() &&
           std::ranges::any_of(file.second->lines, [&](const std::string& line) {
             return line.find(layout.word) != std::string::npos;
           });
  });
}

} // namespace

std::vector<Suggestion> suggestionsFor(const story::Files& files) {
  std::vector<Suggestion> suggestions;
  for (const Layout& layout : layouts) {
    const QString tool = QString::fromLatin1(layout.tool);
    if (std::ranges::count(suggestions, tool, &Suggestion::tool) == 0 && fits(layout, files)) {
      suggestions.push_back(
          {tool, {.build = layout.build, .test = layout.test, .report = layout.report}});
    }
  }
  return suggestions;
}

} // namespace katascope::running

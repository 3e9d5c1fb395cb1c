#include "app/models/practice/Run.h"

#include "app/files/Files.h"
#include "app/models/practice/Starters.h"
#include "app/models/story/Fingerprints.h"
#include "app/models/story/StoryLibrary.h"
#include "app/running/projects/Folder.h"
#include "app/running/projects/ShownFiles.h"
#include "app/running/runners/Suggestions.h"
#include "core/kata/Text.h"
#include "core/story/Practice.h"
#include "core/story/StoryFile.h"

#include <QDir>
#include <QLockFile>

namespace katascope::practice {
namespace {

story::FileChanges shownFilesOf(const running::Project& project, running::ShownFiles& shown) {
  story::FileChanges files;
  for (const running::ProjectFile& file : project) {
    if (file.kind != running::ProjectFile::Kind::Link &&
        shown.mayShow(file.name, file.kind, file.bytes.size())) {
      story::applyChanges(files, {{file.name, shown.codeOf(file.name, file.bytes)}});
    }
  }
  return files;
}

story::Story emptyPractice(const QString& folder, const Commands& setup) {
  const Language* language = findLanguage(QString::fromStdString(setup.language)).value_or(nullptr);
  story::Story practice{.title = QDir(folder).dirName().toStdString(),
                        .language = language ? language->title : setup.language,
                        .closesWithRhythm = true};
  practice.hidden.insert(setup.hidden.begin(), setup.hidden.end());
  practice.hidden.insert(commandsName.data());
  return practice;
}

/// Whether a run that names no test has run none.
bool namesItsTests(const story::Story& practice, const Commands& setup) {
  const Language* language = findLanguage(QString::fromStdString(setup.language)).value_or(nullptr);
  const auto hasNames = [](const story::Chapter& chapter) { return !chapter.tests.empty(); };
  return language != nullptr ? setup.test == language->test
                             : std::ranges::any_of(practice.chapters, hasNames);
}

/// Saves the results of one set of files.
struct Keeper {
  const QString& folder;
  const Commands& setup;
  const IsCancelled& isCancelled;
  story::FileChanges files;
  bool hasSaved = false;

  // The story is read again each time, since it may have been reworded, or watched from elsewhere.
  Result<SharedStory> keep(story::Results results) {
    constexpr std::chrono::seconds longestWait(10);
    const QString path = storyPathIn(folder);
    QLockFile lock(path + QStringLiteral(".lock"));
    lock.tryLock(longestWait);
    auto before = isCancelled() ? readingCancelled() : readPractice(folder, isCancelled);
    if (!before || (std::exchange(hasSaved, true) && *before && !endsWith(**before, files))) {
      return before;
    }
    story::Story practice = *before ? **before : emptyPractice(folder, setup);
    // From Python 3.12 on, unittest fails if it finds no test.
    const bool foundNone = passes(results.phase) || results.output.ends_with("NO TESTS RAN");
    if (foundNone && results.tests.empty() && namesItsTests(practice, setup)) {
      results = {.phase = story::Phase::Broken,
                 .output = "No test ran. Is each still named as a test?"};
    }
    if (results.score) {
      practice.kata = lowered(setup.kata);
      practice.scoreUnit = "cases right";
    }
    noteRun(practice, files, results);
    takeFingerprints(practice);
    return writeStory(practice)
        .map_error([&](Diagnostic fault) {
          fault.message += " Move the file away to start another.";
          return inFile(path, fault);
        })
        .and_then([&](const std::string& text) { return saveFile(path, text); })
        .map([&] { return std::make_shared<const story::Story>(std::move(practice)); });
  }
};

} // namespace

QString storyPathIn(const QString& folder) {
  return QDir(folder).filePath(QStringLiteral("practice.story"));
}

Result<SharedStory> readPractice(const QString& folder, const IsCancelled& isCancelled) {
  if (!QFile::exists(storyPathIn(folder))) {
    return nullptr;
  }
  return openStory(storyPathIn(folder), Colouring::Plain, isCancelled)
      .map([](const OpenedStory& read) { return read.spec.opened; })
      .map_error([](Diagnostic fault) {
        fault.message += " It is left as it is: mend it, or move it away to start another.";
        return fault;
      });
}

Result<Run> runPractice(const QString& folder, const Commands& setup, const running::Plan& commands,
                        const IsCancelled& isCancelled,
                        const std::function<void(const Run&)>& tested) {
  return checkToolchain(setup)
      .and_then([&] { return running::readFolder(folder, QString::fromStdString(setup.report)); })
      .and_then([&](const running::Project& project) {
        running::ShownFiles shown;
        Keeper keeper{folder, setup, isCancelled, shownFilesOf(project, shown)};
        Warnings warnings = shown.warnings();
        const auto keep = [&](const story::Results& results) {
          return keeper.keep(results).map([&](const SharedStory& kept) {
            return Run{kept, warnings};
          });
        };
        return runPlan(commands, project, {}, isCancelled,
                       [&](const story::Results& results) { return keep(results).map(tested); })
            .and_then(keep);
      });
}

bool hasChangedSince(const story::Story& practice, const QString& folder) {
  running::ShownFiles shown;
  const auto project = running::readFolder(
      folder, QString::fromStdString(readCommandsIn(folder).value_or(Commands()).report));
  return project && !endsWith(practice, shownFilesOf(*project, shown));
}

Commands suggestedCommands(const QString& folder) {
  running::ShownFiles shown;
  const story::FileChanges held =
      shownFilesOf(running::readFolder(folder, {}).value_or(running::Project()), shown);
  story::Files files;
  for (const auto& [name, code] : held) {
    files[name] = code.get();
  }
  const auto suggestions = running::suggestionsFor(files);
  const Commands usual = suggestions.empty() ? Commands() : suggestions.front().commands;
  // Python needs no build, but without one a syntax error would be red, and not amber.
  const std::string python(findLanguage(QStringLiteral("python")).value()->build);
  return {.build = usual.test.starts_with("python") ? python : usual.build,
          .test = usual.test,
          .report = usual.report};
}

} // namespace katascope::practice

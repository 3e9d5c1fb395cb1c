#include "app/models/practice/Run.h"

#include "app/models/Files.h"
#include "app/models/practice/Folder.h"
#include "app/models/practice/Starters.h"
#include "app/models/record/ShownFiles.h"
#include "app/models/record/Suggestions.h"
#include "app/models/story/Fingerprints.h"
#include "app/models/story/StoryLibrary.h"
#include "core/story/Practice.h"
#include "core/story/StoryFile.h"

#include <QDir>
#include <QLockFile>

namespace katascope::practice {
namespace {

story::FileChanges shownFilesOf(const record::Project& project, record::ShownFiles& shown) {
  story::FileChanges files;
  for (const record::ProjectFile& file : project) {
    if (file.kind != record::ProjectFile::Kind::Link &&
        shown.mayShow(file.name, file.kind, file.bytes.size())) {
      story::applyChanges(files, {{file.name, shown.codeOf(file.name, file.bytes)}});
    }
  }
  return files;
}

story::Story emptyPractice(const QString& folder, const Setup& setup) {
  const Language* language = findLanguage(setup.language).value_or(nullptr);
  story::Story practice{.title = QDir(folder).dirName().toStdString(),
                        .language = language ? language->title : setup.language.toStdString(),
                        .closesWithRhythm = true};
  practice.hidden.insert(setup.hidden.begin(), setup.hidden.end());
  practice.hidden.insert(setupName.data());
  return practice;
}

/// Whether a run that names no test has run none.
bool namesItsTests(const story::Story& practice, const Setup& setup) {
  const Language* language = findLanguage(setup.language).value_or(nullptr);
  const auto hasNames = [](const story::Chapter& chapter) { return !chapter.tests.empty(); };
  return language != nullptr ? setup.test == QLatin1StringView(language->test)
                             : std::ranges::any_of(practice.chapters, hasNames);
}

/// Saves the results of one set of files.
struct Keeper {
  const QString& folder;
  const Setup& setup;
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
      practice.kata = setup.kata.toLower().toStdString();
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

Result<Run> runPractice(const QString& folder, const Setup& setup, const record::Commands& commands,
                        const IsCancelled& isCancelled,
                        const std::function<void(const Run&)>& tested) {
  return checkToolchain(setup)
      .and_then([&] { return readFolder(folder, setup.report); })
      .and_then([&](const record::Project& project) {
        record::ShownFiles shown;
        Keeper keeper{folder, setup, isCancelled, shownFilesOf(project, shown)};
        Warnings warnings = shown.warnings();
        const auto keep = [&](const story::Results& results) {
          return keeper.keep(results).map([&](const SharedStory& kept) {
            return Run{kept, warnings};
          });
        };
        ProcessRunner processes;
        return runCommands(processes, commands, project, {}, isCancelled,
                           [&](const story::Results& results) { return keep(results).map(tested); })
            .and_then(keep);
      });
}

bool hasChangedSince(const story::Story& practice, const QString& folder) {
  record::ShownFiles shown;
  const auto project = readFolder(folder, readSetup(folder).value_or(Setup()).report);
  return project && !endsWith(practice, shownFilesOf(*project, shown));
}

Setup suggestedSetup(const QString& folder) {
  record::ShownFiles shown;
  const story::FileChanges held =
      shownFilesOf(readFolder(folder, {}).value_or(record::Project()), shown);
  story::Files files;
  for (const auto& [name, code] : held) {
    files[name] = code.get();
  }
  const auto suggestions = record::suggestionsFor(files);
  const record::Commands usual =
      suggestions.empty() ? record::Commands() : suggestions.front().commands;
  // Python needs no build, but without one a syntax error would be red, and not amber.
  const QLatin1StringView python(findLanguage(QStringLiteral("python")).value()->build);
  return {.build = usual.test.startsWith(u"python") ? python : usual.build,
          .test = usual.test,
          .report = usual.report};
}

} // namespace katascope::practice

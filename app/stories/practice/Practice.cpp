#include "app/stories/practice/Practice.h"

#include "app/running/Privacy.h"
#include "app/running/challenge/StandIn.h"
#include "app/running/git/Git.h"
#include "app/running/projects/ShownFiles.h"
#include "app/running/runners/Suggestions.h"
#include "app/stories/Fingerprints.h"
#include "app/stories/practice/Starters.h"
#include "core/kata/Text.h"
#include "core/story/review/Practice.h"

#include <QDir>

namespace katascope::practice {
namespace {

story::Story emptyPractice(const QString& folder, const Commands& commands) {
  const Language* language =
      findLanguage(QString::fromStdString(commands.language)).value_or(nullptr);
  story::Story practice{.title = QDir(folder).dirName().toStdString(),
                        .language = language ? language->title : commands.language,
                        .closesWithRhythm = true};

  practice.hidden.insert(commandsName.data());
  return practice;
}

/// A file may have entered before it was ignored. One that was worked on is only hidden, so that a
/// slip in .gitignore costs no history.
void dropPrivateFiles(story::Story& practice, const story::FileNames& ignored) {
  std::map<std::string, int> versions;
  for (const story::Chapter& chapter : practice.chapters) {
    for (const auto& [name, code] : chapter.changes) {
      versions[name] += code ? 1 : 0;
    }
  }
  story::FileNames dropped;
  for (const auto& [name, count] : versions) {
    if (running::isNamedAsSecret(name) || (ignored.contains(name) && count < 2)) {
      dropped.insert(name);
    } else if (ignored.contains(name)) {
      practice.hidden.insert(name);
    }
  }
  if (!dropped.empty()) {
    eraseFiles(practice, dropped);
  }
}

/// Gives the last chapter its time. The clock never runs backwards, though the computer's may.
void noteTime(story::Story& practice, const QDateTime& saved) {
  const double before = practice.at(practice.lastChapter().previous()).at.value_or(0);
  QDateTime began = QDateTime::fromString(QString::fromStdString(practice.began), Qt::ISODate);
  if (!began.isValid()) {
    began = saved.addSecs(-std::llround(before));
    practice.began = began.toString(Qt::ISODate).toStdString();
  }
  practice.chapters.back().at = std::max(before, static_cast<double>(began.secsTo(saved)));
}

/// Notes which of the score's rules the tests have inputs for.
void noteTestedRules(story::Score& score, const check::Checker& checker,
                     const std::set<std::string>& inputs) {
  for (story::RuleProgress& rule : score.rules) {
    rule.isTested = false;
  }
  for (const std::string& input : inputs) {
    if (const auto own = checker.readCase(input); own && !score.rules.empty()) {
      score.rules.at(checker.ruleOf(own->input).rule).isTested = true;
    }
  }
}

/// A slip in a name would show, and hand out, the file that was meant.
Warnings warningsOnHidden(const Commands& commands, const running::Project& files) {
  Warnings warnings;
  for (const std::string& name : commands.hidden) {
    if (!running::holds(files, name)) {
      warnings.push_back({R"("hidden" names )" + quote(name) + ", but there is no such file."});
    }
  }
  return warnings;
}

std::string stampOf(const running::FolderFiles& files) {
  std::string stamp;
  for (const std::size_t place : files.sources) {
    const running::ProjectFile& file = files.all[place];
    stamp +=
        file.name + ' ' + std::to_string(file.size) + ' ' + std::to_string(file.touched) + '\n';
  }
  return stamp;
}

Commands suggestedFor(const story::FileChanges& files, const QString& folder) {
  const auto suggestions = running::suggestionsFor(files, folder);
  if (suggestions.empty()) {
    return {};
  }
  Commands commands = suggestions.front().commands;
  commands.build = commands.build.empty() ? suggestions.front().syntaxCheck : commands.build;
  return commands;
}

} // namespace

Practice::Sources Practice::sourcesIn(const running::FolderFiles& files,
                                      const std::filesystem::path& root,
                                      const IsCancelled& isCancelled) {
  std::vector<std::string> names;
  names.reserve(files.sources.size());
  for (const std::size_t place : files.sources) {
    names.push_back(files.all[place].name);
  }
  const auto ignored = running::ignoredAmong(names, folder_, copy_.scratchPath(), isCancelled);
  Sources sources{.ignored = {ignored.begin(), ignored.end()}};
  running::ShownFiles shown;
  for (const std::size_t place : files.sources) {
    const running::ProjectFile& file = files.all[place];
    if (ignored.contains(file.name) || !shown.mayShow(file.name, file.kind, file.size)) {
      continue;
    }
    KnownCode& known = known_[file.name];
    if (!known.code || known.size != file.size || known.touched != file.touched) {
      QFile bytes(root / file.name);
      known = {file.size, file.touched,
               bytes.open(QFile::ReadOnly) ? shown.codeOf(file.name, bytes.readAll().toStdString())
                                           : nullptr};
    }
    story::applyChanges(sources.files, {{file.name, known.code}});
    if (known.code && file.kind == running::ProjectFile::Kind::Executable) {
      sources.executable.insert(file.name);
    }
  }
  sources.warnings = shown.warnings();
  return sources;
}

Result<Practice::Opening> Practice::open(const IsCancelled& isCancelled) {
  const std::scoped_lock lock(mutex_);
  return file_.read(isCancelled).map([&](const SharedStory& story) {
    Opening opening{story};
    const auto files = running::readFolder(
        folder_, readCommandsIn(folder_).value_or(Commands()).report, isCancelled);
    if (files && copy_.open()) {
      const Sources sources = sourcesIn(*files, QDir(folder_).filesystemPath(), isCancelled);
      opening.isOutOfDate = story && !endsWith(*story, sources.files);
      opening.suggested =
          hasCommandsIn(folder_) ? Commands() : suggestedFor(sources.files, folder_);
    }
    // The first run reads them from the copy, so that the story holds what was tested.
    known_.clear();
    return opening;
  });
}

story::Story Practice::withRun(const SharedStory& before, const Commands& commands,
                               const Sources& sources, story::Results results,
                               const QDateTime& saved) const {
  story::Story practice = before ? *before : emptyPractice(folder_, commands);
  const Commands kept = running::withoutPrivateParts(commands);
  const bool namesItsTests =
      practice.hasTests() && (!practice.commands || practice.commands->test == kept.test);
  if (passes(results.phase) && results.tests.empty() && namesItsTests) {
    results = {.phase = story::Phase::Broken,
               .output = results.output,
               .cause = "No test ran. Is each still named as a test?"};
  }
  if (results.score) {
    practice.kata = commands.scoredKata();
    practice.scoreUnit = "cases right";
  }
  practice.commands = kept;
  practice.who = commands.who;
  if (sources.files.contains(commands.cases)) {
    practice.hidden.insert(commands.cases);
  }
  for (const auto& [name, code] : sources.files) {
    if (commands.hides(name)) {
      practice.hidden.insert(name);
    }
  }
  practice.executable.insert(sources.executable.begin(), sources.executable.end());
  dropPrivateFiles(practice, sources.ignored);
  const int known = practice.chapterCount();
  noteRun(practice, sources.files, std::move(results));
  if (practice.chapterCount() > known) {
    noteTime(practice, saved);
  }
  takeFingerprints(practice, practice.lastChapter());
  return practice;
}

Result<Progress> Practice::run(const running::Plan& plan, const IsCancelled& isCancelled,
                               const std::function<void(const Progress&)>& tested) {
  const std::scoped_lock lock(mutex_);
  const QDateTime savedAt = QDateTime::currentDateTimeUtc();
  built_.clear();
  const auto files = checkToolchain(plan.commands).and_then([&] {
    return running::readFolder(folder_, plan.commands.report, isCancelled);
  });
  if (const auto copied =
          files.and_then([&](const auto& read) { return copy_.update(read.all, isCancelled); });
      !copied) {
    return Failure(copied.error());
  }
  Sources sources = sourcesIn(*files, copy_.root(), isCancelled);
  std::ranges::move(warningsOnHidden(plan.commands, files->all),
                    std::back_inserter(sources.warnings));
  bool hasSaved = false;
  const auto keep = [&](const story::Results& results) {
    const bool lacksVariables = plan.commands.build.find("javac") != std::string::npos &&
                                plan.commands.build.find(" -g") == std::string::npos;
    built_ = results.phase == story::Phase::Broken || lacksVariables ? "" : stampOf(*files);
    const auto change = [&](const SharedStory& before) {
      // Another watcher may have gone on to a later save while this one was scoring.
      const bool isOvertaken =
          std::exchange(hasSaved, true) && before && !endsWith(*before, sources.files);
      return isOvertaken ? before
                         : std::make_shared<const story::Story>(
                               withRun(before, plan.commands, sources, results, savedAt));
    };
    return file_.update(change, isCancelled).map([&](const SharedStory& saved) {
      Progress progress{saved, sources.warnings};
      // At a red, the failing test tells the same.
      if (const auto warning = running::warningOnScores({&results, 1});
          warning && passes(results.phase)) {
        progress.warnings.push_back(*warning);
      }
      return progress;
    });
  };
  QStringList ownFiles;
  for (const std::size_t place : files->sources) {
    // A starter's own runner is in every stack, and is no place of the learner's.
    if (const std::string& name = files->all[place].name; !plan.commands.hides(name)) {
      ownFiles << QString::fromStdString(name);
    }
  }
  return runPlan(plan, copy_.shellIn({}, isCancelled), ownFiles,
                 [&](const story::Results& results) { return keep(results).map(tested); })
      .and_then([&](story::Results results) {
        auto kept = keep(results);
        if (!kept || !results.score || running::standInFor(plan.commands).is_null()) {
          return kept;
        }
        tested(*kept);
        examine(results, {folder_, files->all, sources.files, plan}, isCancelled);
        return isCancelled() ? readingCancelled() : keep(results);
      });
}

void Practice::examine(story::Results& results, const running::ChallengedProject& project,
                       const IsCancelled& isCancelled) {
  std::string tests = writeCommands(project.plan.commands);
  for (const auto& [name, code] : project.files) {
    const std::string text = join(code->lines, "\n");
    tests += story::isNamedAsTest(name) || text.find("#[test]") != std::string::npos ? text : "";
  }
  // A test that fails on the user's helpers may have more to ask once those are mended.
  const auto isKnown = [this](const story::TestResult& test) {
    return test.passed || examined_.value().inputs.contains(test.name);
  };
  if (tests != examinedTests_ || !examined_ || !std::ranges::all_of(results.tests, isKnown) ||
      !examined_->disagreeing.empty()) {
    const auto found = running::Examination(project, bench_, isCancelled)
                           .examine(running::standInFor(project.plan.commands));
    examined_ = found ? std::optional(*found) : std::nullopt;
    examinedTests_ = tests;
  }
  if (examined_) {
    results.disagreeing = examined_->disagreeing;
    noteTestedRules(results.score.value(), *project.plan.scoring.value().checker,
                    examined_->allInputs);
    addOutcomes(results, *examined_, project.plan, copy_.shellIn({}, isCancelled));
  }
}

Result<Progress> Practice::challenge(const running::Plan& plan, const IsCancelled& isCancelled,
                                     const running::ChallengeProgress& progress) {
  const std::scoped_lock lock(mutex_);
  const auto current = open(isCancelled).and_then([&](const Opening& opened) {
    return opened.story && !opened.isOutOfDate ? Progress{opened.story}
                                               : run(plan, isCancelled, [](const Progress&) {});
  });
  const auto files = current.and_then([&](const Progress&) {
    return running::readFolder(folder_, plan.commands.report, isCancelled);
  });
  if (!files) {
    return Failure(files.error());
  }
  if (const story::Chapter& last = current->story->chapters.back();
      last.phase == story::Phase::Broken) {
    return refuse("The tests cannot run, so they cannot be challenged. " + last.cause);
  }
  const story::FileChanges sources = allFilesAfter(current->story->chapters);
  return running::runChallenge({folder_, files->all, sources, plan},
                               running::standInFor(plan.commands), isCancelled, progress)
      .and_then([&](const challenge::Challenge& found) {
        const auto change = [&](const SharedStory& before) {
          story::Story practice = before ? *before : *current->story;
          const int index = std::min(practice.chapterCount(), current->story->chapterCount()) - 1;
          practice.chapters.at(index).challenge =
              std::make_shared<const challenge::Challenge>(found);
          return std::make_shared<const story::Story>(std::move(practice));
        };
        return file_.update(change, isCancelled);
      })
      .map([](const SharedStory& saved) { return Progress{saved}; });
}

Result<void> Practice::inBuiltCopy(const Commands& commands, const IsCancelled& isCancelled,
                                   const std::function<Result<void>(const running::Shell&)>& work) {
  const std::scoped_lock lock(mutex_);
  return checkToolchain(commands)
      .and_then([&] { return running::readFolder(folder_, commands.report, isCancelled); })
      .and_then([&](const running::FolderFiles& files) -> Result<void> {
        if (built_ == stampOf(files)) {
          return {};
        }
        built_.clear();
        return copy_.update(files.all, isCancelled)
            .and_then([&] { return runBuild(commands, copy_.shellIn({}, isCancelled)); })
            .map([&] { built_ = stampOf(files); });
      })
      .and_then([&] { return work(copy_.shellIn({}, isCancelled)); });
}

} // namespace katascope::practice

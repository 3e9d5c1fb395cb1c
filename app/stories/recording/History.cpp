#include "app/stories/recording/History.h"

#include "app/files/Files.h"
#include "app/running/Privacy.h"
#include "app/running/git/ChangeReader.h"
#include "app/stories/Fingerprints.h"
#include "app/stories/StoryLibrary.h"
#include "core/kata/Text.h"
#include "core/story/Edits.h"
#include "core/story/StoryFile.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace katascope::record {
namespace {

Result<History> historyOfStory(const HistoryChoice& choice, Job& job) {
  if (!choice.revision.isEmpty() || !choice.path.isEmpty()) {
    return refuse("--rev and --path are for a repository. A story is run whole.");
  }
  return openStory(choice.source, Colouring::Plain, job.cancellation())
      .map([](const OpenedStory& opened) {
        const auto checkoutAt = [story =
                                     opened.spec.opened](Step step) -> Result<running::Checkout> {
          return running::Checkout{projectAt(*story, step)};
        };
        History history{*opened.spec.opened, checkoutAt,
                        [checkoutAt](Step step) { return checkoutAt(step.previous()); }};
        story::FileNames secrets = allFileNames(history.story);
        std::erase_if(secrets, std::not_fn(running::isNamedAsSecret));
        eraseFiles(history.story, secrets);
        history.story.began.clear();
        return history;
      });
}

std::string titleOf(const running::Commit& commit) {
  return commit.subject.empty()
             ? "(no message)"
             : running::withoutPrivateParts(QString::fromStdString(commit.subject)).toStdString();
}

/// Without lines such as Signed-off-by, which name people.
std::string captionOf(const running::Commit& commit) {
  static const QRegularExpression credit(
      QStringLiteral(
          R"(^\h*(((signed-off|co-\w+|reviewed|acked|tested|reported|suggested|helped|approved)-by|)"
          R"(pair(ed|ing)?-with|cc|author|committer):.*|[\w -]+:(.*<.+@.+>|\h*[\w.+-]+@[\w.-]+)\h*)$\n?)"),
      QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
  return running::withoutPrivateParts(QString::fromStdString(commit.body).remove(credit))
      .trimmed()
      .toStdString();
}

/// Takes out the files that were committed by mistake: those that are gone and ignored by the end.
/// `places` are those of the chapters among the commits.
void dropIgnored(History& history, std::vector<std::size_t>& places,
                 const running::Repository& repository, const std::string& newest) {
  const story::FileChanges last = allFilesAfter(history.story.chapters);
  std::vector<std::string> gone;
  for (const std::string& name : allFileNames(history.story)) {
    if (!last.contains(name)) {
      gone.push_back(history.folder + name);
    }
  }
  story::FileNames ignored;
  for (const std::string& name :
       gone.empty() ? std::set<std::string>() : ignoredAt(repository, newest, gone)) {
    ignored.insert(name.substr(history.folder.size()));
  }
  removeFiles(history.story, ignored);
  for (std::size_t index = places.size(); index-- > 0;) {
    if (history.story.chapters[index].changes.empty()) {
      history.story.chapters.erase(history.story.chapters.begin() +
                                   static_cast<std::ptrdiff_t>(index));
      places.erase(places.begin() + static_cast<std::ptrdiff_t>(index));
    }
  }
}

std::string listOf(const std::vector<running::Branch>& branches) {
  std::vector<std::string> names;
  for (const running::Branch& branch : branches | std::views::take(12)) {
    names.push_back(branch.name.toStdString() + " (" + counted(branch.commits, "commit") + ")");
  }
  return join(names, ", ");
}

Result<std::vector<running::Commit>> commitsOf(const running::Repository& repository,
                                               const HistoryChoice& choice,
                                               const std::string& folder, Warnings& warnings) {
  const QString revision = choice.revision.isEmpty() ? QStringLiteral("HEAD") : choice.revision;
  auto commits = repository.commits(revision, folder);
  std::vector<running::Branch> branches =
      repository.branches().value_or(std::vector<running::Branch>());
  if (!commits) {
    return refuse(branches.empty()
                      ? "The repository has no commits yet."
                      : quote(revision.toStdString()) +
                            " is no branch, commit or range of this repository. Its branches are " +
                            listOf(branches) + ".");
  }
  std::erase_if(branches,
                [&](const running::Branch& one) { return one.commits <= std::ssize(*commits); });
  if (choice.revision.isEmpty() && folder.empty() && !branches.empty()) {
    warnings.push_back({"Other branches are longer than this one: " + listOf(branches) +
                        ". To record one, give --rev."});
  }
  if (repository.isShallow()) {
    warnings.push_back({"The repository is a shallow clone, so the story may lack its beginning."});
  }
  return commits;
}

Result<std::string> folderIn(const running::Repository& repository, const QString& path) {
  const QString folder = QDir::cleanPath(QString::fromStdString(repository.prefix()) + path);
  if (QDir::isAbsolutePath(path) || folder.section(u'/', 0, 0) == u"..") {
    return refuse(quote(path.toStdString()) + " is not a folder inside the repository.");
  }
  return folder.isEmpty() || folder == u"." ? "" : folder.toStdString() + '/';
}

std::string titleOf(const HistoryChoice& choice) {
  static const QRegularExpression bare(QStringLiteral(R"(/?\.git$)"));
  const QString whole = QDir::cleanPath(QDir(choice.source).absoluteFilePath(choice.path));
  return QFileInfo(QString(whole).remove(bare)).fileName().toStdString();
}

Result<History> historyOfRepository(const running::Repository& repository,
                                    const HistoryChoice& choice, Extent extent,
                                    const std::function<bool(double)>& goesOn) {
  History history{{.title = titleOf(choice), .closesWithRhythm = true}};
  auto commits = folderIn(repository, choice.path).and_then([&](const std::string& folder) {
    return commitsOf(repository, choice, history.folder = folder, history.warnings);
  });
  if (!commits) {
    return Failure(commits.error());
  }
  if (extent == Extent::NewestOnly && !commits->empty()) {
    commits = std::vector{commits->back()};
  }
  running::ChangeReader reader(repository, *commits, history.folder);
  std::vector<story::Chapter>& chapters = history.story.chapters;
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < commits->size(); ++place) {
    const running::Commit& commit = (*commits)[place];
    auto changes = goesOn(static_cast<double>(place) / static_cast<double>(commits->size()))
                       ? reader.changesAt(place)
                       : readingCancelled();
    if (!changes) {
      return Failure(changes.error());
    }
    if (!changes->empty()) {
      places.push_back(place);
      chapters.push_back({.title = titleOf(commit),
                          .text = captionOf(commit),
                          .changes = std::move(*changes),
                          .commit = commit.id});
    }
    if (chapters.size() > story::maxChapters || reader.bytesRead() > story::maxStoryBytes) {
      return Failure(withAdviceOnSize(
          (chapters.size() > story::maxChapters ? story::storyTooLong() : story::storyTooLarge())
              .value()));
    }
  }
  history.story.executable = reader.executable();
  history.workingTree = repository.workingTree();
  if (!chapters.empty()) {
    dropIgnored(history, places, repository, commits->back().id);
  }
  if (chapters.empty()) {
    return refuse("No commit there has a file that a story can show" +
                  (history.folder.empty() ? "" : " in " + quote(history.folder)) + ".");
  }
  // A commit that was moved may be older than the one before it.
  std::int64_t seconds = 0;
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    constexpr std::int64_t aCentury = 3'000'000'000;
    seconds = std::clamp((*commits)[places[index]].time - (*commits)[places.front()].time, seconds,
                         aCentury);
    chapters[index].at = static_cast<double>(seconds);
  }
  std::ranges::copy(reader.warnings(), std::back_inserter(history.warnings));
  const auto checkoutsFrom = [&](std::size_t back) {
    return [repository, back, places, all = *commits](Step step) {
      return checkOut(repository, all.at(places.at(step.index) - back).id);
    };
  };
  history.checkoutAt = checkoutsFrom(0);
  history.checkoutBefore = checkoutsFrom(1);
  return history;
}

} // namespace

std::vector<running::Suggestion> suggestionsFor(const History& history) {
  const QString folder = history.workingTree + u'/' + QString::fromStdString(history.folder);
  return running::suggestionsFor(allFilesAfter(history.story.chapters),
                                 history.workingTree.isEmpty() ? QString() : folder);
}

Diagnostic withAdviceOnSize(const Diagnostic& tooLarge) {
  return {tooLarge.message + " Record fewer commits, with a range such as --rev HEAD~200..HEAD."};
}

Result<History> readHistory(const HistoryChoice& choice, Extent extent, Job& job,
                            const std::function<void(double)>& report) {
  if (isStoryFile(choice.source) && !QFileInfo(choice.source).isDir()) {
    return historyOfStory(choice, job);
  }
  return running::Repository::open(choice.source, job.cancellation())
      .and_then([&](const running::Repository& found) {
        return historyOfRepository(found, choice, extent, [&](double share) {
          if (report) {
            report(share);
          }
          return !job.isCancelled();
        });
      });
}

} // namespace katascope::record

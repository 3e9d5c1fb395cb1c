#include "app/stories/Fingerprints.h"

#include "core/kata/Text.h"
#include "core/story/Edits.h"

#include <QCryptographicHash>

namespace katascope {
namespace {

std::string shortDigestOf(const std::string& text) {
  return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(16).toStdString();
}

std::vector<std::string> fingerprintsOf(const story::Story& story, Step first = {}) {
  std::vector<std::string> fingerprints;
  std::map<std::string, std::string> files;
  const auto take = [&](const story::FileChanges& changes) {
    for (const auto& [name, code] : changes) {
      files[name] = code ? name + '\n' + shortDigestOf(join(code->lines, "\n")) : "";
    }
  };
  take(allFilesAfter(std::span(story.chapters).first(first.index)));
  for (const story::Chapter& chapter : std::span(story.chapters).subspan(first.index)) {
    take(chapter.changes);
    // An edit may turn a refactor into a green.
    std::string facts(passes(chapter.phase) ? "passes" : idOf(chapter.phase));
    for (const auto& [name, digest] : files) {
      facts += digest;
    }
    for (const story::TestResult& test : chapter.tests) {
      facts += (test.passed ? "\n+" : "\n-") + test.name;
    }
    if (const auto& score = chapter.score) {
      facts += '\n' + std::to_string(score->right) + '/' + std::to_string(score->of);
    }
    fingerprints.push_back(shortDigestOf(facts));
  }
  return fingerprints;
}

} // namespace

void takeFingerprints(story::Story& story, Step first) {
  const std::vector<std::string> fingerprints = fingerprintsOf(story, first);
  for (std::size_t index = 0; index < fingerprints.size(); ++index) {
    story.chapters[first.index + index].fingerprint = fingerprints[index];
  }
}

void eraseFiles(story::Story& story, const story::FileNames& names) {
  const std::vector<std::string> before = fingerprintsOf(story);
  removeFiles(story, names);
  const std::vector<std::string> after = fingerprintsOf(story);
  for (std::size_t index = 0; index < after.size(); ++index) {
    std::string& kept = story.chapters[index].fingerprint;
    kept = kept == before[index] ? after[index] : kept;
  }
}

std::optional<Step> firstChangedSinceRecording(const story::Story& story) {
  const std::vector<std::string> now = fingerprintsOf(story);
  for (Step step; step.index < story.chapterCount(); step = step.next()) {
    if (const std::string& then = story.at(step).fingerprint;
        !then.empty() && then != now[step.index]) {
      return step;
    }
  }
  return std::nullopt;
}

} // namespace katascope

#include "app/models/story/Fingerprints.h"

#include "core/kata/Text.h"

#include <QCryptographicHash>

namespace katascope {
namespace {

std::string shortDigestOf(const std::string& text) {
  return QCryptographicHash::hash(text, QCryptographicHash::Sha1).toHex().left(16).toStdString();
}

std::vector<std::string> fingerprintsOf(const story::Story& story) {
  std::vector<std::string> fingerprints;
  std::map<std::string, std::string> files;
  for (const story::Chapter& chapter : story.chapters) {
    for (const auto& [name, code] : chapter.changes) {
      files[name] = code ? name + '\n' + shortDigestOf(join(code->lines, "\n")) : "";
    }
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

void takeFingerprints(story::Story& story) {
  const std::vector<std::string> fingerprints = fingerprintsOf(story);
  for (std::size_t index = 0; index < fingerprints.size(); ++index) {
    story.chapters[index].fingerprint = fingerprints[index];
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

#include "core/story/Edits.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::story {

Result<Story> dropChapters(Story story, const ChapterSet& dropped) {
  std::vector<Chapter> kept;
  FileChanges files;
  FileChanges shown;
  bool droppedProgress = false;
  for (int index = 0; index < story.chapterCount(); ++index) {
    Chapter& chapter = story.chapters[index];
    applyChanges(files, chapter.changes);
    if (dropped.contains(index)) {
      droppedProgress = droppedProgress || chapter.phase == Phase::Green;
      continue;
    }
    if (dropped.contains(index - 1)) {
      chapter.changes = changesFrom(shown, files);
    }
    // It now holds the step that made the tests pass.
    if (std::exchange(droppedProgress, false) && chapter.phase == Phase::Refactor) {
      chapter.phase = Phase::Green;
    }
    if (dropped.contains(index - 1) && chapter.phase == Phase::Green && !chapter.tests.empty()) {
      chapter.phase = phaseAfter(kept.empty() ? nullptr : &kept.back(), chapter.tests);
    }
    applyChanges(shown, chapter.changes);
    kept.push_back(std::move(chapter));
  }
  if (kept.empty()) {
    return refuse("A story needs at least one chapter.");
  }
  story.chapters = std::move(kept);
  return story;
}

Result<Story> keepOnlyChapters(Story story, const ChapterSet& kept) {
  ChapterSet dropped;
  for (int index = 0; index < story.chapterCount(); ++index) {
    if (!kept.contains(index)) {
      dropped.insert(index);
    }
  }
  return dropChapters(std::move(story), dropped);
}

Result<Story> mergeChapters(Story story, const ChapterSet& merged) {
  if (merged.size() < 2 || *merged.rbegin() - *merged.begin() + 1 != std::ssize(merged)) {
    return refuse("Choose two or more chapters that follow each other.");
  }
  for (const auto& [words, separator] :
       {std::pair{&Chapter::text, " "}, {&Chapter::notes, "\n\n"}}) {
    std::vector<std::string> parts;
    for (const int index : merged) {
      parts.push_back(story.chapters.at(index).*words);
    }
    std::erase(parts, "");
    story.chapters.at(*merged.rbegin()).*words = join(parts, separator);
  }
  return dropChapters(std::move(story), {merged.begin(), std::prev(merged.end())});
}

void removeFiles(Story& story, const FileNames& names) {
  for (const std::string& name : names) {
    for (Chapter& chapter : story.chapters) {
      chapter.changes.erase(name);
      if (chapter.show.file == name || chapter.show.markIn == name) {
        chapter.show = {.results = chapter.show.results};
      }
      if (chapter.challenge &&
          std::ranges::count(chapter.challenge->survivors, name, &challenge::Survivor::file) > 0) {
        chapter.challenge = nullptr;
      }
    }
    story.hidden.erase(name);
    story.executable.erase(name);
    if (story.testFiles) {
      story.testFiles->erase(name);
    }
  }
}

bool goesOnFrom(const Story& story, const Story& older) {
  const auto choicesOf = [](const Story& one) {
    return std::tie(one.title, one.credit, one.hidden, one.closesWithRhythm, one.road, one.language,
                    one.inputHint, one.testFiles, one.who, one.otherKeys);
  };
  const auto wordsOf = [](const Chapter& one) {
    return std::tie(one.title, one.text, one.notes, one.suggestion, one.show, one.otherKeys);
  };

  const auto isHeldBy = [&](const Chapter& old, const Chapter& now) {
    return wordsOf(old) == wordsOf(now) && changesFrom(old.changes, now.changes).empty() &&
           (old.phase == Phase::Unknown || old.phase == now.phase) &&
           (old.tests.empty() || haveSameVerdicts(old, now)) &&
           (!old.score || old.score == now.score) && (!old.figure || now.figure) &&
           (!old.challenge || now.challenge);
  };
  return choicesOf(story) == choicesOf(older) &&
         std::ranges::mismatch(older.chapters, story.chapters, isHeldBy).in1 ==
             older.chapters.end();
}

std::optional<Step> placeIn(const Story& story, const Story& older, Step step) {
  if (older.isClosing(step)) {
    return Step(story.stepCount() - 1);
  }
  const Chapter& wanted = older.at(step);
  for (const auto key : {&Chapter::commit, &Chapter::fingerprint, &Chapter::title}) {
    std::optional<Step> nearest;
    for (Step one; one <= story.lastChapter() && !(wanted.*key).empty(); one = one.next()) {
      if (story.at(one).*key == wanted.*key && story.at(one).recovered == wanted.recovered &&
          (!nearest || std::abs(one.index - step.index) < std::abs(nearest->index - step.index))) {
        nearest = one;
      }
    }
    if (nearest) {
      return nearest;
    }
  }
  return story.chapterCount() < older.chapterCount() ? std::nullopt : std::optional(step);
}

FileNames allFileNames(const Story& story) {
  FileNames names;
  for (const Chapter& chapter : story.chapters) {
    for (const auto& [name, code] : chapter.changes) {
      names.insert(name);
    }
  }
  return names;
}

} // namespace katascope::story

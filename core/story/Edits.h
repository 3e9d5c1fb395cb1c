#pragma once

#include "core/story/Story.h"

// Each chapter that is left by an edit keeps the code that it had, and so its results stay true.
namespace katascope::story {

/// Indexes into a story's chapters.
using ChapterSet = std::set<int>;

/// The changes of a dropped chapter show in the next one that is kept. Refuses to drop them all.
Result<Story> dropChapters(Story story, const ChapterSet& dropped);

Result<Story> keepOnlyChapters(Story story, const ChapterSet& kept);

/// Makes one chapter of several neighbours. It has the code, results and title of the last, and
/// the captions and notes of them all.
Result<Story> mergeChapters(Story story, const ChapterSet& merged);

/// Takes the files out of every chapter. The results stay, as those of the code that had them.
void removeFiles(Story& story, const FileNames& names);

/// Whether it has all the words, choices, code and results of the older one, and perhaps more.
bool goesOnFrom(const Story& story, const Story& older);

/// Where a chapter of the older story now stands. Nothing if it seems to have been dropped.
std::optional<Step> placeIn(const Story& story, const Story& older, Step step);

/// Every file that any chapter has, hidden or not.
FileNames allFileNames(const Story& story);

} // namespace katascope::story

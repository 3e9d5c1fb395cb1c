#pragma once

#include "core/story/diff/CodeChange.h"

namespace katascope::story {

/// The rows that the chapter's direction asks for, with its marks. Without one, its changes.
CodeRows directedRows(const Story& story, Step step, Lead lead);

/// Keeps in view what it takes to tell whether a test passes: the test, and the solution. Of a long
/// solution, that is the functions which the test and the change lead to, the nearest first.
void keepWhatDecides(CodeRows& rows, std::string_view test);

} // namespace katascope::story

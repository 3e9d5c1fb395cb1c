#pragma once

#include "app/stories/practice/CommandsFile.h"

#include <span>

// The projects that a practice starts from. Their files are in resources/starters.
namespace katascope::practice {

struct Language {
  /// As typed on the command line, and the name of its folder.
  const char* id;
  const char* title;
  /// The one that must be on the PATH, what it comes with, and Debian's package of that.
  const char* program;
  const char* toolchain;
  const char* package;
  const char* build;
  const char* test;
  const char* solve;
  const char* report = "";
};

std::span<const Language> allLanguages();
/// A refusal lists the languages.
Result<const Language*> findLanguage(const QString& id);

/// Refuses, and says what to install, if the language's program is missing.
Result<void> checkToolchain(const Language& language);
/// The same for the commands's language, if its commands still use that program.
Result<void> checkToolchain(const Commands& commands);

/// In a new or empty folder. Its commands are Katascope's own, so they need no consent.
Result<void> writeStarter(const QString& kata, const Language& language, const QString& folder,
                          const std::string& who = {});

} // namespace katascope::practice

#pragma once

#include "app/models/KataInfo.h"
#include "app/models/talk/Talk.h"

#include <QStringList>

#include <functional>

namespace katascope {

/// What a talk may name.
struct TalkVocabulary {
  KataFinder findKata;
  /// Gives the name as the library spells it.
  std::function<Result<QString>(const QString& name)> findStory;
  QStringList themes;
};

/// Reads a talk file's bytes. A refusal names the slide and the cause, and a key that this version
/// does not know is kept, with a warning. Inputs are not solved here.
Result<TalkReading> parseTalk(std::string bytes, const TalkVocabulary& vocabulary);

/// The bytes of a talk file, with its keys always in the same order. Refuses a talk that is past
/// the limits, since it could not be opened again.
Result<std::string> writeTalk(const Talk& talk);

} // namespace katascope

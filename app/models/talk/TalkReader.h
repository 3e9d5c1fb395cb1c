#pragma once

#include "app/models/KataInfo.h"
#include "app/models/talk/Talk.h"

#include <QStringList>

namespace katascope {

/// What a talk may name. A story has the id of its kata.
struct TalkVocabulary {
  std::function<Result<const KataInfo*>(const QString& id)> findKata;
  QStringList themes;
};

/// Reads a walkthrough file's bytes. A refusal names the slide and the cause, and a key that this
/// version does not know is kept, with a warning. Inputs are not solved here.
Result<TalkReading> parseTalk(std::string bytes, const TalkVocabulary& vocabulary);

} // namespace katascope

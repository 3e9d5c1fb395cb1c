#pragma once

#include "app/models/KataInfo.h"
#include "core/check/Check.h"

namespace katascope {

/// What the user has entered in Check mode for one kata.
struct CheckSetup {
  QString command{};
  /// Empty for the folder in which the program was started.
  QString folder{};
  /// Every option of the kata's CheckInfo.
  Options options{};
  check::Settings settings{};
  /// A file of cases, which takes the kata's place. Usually empty.
  QString cases{};

  /// It resolves `~/`, and a path that is relative.
  QString folderPath() const;
};

/// A value that is missing or damaged reads as its default.
CheckSetup storedCheckSetup(const KataInfo& kata);
void storeCheckSetup(const KataInfo& kata, const CheckSetup& setup);

} // namespace katascope

#pragma once

#include "core/story/Commands.h"

#include <QString>

// A project's katascope.json, and the user's consent to run what it holds.
namespace katascope::practice {

using story::Commands;

constexpr QLatin1StringView commandsName("katascope.json");

/// A refusal names the file.
Result<Commands> readCommandsIn(const QString& folder);
Result<void> saveCommandsIn(const QString& folder, const Commands& commands);
bool hasCommandsIn(const QString& folder);

/// Whether the user has agreed to run just these commands in just this folder.
bool isApproved(const QString& folder, const Commands& commands);
void storeApproval(const QString& folder, const Commands& commands);

} // namespace katascope::practice

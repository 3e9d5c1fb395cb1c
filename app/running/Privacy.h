#pragma once

#include "core/story/Commands.h"

#include <QStringList>

// What must not reach a story, since stories are shown and handed out.
namespace katascope::running {

/// Without e-mail addresses, the passwords in links, and the home folder's path.
QString withoutPrivateParts(QString text);
story::Commands withoutPrivateParts(story::Commands commands);

/// Whether files of this name usually hold keys or passwords.
bool isNamedAsSecret(const std::string& name);

/// The values in such a file that look like keys or passwords, and not like plain settings.
QStringList secretsIn(const QString& text);

} // namespace katascope::running

#pragma once

#include "core/story/Commands.h"

#include <QStringList>

namespace katascope::bench {

story::Commands starterIn(const QString& folder, const char* language,
                          const char* kata = "diamond");
/// The command that runs this line there.
QStringList shellIn(const QString& folder, const std::string& line);

} // namespace katascope::bench

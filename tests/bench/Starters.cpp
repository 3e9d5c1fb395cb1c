#include "tests/bench/Starters.h"

#include "app/stories/practice/CommandsFile.h"
#include "app/stories/practice/Starters.h"
#include "tests/bench/Measure.h"

namespace katascope::bench {

story::Commands starterIn(const QString& folder, const char* language, const char* kata) {
  return practice::findLanguage(QLatin1StringView(language))
      .and_then([&](const practice::Language* found) {
        return writeStarter(QLatin1StringView(kata), *found, folder);
      })
      .and_then([&] { return practice::readCommandsIn(folder); })
      .value();
}

QStringList shellIn(const QString& folder, const std::string& line) {
  return wordsIn("sh -c") << QString::fromStdString("cd \"$0\" && " + line) << folder;
}

} // namespace katascope::bench

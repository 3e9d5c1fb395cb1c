#include "app/window/practice/CommandFields.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct CommandWords {
  Q_DECLARE_TR_FUNCTIONS(CommandFields)
};

} // namespace

std::vector<CommandField> commandFields() {
  using story::Commands;
  return {{&Commands::build, QStringLiteral("build"), CommandWords::tr("B&uild"),
           CommandWords::tr("Optional. If it fails, the light is amber")},
          {&Commands::test, QStringLiteral("test"), CommandWords::tr("&Test"),
           CommandWords::tr("Passes with exit code 0")},
          {&Commands::report, QStringLiteral("report"), CommandWords::tr("Re&port"),
           CommandWords::tr("Optional: the reports that it writes, such as reports/*.xml")},
          {&Commands::solve, QStringLiteral("solve"), CommandWords::tr("&Solve"),
           CommandWords::tr("For a score: answers the kata's cases, as on the Check page")},
          {&Commands::cases, QStringLiteral("cases"), CommandWords::tr("C&ases"),
           CommandWords::tr("Optional: a JSON file of cases, for a kata of your own")},
          {&Commands::serve, QStringLiteral("serve"), CommandWords::tr("Ser&ve"),
           CommandWords::tr("Optional: answers many cases at once, in place of Solve")}};
}

} // namespace katascope

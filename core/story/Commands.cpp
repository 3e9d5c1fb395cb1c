#include "core/story/Commands.h"

#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"

#include <algorithm>
#include <array>

namespace katascope::story {
namespace {

const DocumentKind commandsDocument{"setup", "hidden", "Hidden file"};

constexpr std::array<std::pair<const char*, std::string Commands::*>, 9> textKeys{
    {{"who", &Commands::who},
     {"kata", &Commands::kata},
     {"cases", &Commands::cases},
     {"language", &Commands::language},
     {"build", &Commands::build},
     {"test", &Commands::test},
     {"report", &Commands::report},
     {"solve", &Commands::solve},
     {"serve", &Commands::serve}}};

} // namespace

std::string Commands::scoredKata() const {
  return cases.empty() ? lowered(kata) : "";
}

bool isAtOrBelow(std::string_view file, std::string_view name) {
  name.remove_prefix(name.starts_with("./") ? 2 : 0);
  name.remove_suffix(name.ends_with('/') ? 1 : 0);
  return file.starts_with(name) && (file.size() == name.size() || file[name.size()] == '/');
}

bool Commands::hides(std::string_view file) const {
  return std::ranges::any_of(hidden,
                             [&](const std::string& name) { return isAtOrBelow(file, name); });
}

Result<Commands> readCommands(const Json& object) {
  JsonFields fields(object);
  Commands commands;
  for (const auto& [key, member] : textKeys) {
    commands.*member = trim(fields.textOrEmpty(key));
  }
  commands.timeout = fields.number("timeout", Commands::shortestTimeout, Commands::longestTimeout,
                                   "from 0.05 to 3,600 seconds");
  const Json& given = fields.object("options");
  JsonFields options(given);
  for (const auto& option : given.items()) {
    commands.options[option.key()] = options.requiredText(option.key().c_str());
  }
  fields.adopt(options);
  commands.hidden = textsIn(fields, "hidden", fields.list("hidden"));
  commands.otherKeys = fields.rest();
  return fields.fault() ? Result<Commands>(Failure(*fields.fault())) : commands;
}

Json commandsJson(const Commands& commands) {
  Json object = Json::object();
  for (const auto& [key, member] : textKeys) {
    addUnlessEmpty(object, key, commands.*member);
  }
  if (const auto seconds = commands.timeout) {
    object["timeout"] = numberJson(*seconds);
  }
  addUnlessEmpty(object, "options", commands.options);
  addUnlessEmpty(object, "hidden", commands.hidden);
  addOtherKeys(object, commands.otherKeys);
  return object;
}

Result<Commands> parseCommands(std::string_view text) {
  if (!trim(text).starts_with('{')) {
    return refuse(R"(This must be a JSON object, such as {"test": "make test"}.)");
  }
  return parseDocument(text, commandsDocument).and_then(readCommands);
}

std::string writeCommands(const Commands& commands) {
  return writeDocument(commandsJson(commands), commandsDocument);
}

} // namespace katascope::story

#pragma once

#include "core/kata/Diagnostic.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace katascope {

/// One declaration becomes a box in the window, a flag and a talk key.
struct OptionSpec {
  struct Choice {
    std::string value;
    std::string label;
  };

  /// The window keeps a rare option in a menu.
  enum class Use : bool { Rare, Common };

  std::string key;
  std::string label;
  /// The first is the default.
  std::vector<Choice> choices;
  Use use = Use::Rare;
};

/// Values by key. A key that is absent has its default.
using Options = std::map<std::string, std::string, std::less<>>;

inline bool isChosen(const Options& options, std::string_view key, std::string_view value) {
  const auto found = options.find(key);
  return found != options.end() && found->second == value;
}

/// "full, left": the values that an option takes.
std::string listValues(const OptionSpec& spec, std::string_view separator = ", ");

/// Adds the defaults and lowers the values' case. Refuses a key or value that is not declared.
Result<Options> completeOptions(const std::vector<OptionSpec>& specs, const Options& given);

/// Without those that completeOptions() would refuse.
Options acceptedOptions(const std::vector<OptionSpec>& specs, Options given);

} // namespace katascope

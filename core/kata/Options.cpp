#include "core/kata/Options.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope {

std::string listValues(const OptionSpec& spec, std::string_view separator) {
  std::vector<std::string> values(spec.choices.size());
  std::ranges::transform(spec.choices, values.begin(), &OptionSpec::Choice::value);
  return join(values, separator);
}

Result<Options> completeOptions(const std::vector<OptionSpec>& specs, const Options& given) {
  Options options;
  std::vector<std::string> keys;
  for (const OptionSpec& spec : specs) {
    options[spec.key] = spec.choices.front().value;
    keys.push_back(spec.key);
  }
  for (const auto& [key, typed] : given) {
    const auto spec = std::ranges::find(specs, key, &OptionSpec::key);
    if (spec == specs.end()) {
      return refuse(quote(key) +
                    " is not an option of this kata. Its options are: " + join(keys, ", ") + ".");
    }
    const std::string value = lowered(trim(typed));
    if (std::ranges::count(spec->choices, value, &OptionSpec::Choice::value) == 0) {
      return refuse(quote(typed) + " is not a value of " + key +
                    ". Use one of: " + listValues(*spec) + ".");
    }
    options[key] = value;
  }
  return options;
}

Options acceptedOptions(const std::vector<OptionSpec>& specs, Options given) {
  std::erase_if(given, [&](const auto& option) { return !completeOptions(specs, {option}); });
  return given;
}

} // namespace katascope

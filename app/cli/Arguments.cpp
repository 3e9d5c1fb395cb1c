#include "app/cli/Arguments.h"

#include <QByteArray>

#include <algorithm>

namespace katascope {
namespace {

/// "--name" or "-x". A negative number or a rule of dashes is input.
bool looksLikeFlag(std::string_view word) {
  const std::size_t dashes = word.find_first_not_of('-');
  if (dashes != 1 && dashes != 2) {
    return false;
  }
  const bool letter = (word[dashes] | 0x20) >= 'a' && (word[dashes] | 0x20) <= 'z';
  return letter &&
         word.substr(0, word.find('=')).find_first_of(" \t\n,;") == std::string_view::npos;
}

template <typename Number>
Result<std::optional<Number>> bounded(std::string_view flag, const std::string& text, bool parsed,
                                      Number value, Number least, Number most) {
  if (parsed && value >= least && value <= most) {
    return value;
  }
  return refuse("--" + std::string(flag) + " takes a " +
                (std::is_integral_v<Number> ? "whole number" : "number") + " from " +
                QByteArray::number(least).toStdString() + " to " +
                QByteArray::number(most).toStdString() + ", not " + quote(text) + ".");
}

} // namespace

Result<Arguments> Arguments::parse(std::span<const std::string> given,
                                   const std::vector<Flag>& flags) {
  Arguments result;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const std::string& word = given[i];
    if (word == "--" && !result.wordsBeforeDashes_) {
      result.wordsBeforeDashes_ = result.words_.size();
      continue;
    }
    if (result.wordsBeforeDashes_ || !looksLikeFlag(word)) {
      result.words_.push_back(word);
      continue;
    }
    const std::size_t equals = word.find('=');
    const std::string name = word.substr(0, equals);
    const auto flag = std::ranges::find_if(flags, [&](const Flag& known) {
      return name == "--" + known.name || name == std::string{'-', known.letter};
    });
    if (flag == flags.end()) {
      return refuse(quote(name) + " is not a flag of this command. --help lists them.");
    }
    if (flag->value.empty() && equals != std::string::npos) {
      return refuse(name + " takes no value.");
    }
    std::string& value = result.values_[flag->name].emplace_back();
    if (equals != std::string::npos) {
      value = word.substr(equals + 1);
    } else if (!flag->value.empty()) {
      if (++i == given.size()) {
        return refuse(name + " needs a value: " + flag->value + ".");
      }
      value = given[i];
    }
  }
  return result;
}

std::optional<std::string> Arguments::value(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::nullopt : std::optional(found->second.back());
}

Options Arguments::options(const std::vector<OptionSpec>& specs) const {
  Options given;
  for (const OptionSpec& option : specs) {
    if (const auto typed = value(option.key)) {
      given[option.key] = *typed;
    }
  }
  return given;
}

std::vector<std::string> Arguments::values(std::string_view flag) const {
  const auto found = values_.find(flag);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

Result<std::optional<std::int64_t>> Arguments::integer(std::string_view flag, std::int64_t least,
                                                       std::int64_t most) const {
  const auto text = value(flag);
  if (!text) {
    return std::nullopt;
  }
  bool parsed = false;
  const qlonglong read = QByteArray::fromStdString(*text).toLongLong(&parsed);
  return bounded<qlonglong>(flag, *text, parsed, read, least, most);
}

Result<std::optional<double>> Arguments::number(std::string_view flag, double least,
                                                double most) const {
  const auto text = value(flag);
  if (!text) {
    return std::nullopt;
  }
  bool parsed = false;
  const double read = QByteArray::fromStdString(*text).toDouble(&parsed);
  return bounded(flag, *text, parsed, read, least, most);
}

} // namespace katascope

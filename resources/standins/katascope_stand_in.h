// Asks Katascope for the answers of the kata's function.
#pragma once

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace stand_in {

using Lines = std::vector<std::string>;

/// The tests set this, to name the one that is running.
inline const char* (*who)() = nullptr;

/// Nothing where the learner's own function is to answer.
inline std::optional<Lines> ask(const std::string& input) {
  std::random_device random;
  const std::string path = std::string(std::getenv("KATASCOPE_ASK")) + '/' +
                           std::to_string(random()) + std::to_string(random());
  std::ofstream(path) << (who != nullptr ? who() : "") << '\n' << input;
  std::rename(path.c_str(), (path + ".ask").c_str());
  std::ifstream reply;
  while (reply.open(path + ".reply"), !reply.is_open()) {
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  std::string kind;
  std::getline(reply, kind);
  if (kind == "crash") {
    throw std::runtime_error("This wrong solution crashes here.");
  }
  Lines lines;
  for (std::string line; std::getline(reply, line);) {
    lines.push_back(line);
  }
  return kind == "own" ? std::nullopt : std::optional(lines);
}

template <typename Items, typename Text>
std::string joined(const Items& items, const char* gap, Text textOf) {
  std::string text;
  for (const auto& item : items) {
    text += (text.empty() ? "" : gap) + textOf(item);
  }
  return text;
}

inline std::string textOf(const std::vector<std::vector<int>>& grid) {
  const auto number = [](int value) { return std::to_string(value); };
  return '[' +
         joined(grid, ",", [&](const auto& row) { return '[' + joined(row, ",", number) + ']'; }) +
         ']';
}

inline std::string textOf(const Lines& words) {
  return joined(words, " ", [](const std::string& word) { return word; });
}

inline std::vector<int> numbers(const Lines& lines) {
  std::istringstream words(textOf(lines));
  std::vector<int> values;
  for (int value = 0; words >> value;) {
    values.push_back(value);
  }
  return values;
}

} // namespace stand_in

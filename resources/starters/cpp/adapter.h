// Connects the kata's function to Katascope's score. Your own prints stay out of the answers.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <exception>
#include <iostream>
#include <string>

namespace adapter {

using Answer = std::string (*)(const std::string& input);

inline std::string serve(Answer answer, const std::string& input) {
  try {
    return "#katascope answer\n" + answer(input) + "\n#katascope end";
  } catch (const std::exception& thrown) {
    return "#katascope crash\n" + std::string(thrown.what()) + "\n#katascope end";
  }
}

inline void run(bool serves, Answer answer) {
  std::FILE* answers = fdopen(dup(1), "w");
  dup2(2, 1);
  const auto say = [answers](const std::string& text) {
    std::fprintf(answers, "%s\n", text.c_str());
    std::fflush(answers);
  };
  if (serves) {
    say("#katascope ready");
  }
  for (std::string input; std::getline(std::cin, input);) {
    say(serves ? serve(answer, input) : answer(input));
  }
}

} // namespace adapter

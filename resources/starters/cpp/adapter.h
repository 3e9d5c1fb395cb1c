// Connects the kata's function to Katascope's score. Your own prints stay out of the answers.
#pragma once

#include <cxxabi.h>
#include <unistd.h>

#include <cstdio>
#include <exception>
#include <iostream>
#include <string>
#include <typeinfo>

namespace adapter {

using Answer = std::string (*)(const std::string& input);

inline std::string serve(Answer answer, const std::string& input) {
  try {
    return "#katascope answer\n" + answer(input) + "\n#katascope end";
  } catch (const std::exception& thrown) {
    const std::string kind = abi::__cxa_demangle(typeid(thrown).name(), nullptr, nullptr, nullptr);
    return "#katascope crash\n" + kind + ": " + thrown.what() + "\n#katascope end";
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
  std::istream cases(std::cin.rdbuf(nullptr));
  for (std::string input; std::getline(cases, input);) {
    say(serves ? serve(answer, input) : answer(input));
  }
}

} // namespace adapter

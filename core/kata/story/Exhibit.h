#pragma once

#include "core/kata/story/Outcome.h"

#include <functional>

namespace katascope::story {

/// What a file in a `story/exhibits` folder offers. `Code` is the kata's choice: a pointer to the
/// solution, or a struct of pointers to its parts.
template <typename Code>
struct Exhibit {
  std::string_view fileName;
  Code code;
};

/// A test that can be put to any version of a kata's code. Its name reads like the call it makes.
template <typename Code>
struct Check {
  std::string name;
  std::function<Outcome(const Code&)> run;
};

} // namespace katascope::story

/// Declares and calls the function that ends an exhibit's file, so that no header has to list them.
/// Use it inside the kata's `exhibit` namespace.
#define KATASCOPE_EXHIBIT(name)                                                                    \
  [] {                                                                                             \
    extern Exhibit name();                                                                         \
    return name();                                                                                 \
  }()

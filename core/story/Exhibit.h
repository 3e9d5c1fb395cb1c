#pragma once

#include "core/story/Outcome.h"

#include <functional>
#include <map>
#include <type_traits>

namespace katascope::story {

/// A story's versions by name. `Code` is the kata's choice: a pointer to the solution, or a struct
/// of pointers to its parts.
template <typename Code>
using Versions = std::map<std::string, Code>;

/// What a test in a `story/exhibits` folder runs in. The kata's fixture derives from this. It has
/// the solution's functions, which note what they are asked and pass it on to the version under
/// test.
template <typename Code>
struct Fixture {
  Code code{};
  bool passed = true;
  /// Draws the latest call.
  std::function<Result<Outcome>()> outcome{};

  template <typename Value>
  void expect(const Value& actual, const std::type_identity_t<Value>& expected) {
    passed = passed && actual == expected;
  }
};

/// Tests by name. Each gives its fixture as it has left it.
template <typename Code>
using Tests = std::map<std::string, std::function<Fixture<Code>(const Code&)>>;

/// Begins a test, in the namespace of a kata's `Judge` and `KataFixture`.
#define TEST(name)                                                                                 \
  struct name##Test : KataFixture {                                                                \
    void run();                                                                                    \
  };                                                                                               \
  const bool name##Listed = Judge::tests()                                                         \
                                .emplace(#name,                                                    \
                                         [](const Code& code) {                                    \
                                           name##Test test;                                        \
                                           test.code = code;                                       \
                                           test.run();                                             \
                                           return story::Fixture<Code>(test);                      \
                                         })                                                        \
                                .second;                                                           \
  void name##Test::run()

} // namespace katascope::story

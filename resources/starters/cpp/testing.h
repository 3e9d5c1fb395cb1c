// Just enough of a test framework that the project needs only a compiler. It prints TAP.
#pragma once

#include <functional>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace testing {

template <typename Value>
void show(std::ostream& out, const Value& value) {
  out << value;
}

inline void show(std::ostream& out, const std::string& text) {
  out << '"' << text << '"';
}

template <typename Value>
void show(std::ostream& out, const std::vector<Value>& values) {
  out << '{';
  for (std::size_t index = 0; index < values.size(); ++index) {
    out << (index > 0 ? ", " : "");
    show(out, values[index]);
  }
  out << '}';
}

inline int count = 0;
inline int failures = 0;

} // namespace testing

/// The expected value takes the actual one's type, so it may be written in braces.
template <typename Value>
void expectEqual(const Value& actual, const std::decay_t<Value>& expected) {
  if (!(actual == expected)) {
    std::ostringstream why;
    testing::show(why << "expected ", expected);
    testing::show(why << "\n but was ", actual);
    throw std::runtime_error(why.str());
  }
}

inline void test(const std::string& name, const std::function<void()>& body) {
  try {
    body();
    std::cout << "\nok " << ++testing::count << " - " << name << std::endl;
  } catch (const std::exception& failure) {
    ++testing::failures;
    std::cout << "\nnot ok " << ++testing::count << " - " << name << std::endl;
    std::istringstream why(failure.what());
    for (std::string line; std::getline(why, line);) {
      std::cout << "# " << line << std::endl;
    }
  }
}

/// For main() to return.
inline int testResult() {
  std::cout << "1.." << testing::count << '\n';
  return testing::failures == 0 ? 0 : 1;
}

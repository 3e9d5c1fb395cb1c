#pragma once

namespace katascope::test {

/// A story as someone would type it: in Python, with no kata and no score.
constexpr const char* sampleStory = R"json({"format": 1, "title": "FizzBuzz", "chapters": [
  {"title": "Ask for one", "phase": "red", "text": "Nothing <b>answers</b> yet.",
   "files": {"test_fizz.py": ["def test_one():", "    assert fizz(1) == '1'"]},
   "tests": [{"name": "test_one", "passed": false, "message": "NameError: fizz"}]},
  {"title": "Fake it", "phase": "green", "notes": "Pause here.",
   "files": {"fizz.py": ["def fizz(n):\n    return '1'"]},
   "tests": [{"name": "test_one", "passed": true}]},
  {"title": "Rename the file", "phase": "refactor",
   "files": {"fizz.py": null, "buzz.py": ["def fizz(n):", "    return str(n)"]},
   "tests": [{"name": "test_one", "passed": true}]}]})json";

} // namespace katascope::test

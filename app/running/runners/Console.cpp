#include "app/running/runners/Readers.h"

namespace katascope::running {
namespace {

using Match = QRegularExpressionMatch;

class ConsoleReader {
public:
  explicit ConsoleReader(const Console& console) : console_(console) {}

  void read(const QString& line) {
    if (const Match end = console_.ends.match(line); end.hasMatch()) {
      close(true, end.captured(u"group"));
    } else if (const Match heading = console_.heading.match(line); heading.hasMatch()) {
      openSection(heading, line);
    } else if (console_.footer.isIn(line)) {
      section_.reset();
      readProgress(line);
    } else if (const bool isApart = section_ && !console_.isInline;
               !isApart && console_.begins.isIn(line)) {
      close(false, {});
      isOpen_ = true;
    } else if ((isApart || !readProgress(line)) && section_) {
      tests_[*section_].failures.back() += line + u'\n';
    }
  }

  Findings finish() {
    close(false, {});
    findings_.namesOnlyFailures = !hasSeenStart_ && !findings_.tests.empty();
    return std::move(findings_);
  }

private:
  using State = FoundTest::State;
  using Place = std::size_t;

  Place add(const Match& match) {
    places_[match.captured(u"name")].push_back(tests_.size());
    tests_.push_back({match.captured(u"name"), State::Unfinished, match.captured(u"group")});
    isOpen_ = true;
    return tests_.size() - 1;
  }

  /// The test that a line names, or the running one if it names none.
  std::optional<Place> find(const Match& match) const {
    if (!match.hasCaptured(u"name")) {
      return running_;
    }
    std::optional<Place> found;
    for (const Place place : places_.value(match.captured(u"name"))) {
      const FoundTest& test = tests_[place];
      const bool fits = match.hasCaptured(u"group")
                            ? test.group == match.captured(u"group")
                            : !found || tests_[*found].state == State::Passed ||
                                  (!console_.isInline && !tests_[*found].failures.isEmpty());
      found = fits ? place : found;
    }
    return found;
  }

  void follow(std::optional<Place> place) {
    running_ = place;
    section_ = console_.isInline ? place : std::nullopt;
    if (section_ && tests_[*section_].failures.isEmpty()) {
      tests_[*section_].failures << QString();
    }
  }

  bool readProgress(const QString& line) {
    const Match start = console_.starts.match(line);
    const Match resume = console_.resumes.match(line);
    hasSeenStart_ = hasSeenStart_ || start.hasMatch();
    if (start.hasMatch() || resume.hasMatch()) {
      follow(start.hasMatch() ? add(start) : find(resume));
    }
    for (const auto& [pattern, state] : {std::pair{&console_.failed, State::Failed},
                                         {&console_.skipped, State::Skipped},
                                         {&console_.passed, State::Passed}}) {
      if (const Match result = pattern->match(line); result.hasMatch()) {
        settle(result, state);
        return true;
      }
    }
    return start.hasMatch() || resume.hasMatch();
  }

  // A pass counts only for a test that the runner was seen to start, since anything may be printed.
  void settle(const Match& result, State state) {
    auto place = find(result);
    if (!place && state == State::Failed && result.hasCaptured(u"name")) {
      place = add(result);
    }
    if (place && (state == State::Failed || tests_[*place].state != State::Failed)) {
      tests_[*place].state = state;
    }
    if (place && state == State::Failed) {
      follow(place);
      lastFailed_ = place;
    } else if (place) {
      section_.reset();
    }
    running_.reset();
  }

  void openSection(const Match& heading, const QString& line) {
    const bool isNamed = heading.hasCaptured(u"name");
    section_ = isNamed || running_ ? find(heading) : lastFailed_;
    if (!section_ && isNamed && heading.hasCaptured(u"failed")) {
      section_ = add(heading);
    }
    if (section_) {
      FoundTest& test = tests_[*section_];
      test.state = heading.hasCaptured(u"failed") ? State::Failed : test.state;
      test.failures << (isNamed ? QString() : line + u'\n');
      test.stack += heading.captured(u"place") + u'\n';
    }
  }

  void close(bool hasEnded, const QString& group) {
    for (Place place = 0; place < tests_.size(); ++place) {
      FoundTest& test = tests_[place];
      test.group = group.isEmpty() ? test.group : group;
      if (test.state == State::Unfinished && hasEnded && console_.presumesPass) {
        test.state = State::Passed;
      }
      isShort_ = isShort_ || test.state == State::Unfinished;
      // Of the others that have no result, nothing is known.
      if (test.state == State::Unfinished && place != running_) {
        test.name.clear();
      }
    }
    dropParents();
    std::erase_if(tests_, [](const FoundTest& test) { return test.name.isEmpty(); });
    std::ranges::move(tests_, std::back_inserter(findings_.tests));
    if (isShort_ || (isOpen_ && !hasEnded)) {
      findings_.whyShort = QStringLiteral("The run stopped before its end.");
    }
    findings_.isKnown = !findings_.tests.empty();
    tests_.clear();
    places_.clear();
    running_ = section_ = lastFailed_ = std::nullopt;
    isOpen_ = false;
  }

  /// A test with subtests counts only if it fails by itself.
  void dropParents() {
    QHash<QString, bool> hasFailingSubtest;
    for (const FoundTest& test : tests_) {
      for (qsizetype at = 0;
           !console_.nesting.isEmpty() && (at = test.name.indexOf(console_.nesting, at + 1)) > 0;) {
        hasFailingSubtest[test.name.left(at)] |= test.state == State::Failed;
      }
    }
    std::erase_if(tests_, [&](const FoundTest& test) {
      return hasFailingSubtest.contains(test.name) &&
             (test.state != State::Failed || hasFailingSubtest.value(test.name));
    });
  }

  const Console& console_;
  Findings findings_;
  /// Those since the last end, and their places by name.
  std::vector<FoundTest> tests_;
  QHash<QString, std::vector<Place>> places_;
  std::optional<Place> running_;
  std::optional<Place> lastFailed_;
  /// The test that the lines are about.
  std::optional<Place> section_;
  bool hasSeenStart_ = false;
  bool isOpen_ = false;
  bool isShort_ = false;
};

} // namespace

Findings readConsole(const Console& console, const QStringList& lines) {
  ConsoleReader reader(console);
  for (const QString& line : lines) {
    reader.read(line);
  }
  return reader.finish();
}

} // namespace katascope::running

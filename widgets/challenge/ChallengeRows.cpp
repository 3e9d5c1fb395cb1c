#include "widgets/challenge/ChallengeRows.h"

#include "core/kata/Text.h"
#include "widgets/stage/Words.h"

#include <QCoreApplication>

namespace katascope {
namespace {

/// The changed line, from a little before where it differs.
QString fromTheChange(const challenge::Survivor& survivor) {
  constexpr qsizetype lead = 22;
  const QString was = briefly(trim(survivor.was), 400);
  const QString changed = briefly(trim(survivor.changed), 400);
  const qsizetype same = std::ranges::mismatch(was, changed).in1 - was.begin();
  return same > lead ? u'…' + changed.mid(same - lead + 6) : changed;
}

struct ChallengeWords {
  Q_DECLARE_TR_FUNCTIONS(ChallengeWords)

public:
  using enum ChallengeRow::Kind;

  static void addDisagreeing(std::vector<ChallengeRow>& rows, const challenge::Challenge& found) {
    if (!found.disagreeing.empty()) {
      rows.push_back({Heading, tr("Tests that disagree with the kata")});
    }
    for (const challenge::Disagreement& one : found.disagreeing) {
      const QString test = briefly(one.test, 60);
      rows.push_back({Finding,
                      test,
                      {},
                      tr("What a right solution gives for its input"),
                      tr("A right solution fails %1, so that test catches nothing.").arg(test),
                      Comparison{one.input, one.expected, one.expected}});
    }
  }

  static void addMistakes(std::vector<ChallengeRow>& rows, const challenge::Challenge& found) {
    if (!found.mistakes.empty()) {
      rows.push_back({Heading, tr("A solution that…"), tr("is caught by")});
    }
    for (const challenge::TriedMistake& one : found.mistakes) {
      if (const QString name = briefly(one.name, 80); !one.isCaught()) {
        rows.push_back({Finding, name, tr("no test"), tr("The smallest test that would catch it"),
                        tr("No test catches a solution that %1.").arg(name), one.proof});
      }
    }
    for (const challenge::TriedMistake& one : found.mistakes) {
      if (one.isCaught()) {
        rows.push_back({Caught, briefly(one.name, 80), briefly(one.caughtBy, 60)});
      }
    }
  }

  static void addSurvivors(std::vector<ChallengeRow>& rows, const challenge::Challenge& found) {
    if (found.changesTried > 0) {
      const QString count =
          tr("%1 of %2 unnoticed").arg(found.survivors.size()).arg(found.changesTried);
      rows.push_back({Heading, tr("Your own code, changed"),
                      found.changesLeftOut == 0
                          ? count
                          : tr("%1; %2 left out").arg(count).arg(found.changesLeftOut)});
    }
    for (const challenge::Survivor& one : found.survivors) {
      const QString place = briefly(one.file + ':' + std::to_string(one.line), 40);
      rows.push_back(
          {Finding, fromTheChange(one), tr("line %1").arg(one.line), place,
           (one.proof ? tr("With this change to %1 all the tests pass, and this input goes wrong.")
                      : tr("With this change to %1 all the tests pass. Does it matter?"))
               .arg(place),
           one.proof, &one});
    }
  }
};

} // namespace

std::vector<ChallengeRow> rowsOf(const challenge::Challenge& challenge) {
  std::vector<ChallengeRow> rows;
  ChallengeWords::addDisagreeing(rows, challenge);
  ChallengeWords::addMistakes(rows, challenge);
  ChallengeWords::addSurvivors(rows, challenge);
  return rows;
}

std::vector<const ChallengeRow*> rowsInView(const std::vector<ChallengeRow>& rows,
                                            const ChallengeRow* current, int most) {
  std::vector<const ChallengeRow*> shown;
  auto roomForCaught = most - std::ssize(rows) +
                       std::ranges::count(rows, ChallengeRow::Kind::Caught, &ChallengeRow::kind);
  roomForCaught = std::max<std::ptrdiff_t>(roomForCaught, most / 4);
  for (const ChallengeRow& row : rows) {
    if (row.kind != ChallengeRow::Kind::Caught || roomForCaught-- > 0) {
      shown.push_back(&row);
    }
  }
  const auto place = std::ranges::find(shown, current) - shown.begin();
  const auto first = std::clamp<std::ptrdiff_t>(
      current ? place - most * 2 / 3 : 0, 0, std::max<std::ptrdiff_t>(0, std::ssize(shown) - most));
  return {shown.begin() + first, shown.begin() + std::min(first + most, std::ssize(shown))};
}

} // namespace katascope

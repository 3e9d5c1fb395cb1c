#pragma once

#include "app/katas/Kata.h"
#include "app/models/SlideSpec.h"
#include "app/models/check/CheckModel.h"
#include "widgets/check/CheckSlide.h"

#include <QCoreApplication>

namespace katascope {

/// What the stage shows of a check, and what goes with it.
struct CheckView {
  CheckSlide::Content slide;
  /// The case, and any answer to it that is on show.
  std::optional<KataSpec> spec{};
  QString errors{};
  /// The option that the hint is about.
  std::optional<Remedy> remedy{};
};

/// Chooses and words what to show.
class CheckViews {
  Q_DECLARE_TR_FUNCTIONS(CheckViews)

public:
  CheckViews(const Kata& kata, const CheckModel& model) : kata_(kata), model_(model) {}

  /// The picked case; else the counterexample, the latest case, the verdict or the protocol.
  CheckView ofRun(std::optional<std::size_t> picked) const;
  /// The report has one.
  CheckView ofOtherFailure() const;
  /// The input comes from Checker::readCase().
  CheckView ofPaste(const std::string& input, const QString& output) const;
  CheckView ofProblem(const QString& heading, const QString& problem) const;
  /// One line on how far the check has got.
  QString status() const;

private:
  /// Nothing for a case of the user's own, which no kata can draw.
  std::optional<KataSpec> specOf(const std::string& input) const;
  CheckView ofFinding(const check::Finding& finding, const QString& heading) const;
  CheckView ofProtocol(const std::string& input, const QString& heading,
                       const QString& caption) const;

  const Kata& kata_;
  const CheckModel& model_;
};

} // namespace katascope

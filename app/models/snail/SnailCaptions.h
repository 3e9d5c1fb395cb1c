#pragma once

#include "core/snail/Trace.h"

#include <QCoreApplication>

namespace katascope {

/// Says why each step of a method happens.
class SnailCaptions {
  Q_DECLARE_TR_FUNCTIONS(SnailCaptions)

public:
  SnailCaptions(const snail::Trace& trace, snail::Method method) : trace_(trace), method_(method) {}

  QString at(Step step) const;
  static QString nameOf(snail::Heading heading);
  QString valueOf(snail::Cell cell) const;

private:
  QString opening() const;
  QString turning(const snail::Move& move) const;
  QString closing(const snail::Move& move) const;

  const snail::Trace& trace_;
  snail::Method method_;
};

} // namespace katascope

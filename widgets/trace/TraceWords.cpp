#include "widgets/trace/TraceWords.h"

#include "core/kata/Text.h"
#include "widgets/stage/Words.h"

#include <QCoreApplication>

namespace katascope {
namespace {

class TraceWords {
  Q_DECLARE_TR_FUNCTIONS(TraceWords)

public:
  TraceWords(const trace::Trace& trace, const TraceScene& scene, Step step)
      : trace_(trace), scene_(scene), step_(step), line_(trace.at(step)) {}

  QString caption() const {
    if (step_ >= trace_.closing()) {
      return verdict();
    }
    if (step_ != trace_.astray) {
      return sentence(tr("Line %1"), tr("Your program")) + u' ' + scene_.faultAt(step_);
    }
    const QString fault = scene_.faultAt(step_);
    if (fault.isEmpty() && line_.raised.empty() && step_ != trace_.answered) {
      return (trace_.isCut ? tr("The trace stops here. ") : tr("This is the last step. ")) +
             verdict();
    }
    return tr("Here it goes astray: ") + sentence(tr("line %1"), tr("your program")) + u' ' +
           (fault.isEmpty() && line_.raised.empty() ? verdict() : fault);
  }

private:
  QString verdict() const {
    return trace_.isRight() ? tr("Your answer is right.") : briefly(trace_.message, 130);
  }

  QString sentence(const QString& line, const QString& program) const {
    const QString words = (line_.line == 0 ? program : line.arg(line_.line)) + u' ' + deed();
    return words.endsWith(u'.') || words.endsWith(u'…') ? words : words + u'.';
  }

  QString deed() const {
    if (!line_.raised.empty()) {
      return tr("fails: %1").arg(briefly(line_.raised, 80));
    }
    if (QString drawn = scene_.deedAt(step_); !drawn.isEmpty()) {
      return drawn;
    }
    if (!line_.returned.empty()) {
      return tr("returns %1").arg(briefly(line_.returned, 40));
    }
    if (!line_.callee.empty()) {
      return tr("calls %1").arg(briefly(line_.callee));
    }
    if (!trim(line_.printed).empty()) {
      return tr("prints “%1”")
          .arg(briefly(line_.printed.substr(0, line_.printed.find_last_not_of('\n') + 1), 40));
    }
    if (!line_.changed.empty()) {
      return assignment();
    }
    const trace::TraceStep& next = trace_.at(step_.next());
    if (line_.line == 0 || step_ == trace_.answered) {
      return trace_.hasAnswer() ? tr("gives the answer") : tr("gives no answer");
    }
    return next.calls == line_.calls && next.file == line_.file && next.line != line_.line
               ? tr("leads to line %1").arg(next.line)
               : tr("runs");
  }

  QString assignment() const {
    constexpr qsizetype mostNamed = 4;
    QStringList parts;
    for (const Variable& variable : line_.variables) {
      if (parts.size() < mostNamed && std::ranges::count(line_.changed, variable.name) > 0) {
        parts << tr("%1 to %2")
                     .arg(briefly(variable.name, line_.changed.size() == 1 ? 40 : 16),
                          briefly(variable.value, line_.changed.size() == 1 ? 50 : 10));
      }
    }
    return tr("sets %1").arg(parts.join(u", "));
  }

  const trace::Trace& trace_;
  const TraceScene& scene_;
  Step step_;
  const trace::TraceStep& line_;
};

} // namespace

QString captionOf(const trace::Trace& trace, const TraceScene& scene, Step step) {
  return TraceWords(trace, scene, step).caption().trimmed();
}

} // namespace katascope

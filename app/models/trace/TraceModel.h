#pragma once

#include "app/background/Background.h"
#include "app/models/trace/Subjects.h"

namespace katascope {

/// The trace that is on show, and the code that it is of, if that can be run again.
class TraceModel : public QObject {
  Q_OBJECT

public:
  explicit TraceModel(std::optional<TraceSubject> subject, QObject* parent = nullptr)
      : QObject(parent), subject_(std::move(subject)) {
    connect(&work_, &Background::busyChanged, this, &TraceModel::busyChanged);
  }

  /// Null until there is one.
  const trace::SharedTrace& trace() const { return trace_; }
  const std::optional<TraceSubject>& subject() const { return subject_; }
  bool isBusy() const { return work_.isBusy(); }

public slots:
  /// As traceOf(). It needs a subject.
  void run(const std::optional<std::string>& input);
  void open(const QString& path);
  void adopt(const katascope::trace::SharedTrace& trace);
  void stop() { work_.cancel(); }

signals:
  void traced(const katascope::trace::SharedTrace& trace);
  /// The same run, with its code in colour.
  void recoloured(const katascope::trace::SharedTrace& trace);
  void refused(const katascope::Diagnostic& problem);
  void busyChanged(bool busy);

private:
  void take(const Result<trace::SharedTrace>& trace);

  std::optional<TraceSubject> subject_;
  trace::SharedTrace trace_;
  Background work_{this};
  Background colouring_{this};
};

} // namespace katascope

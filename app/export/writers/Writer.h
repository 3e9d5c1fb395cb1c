#pragma once

#include "app/background/Background.h"
#include "app/export/ExportSequence.h"
#include "app/export/OutputName.h"
#include "app/export/Request.h"
#include "app/export/Staging.h"
#include "widgets/stage/Slide.h"

namespace katascope {

/// One picture of an export.
struct Shot {
  Frame frame;
  /// For how many frames an animation shows it.
  int frames = 1;
  /// What users call its step.
  int number = 0;
  /// Of a chapter that takes several, from 1.
  int page = 1;
  /// The slide that it is of.
  const Clip& clip;

  bool beginsClip() const { return frame.moment.step == clip.built.range.first; }
};

/// What every writer is given. All that it refers to outlives the writer.
struct WriterContext {
  /// Every file is made here.
  Staging& staging;
  const OutputName& name;
  const ExportSettings& settings;
  QSize size;
  QString title;
  /// For a writer that waits.
  const Job& job;
};

/// Turns shots into one format as they come, and keeps none of them.
///
/// It gets start(), at least one add(), and finish(). After a refusal or a cancel it gets no more
/// calls, and its destructor stops whatever it has begun.
class Writer {
public:
  explicit Writer(WriterContext context) : context_(std::move(context)) {}
  virtual ~Writer() = default;

  virtual Result<void> start() { return {}; }
  virtual Result<void> add(const Shot& shot) = 0;
  virtual Result<void> finish() { return {}; }

protected:
  const WriterContext& context() const { return context_; }
  /// Of a format that is one file.
  QString destination() const { return context_.name.pathOf(0); }

private:
  WriterContext context_;
};

/// A template that is built into the program.
QString resourceText(const QString& name);
/// XML cannot hold control characters at all.
QString withoutControls(QString words);
/// Users' words, as text in XML or HTML, or in an attribute.
inline QString markupOf(const QString& words) {
  return withoutControls(words).toHtmlEscaped();
}

} // namespace katascope

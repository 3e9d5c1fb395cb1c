#pragma once

#include "app/background/Background.h"
#include "app/running/git/Repository.h"
#include "app/running/runners/Suggestions.h"
#include "app/stories/recording/Recorder.h"

namespace katascope::record {

/// What can be told of a repository without running anything of it.
struct Survey {
  std::vector<running::Branch> branches{};
  std::vector<running::Suggestion> suggestions{};
  /// The subject of the newest commit of the chosen branch.
  QString newest{};
  /// Why there is nothing to record, if there is not.
  std::optional<Diagnostic> fault{};
};

/// Surveys, tries and records off the GUI thread.
class RecordModel : public QObject {
  Q_OBJECT

public:
  explicit RecordModel(QObject* parent = nullptr);

  /// Whether the user's commands are being run.
  bool isRunning() const { return running_.isBusy(); }

public slots:
  void survey(const katascope::record::HistoryChoice& choice);
  void tryNewest(const katascope::record::Request& request);
  /// The story comes coloured.
  void record(const katascope::record::Request& request);
  void cancel() { running_.cancel(); }

signals:
  void surveyed(const katascope::record::Survey& survey);
  void tried(const katascope::story::Results& results);
  void recorded(const katascope::record::Recording& recording);
  void failed(const katascope::Diagnostic& fault);
  void runningChanged(bool running);
  void progressed(double share);

private:
  Background surveying_{this};
  Background running_{this};
};

} // namespace katascope::record

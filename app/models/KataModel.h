#pragma once

#include "app/background/Background.h"
#include "app/models/InputHistory.h"
#include "app/models/KataInfo.h"
#include "app/models/Playback.h"

#include <optional>

namespace katascope {

/// A kata's input, the last good one solved, and the position in it.
///
/// Each kata derives its model from this, adding slots for its own ways of changing the input and
/// a signal that carries its own type of trace. A large input is read off the GUI thread.
class KataModel : public QObject {
  Q_OBJECT

public:
  explicit KataModel(const KataInfo& info, QObject* parent = nullptr);

  const KataInfo& info() const { return info_; }
  /// What the user has entered, which may be bad.
  const KataInput& input() const { return history_.current(); }
  /// The last good input, solved and as it was given. Null until there has been one.
  const SolvedInputPtr& solvedInput() const { return solvedInput_; }
  const KataInput& lastGoodInput() const { return lastGoodInput_; }
  /// Why the input was refused, if it was.
  const std::optional<Diagnostic>& error() const { return error_; }
  bool isBusy() const { return background_.isBusy(); }
  bool canUndo() const { return history_.canUndo(); }
  bool canRedo() const { return history_.canRedo(); }
  Playback& playback() { return playback_; }

public slots:
  /// Sets the input, leaving nothing to undo.
  void reset(katascope::KataInput input);
  /// Options that the input leaves out keep their values.
  void setInput(katascope::KataInput input);
  void setText(std::string text);
  /// As setText(), but a run of calls is undone together.
  void typeText(std::string text);
  void setOption(const std::string& key, const std::string& value);
  void loadExample(int index);
  /// One of the kata's exercises, and not the input as it stands.
  void loadExercise();
  void loadFile(const QString& path);
  /// Turns to another part of an input that has several.
  void showPart(int index);
  void undo();
  void redo();
  /// Gives up the reading under way, and returns to the input before it.
  void cancel();

signals:
  void inputChanged(const katascope::KataInput& input);
  /// Playback has been loaded for it by now. `fresh` is false where the position was kept.
  void solved(const katascope::SolvedInputPtr& solvedInput, bool fresh);
  void refused(const katascope::Diagnostic& error);
  /// The file could not be read, and the input is as it was.
  void fileRefused(const katascope::Diagnostic& error);
  void busyChanged(bool busy);

protected:
  /// As setText(), for a change so small that the position is kept.
  void amendText(std::string text);

private:
  KataInput completed(KataInput input) const;
  void change(KataInput input, InputHistory::Edit edit);
  void solve();
  void accept(Result<SolvedInputPtr> result);
  void stage(SolvedInputPtr solvedInput, bool fresh);

  const KataInfo& info_;
  InputHistory history_;
  SolvedInputPtr solvedInput_;
  KataInput lastGoodInput_;
  SharedText amendedText_;
  std::optional<Diagnostic> error_;
  int part_ = 0;
  /// The current input has been neither solved nor refused yet.
  bool pending_ = false;
  Playback playback_{this};
  Background background_{this};
};

} // namespace katascope

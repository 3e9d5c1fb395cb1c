#pragma once

#include "app/models/KataModel.h"

#include <QWidget>

class QComboBox;

namespace katascope {

class InputEditor;
class OptionBoxes;
class OptionsButton;
class ReadingNote;

/// A kata's input box, the note on how it was read, its examples and its options, joined to its
/// model.
class InputPanel : public QWidget {
  Q_OBJECT

public:
  /// The kata's own tools, if it has any, go between the examples and the options.
  explicit InputPanel(KataModel& model, QWidget* tools = nullptr, QWidget* parent = nullptr);

  /// Gives the box the focus, with its text selected.
  void edit();

private:
  void showInput(const KataInput& input);
  void showReading(const SolvedInput& solvedInput);
  void showRefusal(const Diagnostic& error);
  /// Unless one is on offer already.
  void offerRemedy(const std::vector<Diagnostic>& problems);

  KataModel& model_;
  InputEditor* editor_;
  ReadingNote* note_;
  QComboBox* examples_;
  OptionBoxes* options_;
  OptionsButton* rareOptions_;
  std::optional<Remedy> remedy_;
};

} // namespace katascope

#pragma once

#include "core/kata/Options.h"

#include <QWidget>

class QComboBox;

namespace katascope {

/// A labelled box for each of a kata's options.
class OptionBoxes : public QWidget {
  Q_OBJECT

public:
  explicit OptionBoxes(const std::vector<OptionSpec>& specs, QWidget* parent = nullptr);

public slots:
  void setOptions(const katascope::Options& options);

signals:
  void optionChosen(const std::string& key, const std::string& value);

private:
  std::map<std::string, QComboBox*> boxes_;
};

/// The words of a button that applies the remedy. Empty if there is none among these options.
QString offerOf(const std::vector<OptionSpec>& specs, const std::optional<Remedy>& remedy);

} // namespace katascope

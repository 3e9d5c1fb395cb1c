#pragma once

#include "core/kata/Options.h"

#include <QPushButton>

namespace katascope {

/// Holds options in a menu, and says how many are not at their defaults.
class OptionsButton : public QPushButton {
  Q_OBJECT

public:
  explicit OptionsButton(const std::vector<OptionSpec>& specs, QWidget* parent = nullptr);

public slots:
  void setOptions(const katascope::Options& options);

signals:
  void optionChosen(const std::string& key, const std::string& value);

private:
  struct Entry {
    std::string key;
    std::string value;
    bool isDefault;
    QAction* action;
  };

  std::vector<Entry> entries_;
};

} // namespace katascope

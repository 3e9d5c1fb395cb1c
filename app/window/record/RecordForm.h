#pragma once

#include "app/models/record/RecordModel.h"
#include "core/kata/Options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace katascope {

struct Kata;

/// The boxes of the Record dialog. They start as they were last used.
class RecordForm : public QWidget {
  Q_OBJECT

public:
  explicit RecordForm(QWidget* parent = nullptr);

  record::HistoryChoice history() const;
  Result<record::Request> request() const;
  void store() const;

public slots:
  /// Fills in the first suggestion, unless the commands are the user's own.
  void showSurvey(const katascope::record::Survey& survey);

signals:
  void historyChanged();

private:
  QLineEdit* addLine(const QString& label, const QString& key, const QString& hint);
  QLineEdit* addLine(std::string story::Commands::*line);
  void addSource();
  void addCommands();
  void addScoring();
  void restore();
  void chooseFolder();
  void takeSuggestion(int index);
  void showKata();
  const Kata* kata() const;
  bool hasOwnCases() const;

  QFormLayout* form_;
  QLineEdit* folder_;
  QComboBox* branch_;
  QLabel* finding_;
  QComboBox* tool_;
  QLineEdit* build_ = nullptr;
  QLineEdit* test_ = nullptr;
  QLineEdit* report_ = nullptr;
  QLineEdit* testFiles_ = nullptr;
  QComboBox* kata_;
  QLineEdit* cases_ = nullptr;
  QLineEdit* solve_ = nullptr;
  QWidget* scoring_;
  QSpinBox* timeout_;
  QCheckBox* recovers_;
  /// The boxes that are stored, by their keys.
  std::map<QString, QLineEdit*> stored_;
  Options options_;
  std::vector<running::Suggestion> suggestions_;
  /// The folder that the commands were written for. Empty if they are only suggested.
  QString commandsAreFor_;
};

} // namespace katascope

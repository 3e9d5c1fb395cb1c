#pragma once

#include <QTemporaryDir>

#include <map>
#include <optional>

namespace katascope::test {

/// A git repository of a test's own, on the branch main.
class GitFolder {
public:
  /// Nothing stands for a file that is deleted.
  using Files = std::map<QString, std::optional<QByteArray>>;

  GitFolder();

  QString path() const { return outer_.filePath(QStringLiteral("kata")); }
  /// A path next to the repository, for what a test makes of it.
  QString beside(const QString& name) const { return outer_.filePath(name); }

  /// Throws, failing the test, if git does.
  QString git(const QStringList& arguments) const;
  void commit(const QString& message, const Files& files) const;

  /// Six commits of a function in sh: a red, a green, a test with its code, a syntax error, its
  /// mending and a refactor.
  void commitAdding() const;
  static inline const QString addingBuild = QStringLiteral("sh -n add.sh");
  static inline const QString addingTest = QStringLiteral("sh add_test.sh");

private:
  QTemporaryDir outer_;
};

} // namespace katascope::test

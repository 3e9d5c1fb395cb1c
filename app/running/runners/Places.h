#pragma once

#include <QMultiHash>
#include <QStringList>

namespace katascope::running {

/// Finds the places in a stack that are in the user's own files.
class Places {
public:
  /// The names are relative to the folder where the commands run.
  Places(QString folder, const QStringList& ownFiles);

  bool isOwnFile(const QString& name) const;
  QString textOf(const QString& ownFile) const;
  /// Each as "file:line", in the text's order. A test's group tells files of one name apart.
  QStringList allIn(const QString& text, const QString& group) const;

private:
  QString resolve(QString name, const QString& group) const;

  QString folder_;
  /// By their last parts.
  QMultiHash<QString, QString> files_;
};

} // namespace katascope::running

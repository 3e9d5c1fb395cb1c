#pragma once

#include "core/kata/json/Json.h"

#include <QTemporaryDir>

namespace katascope::test {

/// A starter in a temporary folder.
class Starter {
public:
  explicit Starter(const QString& kata, const QString& language = "python");

  QString path(const QString& name = {}) const { return home_.filePath("kata/" + name); }
  const Starter& put(const QString& name, const QByteArray& text) const;
  /// What the verb prints for this folder. Throws, failing the test, if that is no JSON.
  Json json(const QString& verb, const QStringList& more = {}) const;

private:
  QTemporaryDir home_;
};

/// A right snail in Python, which walks with a cursor and takes each cell on line 6.
QByteArray walkingSnail();

/// A file of unittest, with a test for each name and its lines.
QByteArray pythonTests(const QByteArray& module,
                       const std::vector<std::pair<QByteArray, QByteArray>>& tests);

} // namespace katascope::test

#pragma once

#include <QStringList>

namespace katascope {

/// A path whose file name may hold `%d`, or a padded form such as `%03d`, for a step's number.
class OutputName {
public:
  explicit OutputName(const QString& path);

  bool isSeries() const;
  /// A further page is such as 13-2.png.
  QString pathOf(int number, int page = 1) const;
  /// The files that are there now and that have this name, with any number.
  QStringList existing() const;

private:
  /// Empty, or ending in a slash.
  QString folder_;
  QString name_;
};

} // namespace katascope

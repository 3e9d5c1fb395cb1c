#pragma once

#include <QWidget>

#include <functional>

namespace katascope {

/// Has a screen reader say what a widget now shows, wherever the focus is.
class Announcer : public QWidget {
  Q_OBJECT

public:
  /// `words` is asked only when something listens, and is also the parent's description.
  Announcer(QWidget& parent, std::function<QString()> words);

  QString words() const { return words_(); }
  /// Soon, so that of several changes only the last is said. The same words are not said again.
  void announce();

private:
  void say();

  std::function<QString()> words_;
  QString said_;
  bool isDue_ = false;
};

} // namespace katascope

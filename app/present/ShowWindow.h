#pragma once

#include <QPointer>
#include <QWidget>

class QHBoxLayout;

namespace katascope {

/// What the audience view and the console share: either can be the one that the presenter works in.
class ShowWindow : public QWidget {
  Q_OBJECT

public:
  explicit ShowWindow(const QString& title);

  /// Lays the sheet over the whole window, and gives it the keyboard.
  void cover(QWidget* sheet);
  /// Puts the panel at the left of the window.
  void dockAtLeft(QWidget* panel);

signals:
  void closed();

protected:
  QWidget& content() const { return *content_; }

  void resizeEvent(QResizeEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

private:
  QHBoxLayout* row_;
  QWidget* content_;
  QPointer<QWidget> sheet_;
};

} // namespace katascope

#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace katascope {

class SlideActions;
class StoryCopies;
class SlideList;
class TalkDocument;

/// The talk's title, its slides, and the details of the one that is selected. Within it, the usual
/// keys for Undo and Redo act on the talk.
class TalkPanel : public QWidget {
  Q_OBJECT

public:
  /// `footer` has an action for each button at the foot.
  TalkPanel(TalkDocument& document, const SlideActions& actions, StoryCopies& copies,
            const QList<QAction*>& footer);

  /// Shown above the slides, unless it is empty.
  void setRemark(const QString& remark);

signals:
  /// The user has chosen a slide in the list.
  void slidePicked();

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  void showTalk();

  TalkDocument& document_;
  QLineEdit* title_;
  QLabel* remark_;
  SlideList* list_;
};

} // namespace katascope

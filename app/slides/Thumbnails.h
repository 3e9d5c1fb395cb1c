#pragma once

#include "app/background/Background.h"
#include "app/models/talk/TalkModel.h"

#include <QIdentityProxyModel>
#include <QImage>

#include <list>

namespace katascope {

struct Theme;

/// A talk's slides as a list shows them: a title, a line of detail and a thumbnail. A thumbnail is
/// painted off the GUI thread when first asked for, and dataChanged() says when it is ready.
class Thumbnails : public QIdentityProxyModel {
  Q_OBJECT

public:
  enum Role {
    DetailRole = Qt::UserRole,
    /// What is wrong with the slide, in a few words. Empty if nothing is.
    ProblemRole,
    /// Of the whole kata or story, whatever the slide's range. Absent until the thumbnail is ready.
    StepCountRole,
  };

  explicit Thumbnails(TalkModel& talk, QObject* parent = nullptr);

  QVariant data(const QModelIndex& index, int role) const override;

private:
  struct Thumbnail {
    /// Without its notes, which change nothing here.
    SlideSpec spec;
    const Theme* theme;
    bool isPainted = false;
    QImage image{};
    QString problem{};
    int stepCount = 0;
  };

  const Thumbnail& thumbnailFor(int row) const;
  void paintNext() const;
  static Thumbnail painted(Thumbnail thumbnail, Job& job);

  TalkModel& talk_;
  /// The most recently used first.
  mutable std::list<Thumbnail> thumbnails_;
  mutable Background background_;
};

} // namespace katascope

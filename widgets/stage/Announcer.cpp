#include "widgets/stage/Announcer.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace katascope {
namespace {

Announcer* announcerOf(const QObject& object) {
  return object.findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
}

class AccessiblePicture final : public QAccessibleWidget {
public:
  explicit AccessiblePicture(QWidget* picture) : QAccessibleWidget(picture, QAccessible::Graphic) {}

  QString text(QAccessible::Text kind) const override {
    const Announcer* announcer =
        kind == QAccessible::Description ? announcerOf(*widget()) : nullptr;
    return announcer != nullptr ? announcer->words() : QAccessibleWidget::text(kind);
  }
};

QAccessibleInterface* accessibleOfPicture(const QString& className, QObject* object) {
  if (auto* announcer = qobject_cast<Announcer*>(object)) {
    return new QAccessibleWidget(announcer, QAccessible::Notification);
  }
  const bool isPicture =
      className == u"katascope::StageView" || className == u"katascope::SceneView";
  return isPicture ? new AccessiblePicture(qobject_cast<QWidget*>(object)) : nullptr;
}

} // namespace

Announcer::Announcer(QWidget& parent, std::function<QString()> words)
    : QWidget(&parent), words_(std::move(words)) {
  QAccessible::installFactory(accessibleOfPicture);
  setAttribute(Qt::WA_TransparentForMouseEvents);
  resize(1, 1);
}

void Announcer::announce() {
  if (QAccessible::isActive() && !std::exchange(isDue_, true)) {
    QTimer::singleShot(0, this, &Announcer::say);
  }
}

void Announcer::say() {
  isDue_ = false;
  if (const QString now = words(); !isVisible() || std::exchange(said_, now) == now) {
    return;
  }
  QAccessibleEvent described(parentWidget(), QAccessible::DescriptionChanged);
  QAccessible::updateAccessibility(&described);
  // A reader says a new description only where the focus is, and a notification anywhere.
  if (!parentWidget()->hasFocus()) {
    setAccessibleName(said_);
    QAccessibleEvent shown(this, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
  }
}

} // namespace katascope

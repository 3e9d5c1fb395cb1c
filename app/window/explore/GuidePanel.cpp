#include "app/window/explore/GuidePanel.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Fonts.h"

#include <QLabel>

namespace katascope {
namespace {

Column paragraphs(const QStringList& texts) {
  Column column({});
  for (const QString& text : texts) {
    column.layout()->addWidget(plainLabel(text));
  }
  return column;
}

} // namespace

QWidget* taskPanel(const KataGuide& guide) {
  QLabel* task = plainLabel(guide.task);
  task->setFont(fontOf(Face::Sans, 15, true));
  QLabel* example = plainLabel(guide.example, Role::Note);
  example->setFont(fontOf(Face::Mono, 13));
  return Column{task, paragraphs(guide.rules), example, Space{6}}.widget();
}

QWidget* thingsToTryPanel(const KataGuide& guide) {
  return Column{Space{10}, plainLabel(QLabel::tr("Things to try"), Role::Heading),
                paragraphs(guide.thingsToTry)}
      .widget();
}

} // namespace katascope

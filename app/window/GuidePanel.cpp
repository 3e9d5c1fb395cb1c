#include "app/window/GuidePanel.h"

#include "widgets/controls/Roles.h"
#include "widgets/stage/Fonts.h"

#include <QLabel>
#include <QVBoxLayout>

namespace katascope {

GuidePanel::GuidePanel(const KataGuide& guide, QWidget* parent) : QWidget(parent) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(5);
  const auto addSection = [&](const QString& heading, const QStringList& paragraphs) {
    column->addSpacing(10);
    column->addWidget(plainLabel(heading, Role::Heading));
    QLabel* label = nullptr;
    for (const QString& paragraph : paragraphs) {
      column->addWidget(label = plainLabel(paragraph));
    }
    return label;
  };
  addSection(tr("Rules"), guide.rules);
  addSection(tr("For example"), {guide.example})->setFont(fontOf(Face::Mono, 14));
  addSection(tr("Things to try"), guide.thingsToTry);
}

} // namespace katascope

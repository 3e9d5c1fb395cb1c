#pragma once

#include "app/window/export/ExportOffer.h"

#include <QObject>

class QAction;

namespace katascope {

class Menus;
class PageStack;
class TalkModel;

/// Gives the window Export and Copy Picture. It builds nothing until one of them is asked for.
class ExportController : public QObject {
  Q_OBJECT

public:
  ExportController(PageStack& pages, Menus& menus, const TalkModel& talk,
                   std::function<bool()> isStageHidden, QObject* parent);

  /// For a button.
  QAction* exportAction() const { return export_; }

private:
  std::vector<ExportOffer> offers(bool withStage) const;
  void openDialog(std::vector<ExportOffer> offered);
  void copyPicture();

  PageStack& pages_;
  const TalkModel& talk_;
  std::function<bool()> isStageHidden_;
  QAction* export_;
};

} // namespace katascope

#pragma once

#include "app/present/ShowCommand.h"

#include <QObject>

#include <memory>

namespace katascope {

class Overview;
class ShowWindow;
class StageView;
struct Talk;

/// The overview and the list of keys. One at a time may cover the window that the presenter works
/// in. Each is built when first asked for, and is owned here, since it moves between the windows.
class Sheets : public QObject {
  Q_OBJECT

public:
  explicit Sheets(const Talk& talk);
  ~Sheets() override;

  bool isOpen() const { return open_ != nullptr; }
  /// Null unless it is open.
  Overview* overview() const;

  /// Opens or closes the sheet of this command, Overview or Keys. The overview marks the slide.
  void toggle(ShowCommand command, ShowWindow& presenterWindow, int slide);
  void moveTo(ShowWindow& presenterWindow);
  void close();

signals:
  void closed();
  /// The overview has closed by then.
  void slidePicked(int index);

private:
  QWidget* sheetOf(ShowCommand command);

  const Talk& talk_;
  std::unique_ptr<Overview> overview_;
  std::unique_ptr<StageView> keys_;
  QWidget* open_ = nullptr;
};

} // namespace katascope

#pragma once

#include "core/kata/ColouredLines.h"

#include <QTextEdit>

namespace katascope {

/// A message or an output, perhaps under the code that it is about. All of it can be copied.
class EvidenceBox : public QTextEdit {
  Q_OBJECT

public:
  struct Evidence {
    QString words{};
    /// May be null. The lines around `line`, from 0, are shown.
    std::shared_ptr<const ColouredLines> code{};
    int line = 0;

    bool operator==(const Evidence&) const = default;
  };

  explicit EvidenceBox(const QString& name, QWidget* parent = nullptr);

  /// It hides while there is nothing to show. The same again keeps the reader's place.
  void setEvidence(Evidence evidence);
  /// As high as its text, within reason.
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

protected:
  void changeEvent(QEvent* event) override;

private:
  void write();

  Evidence evidence_;
};

} // namespace katascope

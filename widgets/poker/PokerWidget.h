#pragma once

#include "core/kata/Options.h"
#include "core/poker/Census.h"
#include "core/poker/Trace.h"
#include "widgets/kata/KataWidget.h"

namespace katascope {

/// Deals, groups, ranks and compares the hands. A click on a rung of the ladder goes to its step,
/// and pointing at one tells what it is, and how rare.
class PokerWidget : public KataWidget {
  Q_OBJECT

public:
  explicit PokerWidget(QWidget* parent = nullptr);

  QRectF rungRect(poker::Category category) const;

public slots:
  void showTrace(const katascope::poker::Trace& trace,
                 std::shared_ptr<const katascope::Narrator> narrator,
                 const katascope::Options& options);

signals:
  void dealAsked();

protected:
  bool event(QEvent* event) override;

private:
  std::optional<poker::Category> rungAt(QPointF point) const;
  std::optional<Step> stepAt(QPointF point) const override;

  std::optional<poker::Trace> trace_;
  std::optional<poker::Census> census_;
};

} // namespace katascope

#pragma once

#include "app/models/KataModel.h"
#include "app/models/poker/DealListModel.h"
#include "core/kata/Random.h"
#include "core/poker/Picking.h"
#include "core/poker/Trace.h"

namespace katascope {

class PokerModel : public KataModel {
  Q_OBJECT

public:
  explicit PokerModel(QObject* parent = nullptr);

  static const KataInfo& declaration();

  DealListModel& deals() { return deals_; }

public slots:
  /// Changes the deal on show and leaves the input's other deals.
  void toggleCard(katascope::poker::Card card, katascope::poker::Target target);
  void clearDeal();
  /// Replaces the input with as many hands and cards as are on show. The first has the category.
  void dealAtRandom(std::optional<katascope::poker::Category> category);
  /// A bad line's row opens nothing.
  void openRow(int row);

signals:
  void traceChanged(const katascope::poker::Trace& trace,
                    std::shared_ptr<const katascope::Narrator> narrator,
                    const katascope::Options& options);
  /// The deal that picking changes. Unlike a trace's, it may have no hands.
  void draftChanged(const katascope::poker::Deal& deal, katascope::poker::Layout layout);
  void rowShown(int row, const QString& tally);
  void pickRefused(const QString& why);

private:
  const SolvedPoker& shown() const;
  poker::Layout layout() const;
  void setDraft(poker::Deal deal, SharedText source, TextSpan span);
  void rewrite(poker::Deal deal);

  poker::Deal draft_;
  /// The text that the draft stands in, and where.
  SharedText draftSource_ = shareText({});
  TextSpan draftSpan_;
  Random random_{std::random_device()()};
  DealListModel deals_{this};
};

} // namespace katascope

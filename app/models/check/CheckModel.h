#pragma once

#include "app/background/Background.h"
#include "app/models/check/CheckInfo.h"
#include "app/models/check/CheckSetup.h"

namespace katascope {

/// One kata's check: what to run, and the latest report.
///
/// The command starts only on start(). It runs off the GUI thread, and
/// ends with the model.
class CheckModel : public QObject {
  Q_OBJECT

public:
  using ReportPtr = std::shared_ptr<const check::Report>;

  explicit CheckModel(const KataInfo& kata, QObject* parent = nullptr);

  const CheckSetup& setup() const { return setup_; }
  const CheckPlan& plan() const { return plan_; }
  /// Never null. Before a run it lists the cases.
  const ReportPtr& report() const { return report_; }
  /// Why the last start came to nothing, if it did.
  const QString& problem() const { return problem_; }
  bool isRunning() const { return background_.isBusy(); }
  /// The options under which Explore gives the answers that this check expects.
  Options exploreOptions() const;

public slots:
  /// Other options, other groups or another seed mean other cases, so they clear the report.
  void setSetup(katascope::CheckSetup setup);
  /// Starts afresh if a check is under way.
  void start();
  void stop();

signals:
  /// The report, the problem, or whether it is running.
  void changed();
  void started();

private:
  void clearReport();
  void refuseWith(const QString& problem);
  void accept(Result<check::Report> report);

  const KataInfo& kata_;
  CheckSetup setup_;
  CheckPlan plan_;
  ReportPtr report_;
  QString problem_;
  Background background_{this};
};

} // namespace katascope

#pragma once

#include "app/models/KataModel.h"
#include "core/diamond/Trace.h"

namespace katascope {

class DiamondModel : public KataModel {
  Q_OBJECT

public:
  explicit DiamondModel(QObject* parent = nullptr);

  static const KataInfo& declaration();
  static bool showsMirrors(const Options& options);

public slots:
  void pickLetter(katascope::diamond::Letter letter);

signals:
  void traceChanged(const katascope::diamond::Trace& trace,
                    std::shared_ptr<const katascope::Narrator> narrator, bool mirrors);
};

} // namespace katascope

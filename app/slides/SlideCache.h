#pragma once

#include "app/slides/BuiltSlide.h"

#include <map>

namespace katascope {

struct ReadySlide {
  BuiltSlide built;
  /// Why it could not be built. The slide then says so, and the show goes on.
  std::optional<Diagnostic> fault{};
};

/// Builds the slides near the one on show, off the GUI thread, and lets distant ones go.
class SlideCache : public QObject {
  Q_OBJECT

public:
  explicit SlideCache(std::vector<SlideSpec> specs);

  /// Null if it is not ready.
  std::shared_ptr<const ReadySlide> find(int index) const;
  void centreOn(int index);
  /// It is built again when it is next wanted.
  void replace(int index, SlideSpec spec);

signals:
  void slideBuilt();

private:
  /// The most urgent first.
  std::vector<int> wanted() const;
  void buildNext();

  std::vector<SlideSpec> specs_;
  std::map<int, std::shared_ptr<const ReadySlide>> ready_;
  int centre_ = 0;
  std::optional<int> building_;
  Background background_;
};

} // namespace katascope

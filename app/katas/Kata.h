#pragma once

#include "app/models/KataModel.h"
#include "core/kata/Comparison.h"
#include "widgets/kata/KataWidget.h"

#include <span>

namespace katascope {

class TraceScene;
namespace trace {
struct Trace;
}
namespace story {
struct Exhibits;
}

/// A kata's model and widgets, already joined by their own signals and slots.
struct KataParts {
  KataModel* model = nullptr;
  /// Its actions() go into the menus, and their keys work wherever the focus has no use for them.
  KataWidget* widget = nullptr;
  /// Optional: in the side column, under the examples.
  QWidget* tools = nullptr;
  /// Optional: a strip as wide as the stage, just under it.
  QWidget* tray = nullptr;
};

/// All that the window, the presenter, the exporter and the command line know of a kata.
struct Kata {
  const KataInfo& info;
  /// The picture alone, needing nothing more: it may take a while, and may run on any thread.
  /// It is given the kata's own SolvedInput, and every option.
  std::shared_ptr<const KataScene> (*picture)(const SolvedInput& solvedInput,
                                              const Options& options);
  /// Expected beside actual, with the difference marked. It fits any area and ignores the moment.
  /// It is given every option. Null for a kata that has neither a check nor a story.
  std::shared_ptr<const Scene> (*comparison)(const Comparison& comparison, const Options& options);
  /// The parts belong to `owner`. The model has no input yet.
  KataParts (*assemble)(QWidget* owner);
  /// The compiled code behind a story of this kata, which makes Try it possible. Optional.
  const story::Exhibits& (*exhibits)() = nullptr;
  /// The picture of someone's own run, whose input its check can read. It is given every option.
  std::shared_ptr<const TraceScene> (*tracePicture)(
      const std::shared_ptr<const trace::Trace>& trace, const Options& options) = nullptr;
};

/// In the order of the window's tabs.
std::span<const Kata> allKatas();

/// Their ids, for a message.
std::string listKatas();

/// A refusal lists the katas.
Result<const Kata*> findKata(const QString& id);
Result<const KataInfo*> findKataInfo(const QString& id);

/// Makes the connections that every kata has, between its model and its widget.
KataParts assembleKata(const Kata& kata, QWidget* owner);

} // namespace katascope

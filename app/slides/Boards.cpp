#include "app/slides/Boards.h"

#include "app/slides/Stories.h"
#include "app/stories/DojoFiles.h"
#include "app/stories/Fingerprints.h"
#include "app/stories/StoryLibrary.h"
#include "app/talks/TalkFile.h"
#include "core/kata/Text.h"
#include "core/story/Edits.h"

#include <QCoreApplication>

namespace katascope {
namespace {

bool areRoads(const DojoSpec& spec) {
  return std::ranges::any_of(spec.stories, [](const StorySpec& one) { return !one.opened; });
}

struct Retrospective {
  Q_DECLARE_TR_FUNCTIONS(Retrospective)

public:
  /// By the kind of moment.
  static QString questionOn(const story::Highlight& moment) {
    return std::array{tr("What did that test ask for, and what asks for it now?"),
                      tr("What made the next test come before the last one passed?"),
                      tr("Which test would have asked for this change?"),
                      tr("What would a smaller step have been here?"),
                      tr("Could this have been two steps, each with its own test?"),
                      tr("How would they know that this test can fail?")}
        .at(static_cast<std::size_t>(moment.kind));
  }

  static Talk talkOf(const DojoSpec& copies, const story::Dojo& dojo,
                     const std::vector<story::Dojo::Told>& moments) {
    Talk talk{tr("%1: retrospective").arg(boardTitleOf(copies))};
    talk.slides.push_back(
        {{.content = DojoSpec{copies.stories},
          .notes = tr("Let each pair find its row. What do the rows have in common?")}});
    if (std::ranges::any_of(copies.stories, [](const StorySpec& one) {
          return storyOf(one).value()->hasScores();
        })) {
      talk.slides.push_back({{.content = DojoSpec{copies.stories, true},
                              .notes = tr("Where does a line jump, and where does it stay level? "
                                          "Ask that pair what happened there.")}});
    }
    for (const auto& [row, moment] : moments) {
      const QString place = QString::fromStdString(dojo.nameOf({row, moment.chapter}));
      talk.slides.push_back(
          {{.content = copies.stories.at(row),
            .range = StepRange{moment.chapter, moment.chapter},
            .notes = tr("%1: %2.\nAsk the pair: %3")
                         .arg(place, QString::fromStdString(moment.fact), questionOn(moment))},
           tr("%1: %2").arg(place, QString::fromStdString(moment.label))});
    }
    return talk;
  }
};

} // namespace

QString boardTitleOf(const DojoSpec& spec) {
  std::set<const Kata*> katas;
  for (const StorySpec& one : spec.stories) {
    katas.insert(storyOf(one)
                     .map([](const SharedStory& story) { return kataOf(*story); })
                     .value_or(nullptr));
  }
  katas.erase(nullptr);
  if (katas.size() != 1) {
    return Retrospective::tr("The dojo");
  }
  return (areRoads(spec) ? Retrospective::tr("%1: roads to the same solution")
                         : Retrospective::tr("%1 dojo"))
      .arg((*katas.begin())->info.title);
}

story::BoardSlide::Content boardOf(const DojoSpec& spec, std::vector<story::SharedRow> rows) {
  return {std::make_shared<const story::Dojo>(std::move(rows)), boardTitleOf(spec),
          spec.showsScores, areRoads(spec)};
}

Result<BuiltSlide> buildBoardSlide(const DojoSpec& spec, std::optional<StepRange> range) {
  std::vector<story::SharedRow> rows;
  std::ranges::transform(spec.stories, std::back_inserter(rows), dojoRowOf);
  const auto slide = std::make_shared<story::BoardSlide>(boardOf(spec, std::move(rows)));
  return rangeWithin(range, slide->stepCount()).map([&](StepRange steps) {
    return BuiltSlide{slide, steps, boardTitleOf(spec)};
  });
}

Result<Talk> retrospectiveOf(const DojoSpec& spec, const story::Dojo& dojo, Job& job) {
  constexpr std::size_t mostMoments = 5;
  const auto moments = dojo.mostTelling(mostMoments);
  const auto talkWith = [&](bool keepsAllCode) {
    DojoSpec copies;
    for (int row = 0; row < dojo.rowCount() && job.report(1.0 * row / dojo.rowCount()); ++row) {
      story::Story copy = *shownPartOf(dojo.at(row).story);
      copy.who = dojo.at(row).who;
      for (const auto& [at, moment] : moments) {
        if (at == row) {
          std::string& text = copy.chapters.at(moment.chapter.index).text;
          text.insert(0, dojo.nameOf({row, moment.chapter}) + ": " + moment.fact + ". ");
          text = std::string(trim(text));
          colourStory(copy, job.cancellation(),
                      StepRange{moment.chapter.previous(), moment.chapter});
        }
      }
      if (!keepsAllCode && std::ranges::count(moments, row, &story::Dojo::Told::row) == 0) {
        eraseFiles(copy, allFileNames(copy));
      }
      copies.stories.push_back({QString::fromStdString(copy.who),
                                std::make_shared<const story::Story>(std::move(copy))});
    }
    if (job.isCancelled()) {
      return Result<Talk>(readingCancelled());
    }
    Talk talk = Retrospective::talkOf(copies, dojo, moments);
    return writeTalk(talk).map([&](const std::string&) { return std::move(talk); });
  };
  if (spec.stories.empty()) {
    return refuse("No pair has saved a run yet.");
  }
  // A large dojo fits only without the code that no slide shows.
  return talkWith(true).or_else([&](const Diagnostic&) { return talkWith(false); });
}

} // namespace katascope

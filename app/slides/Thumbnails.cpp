#include "app/slides/Thumbnails.h"

#include "app/slides/BuiltSlide.h"
#include "app/slides/SlideWords.h"
#include "widgets/stage/Miniature.h"
#include "widgets/stage/WindowStyle.h"

namespace katascope {

Thumbnails::Thumbnails(TalkModel& talk, QObject* parent)
    : QIdentityProxyModel(parent), talk_(talk) {
  setSourceModel(&talk);
  // Queued, so that the painted thumbnail is in its place by then.
  connect(
      &background_, &Background::busyChanged, this,
      [this](bool busy) {
        if (!busy && talk_.rowCount() > 0) {
          emit dataChanged(index(0, 0), index(talk_.rowCount() - 1, 0), {Qt::DecorationRole});
        }
      },
      Qt::QueuedConnection);
}

QVariant Thumbnails::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  switch (role) {
  case Qt::DisplayRole:
    return titleOf(talk_.slide(index.row()));
  case DetailRole:
    return extentOf(talk_.slide(index.row()).spec);
  case Qt::DecorationRole:
    return thumbnailFor(index.row()).image;
  case ProblemRole:
    return thumbnailFor(index.row()).problem;
  case StepCountRole:
    if (const int count = thumbnailFor(index.row()).stepCount; count > 0) {
      return count;
    }
    return {};
  default:
    return QIdentityProxyModel::data(index, role);
  }
}

const Thumbnails::Thumbnail& Thumbnails::thumbnailFor(int row) const {
  constexpr std::size_t kept = 200;
  const SlideSpec& spec = talk_.slide(row).spec;
  const Theme* chosen = findTheme(talk_.talk().theme);
  Thumbnail wanted{{.content = spec.content,
                    .range = spec.range,
                    .asks = spec.asks,
                    .view = spec.view,
                    .timer = spec.timer},
                   chosen ? chosen : &windowTheme()};
  const auto found = std::ranges::find_if(thumbnails_, [&](const Thumbnail& thumbnail) {
    return thumbnail.theme == wanted.theme && thumbnail.spec == wanted.spec;
  });
  if (found != thumbnails_.end()) {
    thumbnails_.splice(thumbnails_.begin(), thumbnails_, found);
    return thumbnails_.front();
  }
  // While a range is being edited, the picture before stands in, and the step count still holds.
  const auto alike = std::ranges::find_if(thumbnails_, [&](const Thumbnail& thumbnail) {
    return thumbnail.spec.content == spec.content;
  });
  if (alike != thumbnails_.end()) {
    wanted.image = alike->image;
    wanted.stepCount = alike->stepCount;
  }
  thumbnails_.push_front(std::move(wanted));
  if (thumbnails_.size() > kept) {
    thumbnails_.pop_back();
  }
  paintNext();
  return thumbnails_.front();
}

void Thumbnails::paintNext() const {
  const auto waiting = std::ranges::find(thumbnails_, false, &Thumbnail::isPainted);
  if (waiting == thumbnails_.end() || background_.isBusy()) {
    return;
  }
  background_.start(
      [thumbnail = *waiting](Job& job) { return Result<Thumbnail>(painted(thumbnail, job)); },
      [this,
       blank = Thumbnail{waiting->spec, waiting->theme, true}](const Result<Thumbnail>& result) {
        const Thumbnail done = result.value_or(blank);
        std::ranges::replace_if(
            thumbnails_,
            [&](const Thumbnail& thumbnail) {
              return thumbnail.theme == done.theme && thumbnail.spec == done.spec;
            },
            done);
        paintNext();
      });
}

Thumbnails::Thumbnail Thumbnails::painted(Thumbnail thumbnail, Job& job) {
  thumbnail.isPainted = true;
  // A kata is known by its result, unless the room is to guess that, and a story by its first
  // chapter.
  SlideSpec spec = thumbnail.spec;
  if (std::holds_alternative<StorySpec>(spec.content)) {
    const Step first = spec.range.value_or(StepRange()).first;
    spec.range = {first, first};
  }
  if (auto built = buildOwnSteps(
          {.content = spec.content, .range = spec.range, .view = spec.view, .timer = spec.timer},
          job)) {
    thumbnail.stepCount = built->slide->stepCount();
    if (spec.asks) {
      built = withQuestions(*built);
    }
    thumbnail.image = QImage(fullSlide / 4, QImage::Format_RGB32);
    QPainter painter(&thumbnail.image);
    TextLog log;
    paintMiniature(
        painter,
        {*built->slide, *thumbnail.theme, {spec.asks ? built->range.first : built->range.last}},
        fullSlide, thumbnail.image.rect(), &log);
    thumbnail.problem = log.cutOff(fullSlide).isEmpty() ? QString() : tr("Text is cut off");
    if (!built->flaws.empty()) {
      thumbnail.problem = tr("A picture cannot be shown");
    } else if (spec.asks && built->solvedInput && !built->hasQuestion()) {
      thumbnail.problem = tr("Asks nothing");
    }
  } else {
    thumbnail.problem = tr("Cannot be shown");
    // With its steps known, a range that is too long can be mended.
    thumbnail.stepCount = buildOwnSteps({spec.content}, job)
                              .map([](const BuiltSlide& whole) { return whole.range.count(); })
                              .value_or(0);
  }
  return thumbnail;
}

} // namespace katascope

#include "app/katas/Kata.h"
#include "app/slides/Boards.h"
#include "app/slides/Talks.h"
#include "app/stories/StoryLibrary.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Slides.h"
#include "tests/bench/Table.h"
#include "widgets/stage/raster/Repainter.h"

#include <deque>

namespace katascope::bench {
namespace {

constexpr QSize fullHd(1920, 1080);
constexpr QSize ultraHd(3840, 2160);

/// The seconds that each frame takes, repainted in a window as the stage does it.
std::vector<double> frameTimes(const std::vector<Frame>& frames, QSize size) {
  Repainter repainter;
  QImage window(size, QImage::Format_RGB32);
  window.fill(0);
  std::vector<double> times;
  times.reserve(frames.size());
  for (const Frame& frame : frames) {
    times.push_back(secondsOf([&] {
      const QRegion changed = repainter.takeFrame(size, [&](QPainter& painter) {
        TextLog log;
        frame.paint(painter, size, &log);
      });
      repainter.paintOn(window, changed);
    }));
  }
  return times;
}

std::vector<double> frameTimes(const Slide& slide, const std::vector<Moment>& moments, QSize size) {
  std::vector<Frame> frames;
  frames.reserve(moments.size());
  for (const Moment moment : moments) {
    frames.push_back({slide, allThemes().front(), moment});
  }
  return frameTimes(frames, size);
}

/// The selection goes through every light of twelve pairs.
std::vector<double> boardTimes() {
  const DojoSpec spec{
      std::vector(story::BoardView::mostRows, StorySpec{QStringLiteral("poker-rust")})};
  const auto row =
      std::make_shared<const story::DojoRow>(storyOf(spec.stories.front()).value(), "Table");
  const auto content = boardOf(spec, std::vector(spec.stories.size(), row));
  std::deque<story::BoardSlide> boards;
  std::vector<Frame> frames;
  for (int pair = 0; pair < story::BoardView::mostRows; ++pair) {
    for (Step step; step <= row->story->lastChapter(); step = step.next()) {
      boards.emplace_back(content, story::BoardView{.selected = story::DojoPlace{pair, step}});
      frames.push_back({boards.back(), allThemes().front(), {}});
    }
  }
  return frameTimes(frames, ultraHd);
}

double plainCopy(QSize size) {
  // Halves of one block are aligned alike. Two blocks can copy four times slower, by their
  // addresses.
  QImage both(size.width(), size.height() * 2, QImage::Format_RGB32);
  both.fill(0);
  const QImage from(both.constBits(), size.width(), size.height(), both.format());
  QImage to(both.scanLine(size.height()), size.width(), size.height(), both.format());
  std::vector<double> times(101);
  for (double& time : times) {
    time = secondsOf([&] { QPainter(&to).drawImage(0, 0, from); });
  }
  return percentile(times, 0.5);
}

/// The median frame of twenty steps played from the middle of the grid.
double midwayFrame(const std::string& input) {
  BuiltSlide built = snailSlide(input);
  const int middle = built.range.count() / 2;
  built.range = {Step(middle), Step(middle + 20)};
  return percentile(frameTimes(*built.slide, momentsOf(built, 60, 1), fullHd), 0.5);
}

/// A tile and a label for every cell, every frame: what the snail's picture avoids.
double everyCellFrame(int side) {
  const Theme& theme = allThemes().front();
  QImage image(fullHd, QImage::Format_RGB32);
  std::vector<double> times(9);
  for (double& time : times) {
    time = secondsOf([&] {
      QPainter painter(&image);
      painter.fillRect(image.rect(), theme.stage);
      painter.setRenderHint(QPainter::Antialiasing);
      painter.setFont(fontOf(Face::Mono, 4));
      const double pitch = 800.0 / side;
      for (int cell = 0; cell < side * side; ++cell) {
        const auto [row, column] = std::div(cell, side);
        const QRectF tile(column * pitch, row * pitch, pitch * 0.9, pitch * 0.9);
        painter.fillRect(tile, theme.done);
        painter.drawText(tile, Qt::AlignCenter, QString::number(cell + 1));
      }
    });
  }
  return percentile(times, 0.5);
}

/// The median frame at this step, when the frame before was far away.
double seekFrame(const BuiltSlide& built, Step step) {
  std::vector<Moment> moments;
  for (int round = 0; round < 30; ++round) {
    moments.insert(moments.end(), {{Step(built.range.count() / 2 + round)}, {step}});
  }
  const std::vector<double> times = frameTimes(*built.slide, moments, fullHd);
  std::vector<double> arrivals;
  for (std::size_t i = 1; i < times.size(); i += 2) {
    arrivals.push_back(times[i]);
  }
  return percentile(arrivals, 0.5);
}

} // namespace

void benchFrames() {
  std::vector<std::pair<std::string, SlideSpec>> specs;
  for (const Kata& kata : allKatas()) {
    specs.push_back({kata.info.id.toStdString(),
                     {KataSpec{kata.info.id, kata.info.inputOf(kata.info.examples.front())}}});
  }
  specs.push_back({"the diamond's story", {StorySpec{QStringLiteral("diamond")}}});
  const Talk talk = readTalkFile(QStringLiteral(":/talks/snail.kata")).value().talk;
  specs.emplace_back("a trace", std::ranges::find_if(talk.slides, [](const TalkSlide& slide) {
                                  return std::holds_alternative<TraceSpec>(slide.spec.content);
                                })->spec);
  specs.back().second.range.reset();
  const auto print = [](const std::string& name, const std::vector<double>& times) {
    printAtMost("99th percentile 4K frame: " + name, milliseconds(percentile(times, 0.99)),
                {"a plain copy", milliseconds(plainCopy(ultraHd))}, 2);
  };
  for (const auto& [name, spec] : specs) {
    const BuiltSlide built = slideFor(spec);
    std::vector<Moment> moments = momentsOf(built, 60, 2);
    // The window does not repaint a picture that is holding still.
    moments.erase(std::ranges::unique(moments).begin(), moments.end());
    print(name, frameTimes(*built.slide, moments, ultraHd));
  }
  print("a board of twelve", boardTimes());
}

void benchLargeGrids() {
  printFaster("A frame of a 100 x 100 snail", milliseconds(midwayFrame("count 100")),
              {"repainting every cell", milliseconds(everyCellFrame(100))}, 10);
  printAtMost("A frame at 1000 x 1000", milliseconds(midwayFrame("count 1000")),
              {"at 30 x 30", milliseconds(midwayFrame("count 30"))}, 2);
  const BuiltSlide large = snailSlide("count 1000");
  printAtMost("Seek to the last step and paint, 1000 x 1000",
              milliseconds(seekFrame(large, large.range.last)),
              {"the first step", milliseconds(seekFrame(large, Step(1)))}, 3);
}

} // namespace katascope::bench

#include "app/export/Rendering.h"
#include "app/export/html/FilmDevice.h"
#include "app/export/writers/Writers.h"
#include "app/models/Playback.h"
#include "app/slides/Stories.h"

#include <QRegularExpression>

namespace katascope {
namespace {

/// A phone's motion is recorded at a lower rate, which keeps a talk small enough to send.
constexpr double uprightFrameShare = 1.0 / 3;

QString playerFile(const QString& name) {
  return resourceText(QStringLiteral("player/") + name);
}

/// Its modules as one, since a page from a disk can import nothing. main.js comes last.
QString playerScript() {
  static const QRegularExpression joints(QStringLiteral(R"(^(import .*\n|export ))"),
                                         QRegularExpression::MultilineOption);
  QString script;
  for (const char* name :
       {"film", "drawing", "playback", "elements", "sheets", "input", "timer", "console", "main"}) {
    script += playerFile(QLatin1StringView(name) + QStringLiteral(".js")).remove(joints);
  }
  return script;
}

QString coloursOf(const Theme& theme) {
  QString css = theme.stage.lightness() < 128 ? QStringLiteral("color-scheme: dark;") : QString();
  for (const auto& [name, colour] : {std::pair{"stage", theme.stage},
                                     {"window", theme.window},
                                     {"raised", theme.raised},
                                     {"panel", theme.panel},
                                     {"text", theme.text},
                                     {"now", theme.now},
                                     {"on-now", theme.onNow},
                                     {"focus", theme.nowText},
                                     {"link", theme.doneText}}) {
    css += QStringLiteral(" --%1: %2;").arg(QLatin1StringView(name), colour.name());
  }
  return css;
}

class HtmlWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> add(const Shot& shot) override {
    const Slide& slide = shot.frame.slide;
    const Step step = shot.frame.moment.step;
    const ExportSettings& settings = context().settings;
    if (shot.beginsClip()) {
      slides_.push_back({{"title", shot.clip.built.title.left(200).simplified().toStdString()},
                         {"isText", shot.clip.spec.isText()},
                         {"cover", steps_.size()}});
    }
    // An overview knows a slide by its result, unless that is a story's end or a question's answer.
    if (!shot.clip.spec.asks && !std::holds_alternative<StorySpec>(shot.clip.spec.content)) {
      slides_.back()["cover"] = steps_.size();
    }
    const double motion =
        shot.beginsClip() ? 0 : Playback::secondsOfMotion(slide.secondsFor(step)) / settings.speed;
    steps_.push_back(
        {{"number", shot.number},
         {"page", shot.page},
         {"slide", slides_.size() - 1},
         {"motion", std::round(motion * 1000) / 1000},
         {"seconds", std::ceil(slide.secondsFor(step) / settings.speed * 1000) / 1000},
         {"waits", !slide.answerAt(step).isEmpty()},
         {"caption", film_.indexOfText(slide.caption(step))},
         {"picture", film_.indexOfText(slide.describe({step}))},
         {"notes",
          film_.indexOfText(settings.withNotes ? notesAt(shot.clip.spec, slide, step) : QString())},
         {"code", codeOf(slide, step)}});
    const double frames = motion * settings.format->framesPerSecond;
    steps_.back().update(viewOf(shot.frame, context().size, frames, shrinkFor(context().size)));
    if (!Scale(context().size).isUpright()) {
      steps_.back()["upright"] =
          viewOf(shot.frame, {uprightSlide.width(), slide.uprightHeight(step)},
                 frames * uprightFrameShare, 1);
    }
    if (const auto& timer = shot.clip.spec.timer) {
      slides_.back()["timer"] = {{"minutes", timer->minutes}, {"turn", timer->turn.value_or(0)}};
    }
    return {};
  }

  Result<void> finish() override {
    Json film{{"size", {context().size.width(), context().size.height()}},
              {"hasNotes", context().settings.withNotes},
              {"credits", Json::array()},
              {"slides", slides_},
              {"steps", steps_}};
    for (const QString& credit : film_.credits()) {
      film["credits"].push_back(credit.toStdString());
    }
    const std::string text = film.dump().insert(1, film_.members() + ',');
    // Qt puts the length before the zlib stream. In base 64, no word of a user's can end a script.
    const QByteArray packed = qCompress(QByteArray::fromStdString(text), 9).mid(4).toBase64();
    const QString page =
        playerFile(QStringLiteral("page.html"))
            .arg(markupOf(context().title), coloursOf(*context().settings.theme),
                 playerFile(QStringLiteral("page.css")), QLatin1StringView(packed), playerScript());
    return context().staging.write(destination(), page.toUtf8());
  }

private:
  /// A step at one size: its frames, and the links and the timer of the last, which is at rest.
  Json viewOf(Frame frame, QSize size, double frameCount, double shrink) {
    const int count = std::max(1, qRound(frameCount));
    TextLog log;
    std::vector<int> frames;
    for (int number = 1; number <= count && !context().job.isCancelled(); ++number) {
      FilmDevice device(film_, size);
      QPainter painter(&device);
      painter.scale(shrink, shrink);
      frame.moment.fraction = static_cast<double>(number) / count;
      frame.paint(painter, QSizeF(size) / shrink, number == count ? &log : nullptr);
      frames.push_back(film_.endFrame());
    }
    const auto boxOf = [shrink](const QRectF& bounds) {
      const QRect box = QTransform::fromScale(shrink, shrink).mapRect(bounds).toRect();
      return Json{box.x(), box.y(), box.width(), box.height()};
    };
    Json view{
        {"size", {size.width(), size.height()}}, {"frames", frames}, {"links", Json::array()}};
    for (const TextLog::Link& link : log.links) {
      view["links"].push_back({{"address", link.address.toStdString()},
                               {"words", link.words.toStdString()},
                               {"box", boxOf(link.bounds)}});
    }
    if (!log.timer.isEmpty()) {
      view["timer"] = boxOf(log.timer);
    }
    return view;
  }

  std::vector<int> codeOf(const Slide& slide, Step step) {
    std::vector<int> listings;
    for (const NamedCode& code : slide.codeAt(step)) {
      listings.push_back(film_.indexOfText(code.name.simplified() + u'\n' + code.text));
    }
    return listings;
  }

  Film film_;
  Json slides_ = Json::array();
  Json steps_ = Json::array();
};

} // namespace

std::unique_ptr<Writer> makeHtmlWriter(const WriterContext& context) {
  return std::make_unique<HtmlWriter>(context);
}

} // namespace katascope

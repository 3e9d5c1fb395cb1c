#include "app/export/Rendering.h"
#include "app/export/html/FilmDevice.h"
#include "app/export/writers/Writers.h"
#include "app/models/Playback.h"
#include "app/slides/Stories.h"

#include <QRegularExpression>

namespace katascope {
namespace {

QString playerFile(const QString& name) {
  return resourceText(QStringLiteral("player/") + name);
}

/// Its modules as one, since a page from a disk can import nothing. main.js comes last.
QString playerScript() {
  static const QRegularExpression joints(QStringLiteral(R"(^(import .*\n|export ))"),
                                         QRegularExpression::MultilineOption);
  QString script;
  for (const char* name :
       {"film", "drawing", "playback", "elements", "sheets", "input", "console", "main"}) {
    script += playerFile(QLatin1StringView(name) + QStringLiteral(".js")).remove(joints);
  }
  return script;
}

QString coloursOf(const Theme& theme) {
  QString css = theme.stage.lightness() < 128 ? QStringLiteral("color-scheme: dark;") : QString();
  for (const auto& [name, colour] : {std::pair{"stage", theme.stage},
                                     {"window", theme.window},
                                     {"raised", theme.raised},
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
    TextLog log;
    steps_.push_back(
        {{"number", shot.number},
         {"slide", slides_.size() - 1},
         {"frames", framesOf(shot.frame, motion, log)},
         {"motion", std::round(motion * 1000) / 1000},
         {"seconds", std::ceil(slide.secondsFor(step) / settings.speed * 1000) / 1000},
         {"waits", !slide.answerAt(step).isEmpty()},
         {"caption", film_.indexOfText(slide.caption(step))},
         {"notes",
          film_.indexOfText(settings.withNotes ? notesAt(shot.clip.spec, slide, step) : QString())},
         {"code", codeOf(slide, step)}});
    steps_.back()["links"] = linksIn(log);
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
  /// The log is of the last, which is at rest.
  std::vector<int> framesOf(Frame frame, double seconds, TextLog& log) {
    const int count = std::max(1, qRound(seconds * context().settings.format->framesPerSecond));
    std::vector<int> frames;
    for (int number = 1; number <= count && !context().job.isCancelled(); ++number) {
      FilmDevice device(film_, context().size);
      QPainter painter(&device);
      frame.moment.fraction = static_cast<double>(number) / count;
      paintExported(frame, painter, context().size, number == count ? &log : nullptr);
      frames.push_back(film_.endFrame());
    }
    return frames;
  }

  std::vector<int> codeOf(const Slide& slide, Step step) {
    std::vector<int> listings;
    for (const NamedCode& code : slide.codeAt(step)) {
      listings.push_back(film_.indexOfText(code.name.simplified() + u'\n' + code.text));
    }
    return listings;
  }

  Json linksIn(const TextLog& log) const {
    const double shrink = shrinkFor(context().size);
    Json links = Json::array();
    for (const TextLog::Link& link : log.links) {
      const QRect box = QTransform::fromScale(shrink, shrink).mapRect(link.bounds).toRect();
      links.push_back({{"address", link.address.toStdString()},
                       {"words", link.words.toStdString()},
                       {"box", {box.x(), box.y(), box.width(), box.height()}}});
    }
    return links;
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

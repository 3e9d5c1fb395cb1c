#include "app/cli/ExportArguments.h"

#include "app/cli/DojoVerb.h"
#include "app/cli/KataArguments.h"
#include "app/export/Limits.h"
#include "app/files/Files.h"
#include "app/models/trace/Traces.h"
#include "app/slides/BuiltSlide.h"
#include "app/slides/Talks.h"
#include "app/stories/StoryLibrary.h"
#include "core/kata/Text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace katascope {
namespace {

using SourceKind = ExportSource::Kind;

/// A flag's `N` or `A-B`, where `firstNumber` stands for index 0.
Result<std::optional<StepRange>> rangeFrom(const Arguments& arguments, const std::string& unit,
                                           int firstNumber) {
  const auto one = arguments.value(unit);
  const auto several = arguments.value(unit + 's');
  if (one && several) {
    return refuse("Give --" + unit + " or --" + unit + "s, not both.");
  }
  if (!one && !several) {
    return std::nullopt;
  }
  const QRegularExpression form(one ? QStringLiteral(R"(^(\d{1,9})$)")
                                    : QStringLiteral(R"(^(\d{1,9})(?:-(\d{1,9}))?$)"));
  const std::string& text = one ? *one : *several;
  const QRegularExpressionMatch match = form.match(QString::fromStdString(text).trimmed());
  if (!match.hasMatch()) {
    return refuse("--" + unit +
                  (one ? " takes a number such as 3" : "s takes a range such as 2-5") + ", not " +
                  quote(text) + ".");
  }
  return StepRange{Step(match.captured(1).toInt() - firstNumber),
                   Step(match.captured(match.lastCapturedIndex()).toInt() - firstNumber)};
}

Result<QSize> sizeFrom(const Arguments& arguments, QSize usual) {
  const auto text = arguments.value("size");
  if (!text) {
    return usual;
  }
  const QRegularExpression form(QStringLiteral(R"(^(\d{1,9})\s*[xX×]\s*(\d{1,9})$)"));
  const QRegularExpressionMatch match = form.match(QString::fromStdString(*text).trimmed());
  if (!match.hasMatch()) {
    return refuse("--size takes a width and a height such as 1920x1080, up to " +
                  std::to_string(largestExport.width()) + 'x' +
                  std::to_string(largestExport.height()) + ", not " + quote(*text) + ".");
  }
  return QSize(match.captured(1).toInt(), match.captured(2).toInt());
}

/// Gathers a request a flag at a time.
class RequestReader {
public:
  RequestReader(const Arguments& arguments, AnswerSink& sink)
      : arguments_(arguments), words_(arguments.words()), sink_(sink) {}

  Result<ExportRequest> read() {
    // Mistakes in flags come first, since the source may be large, or wait on standard input.
    for (const auto part :
         {&RequestReader::readOutput, &RequestReader::readLook, &RequestReader::readSpeed,
          &RequestReader::readFraction, &RequestReader::readSource, &RequestReader::readSlides,
          &RequestReader::readSteps}) {
      if (const Result<void> done = (this->*part)(); !done) {
        return Failure(done.error());
      }
    }
    hidePanes();
    return std::move(request_);
  }

private:
  Result<void> readOutput() {
    const auto output = arguments_.value("output");
    if (!output) {
      return refuse("Name the file to write, as in -o picture.png.");
    }
    const auto path = pathFromArgument(*output);
    request_.path = path.value_or(QString());
    return path.and_then(findFormat).and_then([this](const Format* format) {
      settings_.format = format;
      return sizeFrom(arguments_, format->defaultSize).map([this](QSize size) {
        settings_.size = size;
      });
    });
  }

  Result<void> readLook() {
    const Format::Kind kind = settings_.format->kind;
    settings_.withNotes = arguments_.has("notes");
    settings_.isHandout = arguments_.has("handout");
    if (settings_.withNotes && (kind == Format::Kind::Picture || kind == Format::Kind::Animation)) {
      return refuse(
          "This format has no place for notes. Give a name that ends in .pdf, .html or .pptx.");
    }
    if (settings_.isHandout && kind != Format::Kind::Document) {
      return refuse("A handout is a PDF. Give a name that ends in .pdf.");
    }
    if (settings_.isHandout && settings_.withNotes) {
      return refuse("A handout is for the audience, and has no notes. Give --handout or --notes.");
    }
    const auto id = arguments_.value("theme");
    if (id || settings_.isOnPaper()) {
      settings_.theme = findTheme(QString::fromStdString(id.value_or("light")).toLower());
    }
    if (!settings_.theme) {
      return refuse("--theme takes dark, light or contrast, not " + quote(id.value()) + ".");
    }
    return {};
  }

  Result<void> readSpeed() {
    return arguments_.number("speed", slowestExport, fastestExport)
        .map([this](std::optional<double> speed) {
          settings_.speed = speed.value_or(1);
          if (speed && !settings_.format->moves()) {
            sink_.warn({"--speed is ignored, since only GIF, MP4, WebM and HTML move."});
          }
        });
  }

  Result<void> readFraction() {
    if (arguments_.has("fraction") && settings_.format->kind != Format::Kind::Picture) {
      return refuse(
          "--fraction stops a step's motion for a picture. Give a name that ends in .png or .svg.");
    }
    return arguments_.number("fraction", 0, 1).map([this](std::optional<double> fraction) {
      settings_.fraction = fraction.value_or(1);
    });
  }

  Result<void> readSource() {
    if (words_.empty()) {
      return refuse("Name what to export: a kata (" + listKatas() +
                    "), story NAME, or a .kata file.");
    }
    if (findKata(QString::fromStdString(words_.front()))) {
      return readKata();
    }
    if (words_.front() == "dojo" &&
        (words_.size() > 1 || !QFileInfo(QStringLiteral("dojo")).isFile())) {
      return refuseKataInput(words_.size()).and_then([this] { return readDojo(); });
    }
    const bool story = lowered(words_.front()) == "story";
    const auto named = pathFromArgument(words_.front());
    if (!named) {
      return Failure(named.error());
    }
    const QString& path = *named;
    if (!story && !isTalkFile(path) && !isTraceFile(path) && !QFile::exists(path)) {
      return refuse(quote(words_.front()) + " is not a kata (" + listKatas() +
                    "), story NAME, or a file.");
    }
    return refuseKataInput(story ? 2 : 1).and_then([&] {
      if (story) {
        return readStory();
      }
      return isTraceFile(path) ? readTrace(path) : readTalk(path);
    });
  }

  Result<void> readKata() {
    return KataArguments::from(arguments_).and_then([this](const KataArguments& given) {
      return given.input().map([&](KataInput input) {
        request_.source = ExportSource::of({KataSpec{given.kata->info.id, std::move(input)}});
      });
    });
  }

  Result<void> readStory() {
    if (words_.size() < 2) {
      return refuse("Name a story: " + storyNames().join(u", ").toStdString() +
                    ", or a .story file.");
    }
    return storyFrom(words_[1], Colouring::Plain, sink_).map([this](const StorySpec& spec) {
      request_.source = ExportSource::of({spec});
    });
  }

  Result<void> readDojo() {
    return dojoFrom(std::span(words_).subspan(1), sink_).map([this](const DojoFiles& files) {
      request_.source = ExportSource::of({DojoSpec{files.specs(), arguments_.has("scores")}});
    });
  }

  Result<void> readTrace(const QString& path) {
    return readTraceFile(path).map([this](const trace::SharedTrace& trace) {
      request_.source = ExportSource::of({TraceSpec{{}, coloured(*trace, {})}});
    });
  }

  Result<void> readTalk(const QString& path) {
    return readTalkFile(path).map([&](const TalkReading& reading) {
      sink_.warnOfAll(reading.warnings);
      request_.source = ExportSource::of(reading.talk);
      const Theme* own = findTheme(reading.talk.theme);
      if (own && !arguments_.has("theme") && !settings_.isOnPaper()) {
        settings_.theme = own;
      }
    });
  }

  Result<void> refuseKataInput(std::size_t wordsOfSource) const {
    const std::string reason = " belongs with a kata. A story or a talk brings its own input.";
    if (words_.size() > wordsOfSource) {
      return refuse(quote(words_[wordsOfSource]) + reason);
    }
    for (const Flag& flag : Verb{.takesKata = true}.allFlags()) {
      if (arguments_.has(flag.name)) {
        return refuse("--" + flag.name + reason);
      }
    }
    return {};
  }

  Result<void> readSlides() {
    ExportSource& source = request_.source;
    if (arguments_.has("scores") && words_.front() != "dojo") {
      return refuse("--scores is for a board, as in: export dojo evening --scores -o scores.png.");
    }
    const auto slides = rangeFrom(arguments_, "slide", 1);
    if (!slides || !*slides) {
      return slides.map([](auto /*none*/) {});
    }
    if (source.kind != SourceKind::Talk) {
      return refuse("Only a talk has slides. Use --step or --steps.");
    }
    return rangeWithin(*slides, static_cast<int>(source.slides.size()), "slide", 1)
        .map([&](StepRange chosen) { source = source.excerpt(chosen); });
  }

  Result<void> readSteps() {
    const bool chapters = arguments_.has("chapter") || arguments_.has("chapters");
    if (chapters && request_.source.kind != SourceKind::Story) {
      return refuse("Only a story has chapters. Use --step or --steps.");
    }
    if (chapters && (arguments_.has("step") || arguments_.has("steps"))) {
      return refuse("A story's steps are its chapters. Give one range, not both.");
    }
    return rangeFrom(arguments_, chapters ? "chapter" : "step", request_.source.firstNumber())
        .map([this](std::optional<StepRange> range) { settings_.range = range; });
  }

  void hidePanes() {
    const Panes shown{!arguments_.has("no-code"), !arguments_.has("no-variables")};
    for (SlideSpec& slide : request_.source.slides) {
      if (auto* kata = std::get_if<KataSpec>(&slide.content)) {
        kata->panes = {kata->panes.code && shown.code, kata->panes.variables && shown.variables,
                       kata->panes.language};
      } else if (auto* traced = std::get_if<TraceSpec>(&slide.content)) {
        traced->panes = {traced->panes.code && shown.code,
                         traced->panes.variables && shown.variables};
      }
    }
    if (shown != Panes() && request_.source.kind == SourceKind::Story) {
      sink_.warn({"--no-code and --no-variables are ignored, since a story is about its code."});
    }
  }

  const Arguments& arguments_;
  const std::vector<std::string>& words_;
  AnswerSink& sink_;
  ExportRequest request_;
  ExportSettings& settings_ = request_.settings;
};

} // namespace

Result<ExportRequest> exportRequestFrom(const Arguments& arguments, AnswerSink& sink) {
  return RequestReader(arguments, sink).read();
}

} // namespace katascope

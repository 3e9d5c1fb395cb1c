#include "widgets/trace/TracePanes.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "widgets/code/CodeLine.h"
#include "widgets/stage/Panel.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

#include <QObject>

namespace katascope {
namespace {

constexpr int gutterColumns = 5;
constexpr int printRows = 3;
constexpr double linePitch = 1.3;

/// A line of code, or a part of one that is too long.
struct CodePart {
  int line = 0;
  ColouredLine code;
  int indent = 0;
};

/// What four parts cannot hold is left out.
std::vector<CodePart> partsOfLine(const ColouredLines& file, int line, int columns) {
  constexpr std::size_t mostParts = 4;
  std::vector<CodePart> parts;
  ColouredLine rest = file.at(line - 1);
  const int tabs = static_cast<int>(std::ranges::count(rest.text, '\t')) * 3;
  const int hanging =
      std::min(columns / 2, static_cast<int>(rest.text.find_first_not_of(" \t") + 1) + tabs + 3);
  do {
    const int indent = parts.empty() ? 0 : hanging;
    const auto room =
        static_cast<std::size_t>(std::max(8, columns - (parts.empty() ? tabs : indent)));
    std::size_t end = rest.text.size();
    if (end > room) {
      const std::size_t gap = rest.text.find_last_of(" ,(", room - 1);
      end = gap != std::string_view::npos && gap > room / 2 ? gap + 1
                                                            : utf8::characterStart(rest.text, room);
    }
    parts.push_back({line, {rest.text.substr(0, end), rest.colours.substr(0, end)}, indent});
    rest = {rest.text.substr(end), rest.colours.substr(std::min(end, rest.colours.size()))};
  } while (!rest.text.empty() && parts.size() < mostParts);
  return parts;
}

/// The view turns by half pages, so that it holds still while a short loop runs.
std::vector<CodePart> partsAround(const ColouredLines& file, int line, int rows, int columns) {
  const auto count = static_cast<int>(file.lines.size());
  const int half = std::max(1, rows / 2);
  const int first =
      std::clamp((line - 1 - rows / 4) / half * half, 0, std::max(0, count - rows)) + 1;
  std::vector<CodePart> parts;
  for (int at = std::min(first, line); at <= count && (at <= line + 1 || std::ssize(parts) < rows);
       ++at) {
    std::ranges::copy(partsOfLine(file, at, columns), std::back_inserter(parts));
  }
  while (std::ssize(parts) > rows) {
    parts.erase(parts.back().line > line + 1 || parts.front().line == line ? parts.end() - 1
                                                                           : parts.begin());
  }
  return parts;
}

QString callsOf(const trace::TraceStep& step) {
  QStringList names;
  for (const std::string& name : step.calls) {
    names << (name.empty() ? QStringList() : QStringList{briefly(name)});
  }
  return names.join(u" › ");
}

TextStyle monoStyle(const Canvas& canvas, const QColor& colour) {
  return {.colour = colour,
          .size = canvas.scale().smallestFont(),
          .face = Face::Mono,
          .align = atLeft,
          .overflow = Overflow::Elide};
}

/// The end of a list that grows is what changes.
QString withoutMiddle(const std::string& value, double columns) {
  const QString text = briefly(value, 400);
  const auto room = static_cast<qsizetype>(std::max(4.0, columns - 1));
  return text.size() <= room ? text : text.left(room / 2 - 1) + u'…' + text.right(room - room / 2);
}

} // namespace

TracePanes::TracePanes(trace::SharedTrace trace, const Panes& shown) : trace_(std::move(trace)) {
  constexpr int mostVariables = 8;
  const auto raise = [](int& most, std::size_t count, int limit) {
    most = std::max(most, static_cast<int>(std::min<std::size_t>(count, limit)));
  };
  for (const trace::TraceStep& step : trace_->steps) {
    raise(lines_, shown.code && step.line > 0 ? trace_->files.at(step.file).lines.size() : 0, 100);
    raise(columns_, trace_->sourceOf(step).size(), 100);
    raise(variables_, shown.variables ? step.variables.size() : 0, mostVariables);
    for (const Variable& variable : step.variables) {
      raise(nameColumns_, variable.name.size(), 14);
    }
    printed_ += shown.variables ? step.printed : "";
    printedBy_.push_back(printed_.size());
  }
}

double TracePanes::widthIn(double room, const Scale& scale) const {
  const double wanted =
      (std::max(columns_, 40) + gutterColumns) * monoAdvance * scale.smallestFont() + scale.px(44);
  return lines_ + variables_ == 0 ? 0 : std::min(wanted, room * 0.58);
}

void TracePanes::paint(Canvas& canvas, QRectF area, Moment moment) const {
  const Step step = lineShownAt(moment.step);
  const double pitch = canvas.scale().smallestFont() * linePitch;
  const double gap = canvas.px(10);
  const double frame = area.height() - Panel(area, canvas.scale()).content.height();
  if (!printed_.empty()) {
    const int rows = area.height() > 18 * pitch ? printRows : 1;
    paintPrints(canvas, takeBottom(area, rows * pitch + gap, gap), step);
  }
  const double most = std::floor((area.height() - frame - gap) / pitch);
  // The code has the first claim, up to three fifths.
  const double forVariables =
      std::min<double>(variables_, std::max(most - lines_, std::floor(most * 0.4)));
  if (lines_ > 0) {
    const int wrapped =
        (columns_ + gutterColumns) * monoAdvance * canvas.scale().smallestFont() + canvas.px(40) >
                area.width() + 1
            ? 4
            : 0;
    const double rows = std::max(1.0, std::min<double>(lines_ + wrapped, most - forVariables));
    paintCode(canvas, takeTop(area, frame + rows * pitch, gap),
              {step, step == moment.step ? moment.fraction : 1});
  }
  if (variables_ > 0) {
    paintVariables(canvas, area, step);
  }
}

void TracePanes::paintCode(Canvas& canvas, const QRectF& area, Moment moment) const {
  const Theme& theme = canvas.theme();
  const trace::TraceStep& step = trace_->at(moment.step);
  const Panel panel(area, canvas.scale());
  panel.paintGround(canvas);
  if (step.line == 0) {
    return;
  }
  panel.paintHeading(canvas, callsOf(step), briefly(step.file, 24));
  const double size = canvas.scale().smallestFont();
  const double column = monoAdvance * size;
  const auto parts = partsAround(trace_->files.at(step.file), step.line,
                                 qRound(panel.content.height() / (size * linePitch)),
                                 static_cast<int>(panel.content.width() / column) - gutterColumns);
  const bool isWrong = moment.step == trace_->astray || !step.raised.empty();
  QRectF rest = panel.content;
  for (const CodePart& part : parts) {
    const QRectF row = takeTop(rest, size * linePitch);
    if (part.line == step.line) {
      canvas.currentRow({area.left(), row.top(), area.width(), row.height()}, isWrong);
    }
    if (part.indent == 0) {
      canvas.text({row.topLeft(), QSizeF(column * (gutterColumns - 1), row.height())},
                  QString::number(part.line),
                  {.colour = theme.muted,
                   .size = size,
                   .face = Face::Mono,
                   .align = atRight,
                   .overflow = Overflow::Elide});
    }
    paintCodeLine(canvas, row.adjusted((gutterColumns + part.indent) * column, 0, canvas.px(18), 0),
                  part.code, size);
  }
}

// Where room runs out, short ones share a row, and then the oldest that are unchanged go.
void TracePanes::paintVariables(Canvas& canvas, QRectF area, Step step) const {
  const trace::TraceStep& line = trace_->at(step);
  const double column = monoAdvance * canvas.scale().smallestFont();
  const double pitch = canvas.scale().smallestFont() * linePitch;
  const auto rows = static_cast<std::ptrdiff_t>((area.height() + 1) / pitch);
  const auto isChanged = [&](const Variable& one) {
    return std::ranges::count(line.changed, one.name) > 0;
  };
  const auto isShort = [](const Variable& one) { return one.name.size() + one.value.size() < 14; };
  constexpr int across = 3;
  std::vector<Variable> shown = line.variables;
  const bool shares = std::ssize(shown) > rows;
  const auto rowsNeeded = [&] {
    const auto few = shares ? std::ranges::count_if(shown, isShort) : 0;
    return std::ssize(shown) - few + (few + across - 1) / across;
  };
  while (rowsNeeded() > rows) {
    const auto idle = std::ranges::find_if_not(shown, isChanged);
    shown.erase(idle == shown.end() ? shown.begin() : idle);
  }
  if (shares) {
    std::ranges::stable_partition(shown, isShort);
  }
  area.adjust(canvas.px(20), 0, -canvas.px(8), 0);
  QRectF row;
  int place = 0;
  for (const Variable& variable : shown) {
    const bool isShared = shares && isShort(variable);
    row = isShared && place % across != 0 ? row : takeTop(area, pitch);
    QRectF cell = isShared ? columnOf(row, place++ % across, across, column) : row;
    const QString name = briefly(variable.name, 14);
    canvas.text(cell, name, monoStyle(canvas, canvas.theme().muted));
    if (isChanged(variable)) {
      canvas.box(
          centredAt({cell.left() - canvas.px(11), cell.center().y()}, {canvas.px(9), canvas.px(9)}),
          canvas.theme().nowText, canvas.px(4.5));
    }
    cell.setLeft(cell.left() +
                 static_cast<double>((shares ? name.size() : nameColumns_) + 1) * column);
    canvas.text(
        cell, withoutMiddle(variable.value, cell.width() / column),
        monoStyle(canvas, isChanged(variable) ? canvas.theme().nowText : canvas.theme().text));
  }
}

void TracePanes::paintPrints(Canvas& canvas, const QRectF& area, Step step) const {
  constexpr std::size_t lookBack = 2000;
  const double pitch = canvas.scale().smallestFont() * linePitch;
  const std::size_t end = printedBy_[step.index];
  const std::size_t start = end - std::min(end, lookBack);
  const auto lines = splitLines(std::string_view(printed_).substr(start, end - start));
  canvas.panel(area);
  QRectF rest = area.adjusted(canvas.px(20), canvas.px(5), -canvas.px(20), -canvas.px(4));
  TextStyle title = monoStyle(canvas, canvas.theme().muted);
  title.face = Face::Sans;
  rest.setLeft(
      canvas.text({rest.topLeft(), QSizeF(rest.width(), pitch)}, QObject::tr("Printed"), title)
          .right() +
      canvas.px(24));
  const auto rows = static_cast<std::size_t>(rest.height() / pitch);
  for (const std::string_view line : std::span(lines).last(std::min(lines.size(), rows))) {
    canvas.text(takeTop(rest, pitch), briefly(line, 200), monoStyle(canvas, canvas.theme().text));
  }
}

} // namespace katascope

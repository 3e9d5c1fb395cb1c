#include "widgets/story/pictures/MessagePicture.h"

#include "core/kata/Text.h"
#include "core/story/diff/LineDiff.h"
#include "widgets/stage/Canvas.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/PhaseMark.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace katascope::story {
namespace {

constexpr double messagePitch = 1.3;
constexpr int nameColumns = 9;
constexpr int endlessRoom = 10'000;

QString shownText(const std::string& text) {
  return QString::fromStdString(printable(text, 4000)).replace(u'\t', QStringLiteral("  "));
}

Lines linesIn(const QString& text) {
  Lines lines;
  std::ranges::transform(text.split(u'\n'), std::back_inserter(lines), &QString::toStdString);
  return lines;
}

/// What is left of the line between the start and the end that it shares with the other.
std::pair<qsizetype, qsizetype> differenceOf(const QString& line, const QString& other) {
  const qsizetype start = std::ranges::mismatch(line, other).in1 - line.begin();
  const qsizetype end =
      std::mismatch(line.rbegin(), line.rend() - start, other.rbegin(), other.rend() - start)
          .first -
      line.rbegin();
  return {start, line.size() - end};
}

/// A screen reader says nothing of spaces, and they may be all that differs.
QString withGapsCounted(QString line) {
  static const QRegularExpression gap(QStringLiteral("^ +| +$|  +"));
  for (auto found = gap.match(line); found.hasMatch();) {
    const QString words =
        QString::fromStdString(" (" + counted(found.capturedLength(), "space") + ") ");
    line.replace(found.capturedStart(), found.capturedLength(), words);
    found = gap.match(line, found.capturedStart() + words.size());
  }
  return line.trimmed();
}

int messageColumnsIn(double width, double size) {
  return std::max(12, static_cast<int>(width / (size * monoAdvance)));
}

} // namespace

MessagePicture::MessagePicture(const std::string& message, bool passed) : passed_(passed) {
  const QString text = withoutNoise(shownText(message));
  if (const auto values = passed ? std::nullopt : valuesIn(text)) {
    addText(values->before.trimmed());
    addValues(*values);
    addText(values->after);
  } else {
    addText(text);
  }
}

MessagePicture::MessagePicture(const Comparison& comparison)
    : passed_(comparison.expected == comparison.actual) {
  addText(shownText(comparison.input), QCoreApplication::translate("Story", "Input"));
  addValues({QCoreApplication::translate("Story", "Expected"), shownText(comparison.expected),
             QCoreApplication::translate("Story", "Actual"), shownText(comparison.actual)});
}

void MessagePicture::addText(const QString& text, const QString& name) {
  Part part;
  for (const QString& line : text.split(u'\n')) {
    if (!line.trimmed().isEmpty()) {
      part.push_back({line, std::nullopt, part.empty() ? name : QString()});
    }
  }
  if (!part.empty()) {
    parts_.push_back(std::move(part));
  }
}

void MessagePicture::addValues(const FailureValues& values) {
  const std::array sides{values.first.split(u'\n'), values.second.split(u'\n')};
  std::array<std::vector<int>, 2> differing;
  for (const LineChange& change : diffLines(linesIn(values.first), linesIn(values.second))) {
    if (!change.isKept()) {
      differing.at(change.before ? 0 : 1)
          .push_back(change.before.value_or(change.after.value_or(0)));
    }
  }
  for (const int side : {0, 1}) {
    Part& part = parts_.emplace_back();
    for (const QString& line : sides.at(side)) {
      part.push_back({line});
    }
    const std::vector<int>& others = differing.at(1 - side);
    std::size_t pair = 0;
    for (const int line : differing.at(side)) {
      part[line].mark = differenceOf(
          part[line].text, pair < others.size() ? sides.at(1 - side)[others[pair]] : QString());
      ++pair;
    }
    part.front().name = side == 0 ? values.firstName : values.secondName;
    if (part.size() == 1 && part.front().text.isEmpty()) {
      part.front() = {QCoreApplication::translate("Story", "(nothing)"), std::nullopt,
                      part.front().name};
    }
  }
}

int MessagePicture::marginIn(int columns) const {
  const auto fits = [&](const Line& line) { return line.text.size() + nameColumns <= columns; };
  const auto fitsBesideName = [&](const Part& part) {
    return part.front().name.isEmpty() || std::ranges::all_of(part, fits);
  };
  return columns > 60 || std::ranges::all_of(parts_, fitsBesideName) ? nameColumns : 0;
}

void MessagePicture::addWrapped(Part& rows, const Line& line, int indent, int columns,
                                bool breaksAtSpaces) {
  const qsizetype width = columns - indent;
  for (qsizetype start = 0; start == 0 || start < line.text.size();) {
    qsizetype end = std::min(start + width, line.text.size());
    if (end < line.text.size()) {
      const qsizetype space = breaksAtSpaces ? line.text.lastIndexOf(u' ', end - 1) + 1 : -1;
      end = space > start + width / 2 ? space : end - (line.text[end].isLowSurrogate() ? 1 : 0);
    }
    rows.push_back({QString(indent, u' ') + line.text.mid(start, end - start)});
    if (const auto mark = line.mark; mark && mark->first <= end && mark->second >= start) {
      const qsizetype shift = indent - start;
      rows.back().mark = {std::max(mark->first, start) + shift,
                          std::min(mark->second, end) + shift};
    }
    start = std::max(end, start + 1);
  }
}

void MessagePicture::shorten(Part& part, std::ptrdiff_t most, int margin) {
  const auto marked =
      std::ranges::find_if(part, [](const Line& line) { return line.mark.has_value(); }) -
      part.begin();
  const bool keepsStart = !part.front().name.isEmpty() && marked < most - 1;
  std::ptrdiff_t gap = keepsStart ? most - 1 : most / 2;
  if (!keepsStart && marked < std::ssize(part) && most > 3) {
    part.resize(std::min(std::ssize(part), marked + most - 2));
    gap = 1;
  }
  part.erase(part.begin() + gap,
             part.begin() + gap + std::max<std::ptrdiff_t>(0, std::ssize(part) - most));
  part[gap] = {QString(part.front().name.isEmpty() ? 0 : margin, u' ') + u'…'};
}

MessagePicture::Part MessagePicture::rowsIn(int columns, int room) const {
  const int margin = marginIn(columns);
  std::vector<Part> parts;
  for (const Part& part : parts_) {
    const bool isValue = !part.front().name.isEmpty();
    Part& rows = parts.emplace_back(isValue && margin == 0 ? 1 : 0);
    for (const Line& line : part) {
      addWrapped(rows, line, isValue ? margin : 0, columns, !isValue);
    }
    rows.front().name = part.front().name;
  }

  // The longest parts give way first.
  const auto rowsWith = [&](std::ptrdiff_t most) {
    std::ptrdiff_t count = 0;
    for (const Part& part : parts) {
      count += std::min(most, std::ssize(part));
    }
    return count;
  };
  std::ptrdiff_t most = std::min<std::ptrdiff_t>(room, rowsWith(endlessRoom));
  while (most > 2 && rowsWith(most) > room) {
    --most;
  }
  Part rows;
  for (Part& part : parts) {
    if (std::ssize(part) > most && most > 1) {
      shorten(part, most, margin);
    }
    rows.insert(rows.end(), part.begin(), part.end());
  }
  rows.resize(std::min<std::size_t>(rows.size(), std::max(0, room)));
  return rows;
}

double MessagePicture::heightIn(double width, const Scale& scale) const {
  const double size = scale.smallestFont();
  return static_cast<double>(rowsIn(messageColumnsIn(width, size), endlessRoom).size()) * size *
         messagePitch;
}

void MessagePicture::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  const Theme& theme = canvas.theme();
  if (isEmpty()) {
    const double side = std::min(canvas.px(110), area.height() / 3);
    paintVerdict(canvas, centredAt(area.center(), {side, side}), passed_);
    return;
  }
  const auto rowsAt = [&](double size, int room) {
    return rowsIn(messageColumnsIn(area.width(), size), room);
  };
  const auto roomAt = [&](double size) {
    return static_cast<int>(0.01 + area.height() / (size * messagePitch));
  };
  double size = canvas.scale().smallestFont();
  const std::size_t fewest = rowsAt(size, endlessRoom).size();
  for (const double large : {canvas.font(34), canvas.font(44)}) {
    const std::size_t count = rowsAt(large, endlessRoom).size();
    size = count <= std::max<std::size_t>(fewest, 3) && std::cmp_less_equal(count, roomAt(large))
               ? large
               : size;
  }
  const Part rows = rowsAt(size, roomAt(size));
  const double column = canvas.textWidth(QStringLiteral("0"), {.size = size, .face = Face::Mono});
  const auto across = [&](qsizetype columns) { return static_cast<double>(columns) * column; };
  QRectF rest = area;
  // A short message stands in the middle, as a picture would.
  if (size > canvas.scale().smallestFont() && !rows.empty()) {
    const auto longest =
        std::ranges::max(rows, {}, [](const Line& row) { return row.text.size(); });
    rest =
        centredAt(area.center(), {across(std::max<qsizetype>(longest.text.size(), nameColumns)) + 2,
                                  static_cast<double>(rows.size()) * size * messagePitch});
  }
  for (const Line& row : rows) {
    const QRectF band = takeTop(rest, size * messagePitch);
    if (row.mark) {
      const QRectF mark(band.left() + across(row.mark->first) - 1, band.top() + 1,
                        across(row.mark->second - row.mark->first) + canvas.px(4),
                        band.height() - 2);
      canvas.box(mark, mix(theme.panel, theme.bad, 0.26), canvas.px(5));
      canvas.box(mark.adjusted(0, mark.height() - canvas.px(3), 0, 0), theme.bad, 0);
    }
    canvas.text(band, row.name, {.colour = theme.muted, .size = size, .align = atLeft});
    // An SVG renderer drops leading spaces.
    const auto indent =
        std::ranges::find_if(row.text, [](QChar unit) { return unit != u' '; }) - row.text.begin();
    canvas.text(band.adjusted(across(indent), 0, 0, 0), row.text.trimmed(),
                {.colour = theme.text,
                 .size = size,
                 .face = Face::Mono,
                 .align = atLeft,
                 .overflow = Overflow::Elide});
  }
}

QString MessagePicture::describe(Moment /*moment*/) const {
  constexpr std::size_t mostLines = 30;
  QStringList lines;
  for (const Part& part : parts_) {
    QStringList own;
    const QString& name = part.front().name;
    for (const Line& line : std::span(part).first(std::min(part.size(), mostLines))) {
      own << (name.isEmpty() ? line.text : withGapsCounted(line.text));
    }
    lines << (name.isEmpty() ? own.join(u'\n')
                             : name + QStringLiteral(": ") +
                                   own.join(QCoreApplication::translate("Story", "; next line: ")));
  }
  return lines.join(u'\n');
}

} // namespace katascope::story

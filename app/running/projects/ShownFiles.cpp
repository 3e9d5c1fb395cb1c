#include "app/running/projects/ShownFiles.h"

#include "app/files/Decoding.h"
#include "app/running/Privacy.h"
#include "core/kata/InputSource.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/story/StoryFile.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <ranges>

namespace katascope::running {
namespace {

std::string tooLarge() {
  return "larger than " + std::to_string(story::maxShownFileBytes >> 10) + " KB";
}

std::string someOf(const std::set<std::string>& names) {
  constexpr std::size_t mostNamed = 4;
  std::vector<std::string> quoted;
  for (const std::string& name : names | std::views::take(mostNamed)) {
    quoted.push_back(quote(name));
  }
  const std::size_t more = names.size() - quoted.size();
  return join(quoted, ", ") + (more > 0 ? " and " + grouped(more) + " more." : ".");
}

/// The name, or the folder in it, that tools make. Empty if they do not.
std::string generatedPartOf(const std::string& name) {
  static const QRegularExpression made(QStringLiteral(
      R"((^|/)(node_modules|__pycache__|\.?venv|\.gradle|gradle/wrapper|\.mvn|\.idea|\.vs|)"
      R"(\.settings|\.pytest_cache|\.cpcache)/|^(?!(.*/)?(src|tests?|specs?|testdata|fixtures)/)(.*/)?(target|build|dist|obj)/|)"
      R"((^|/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|gradlew|)"
      R"(gradlew\.bat|mvnw|mvnw\.cmd|\.classpath|\.project)$|\.(lock|lockfile|iml|min\.js)$)"));
  const QString path = QString::fromStdString(name);
  const QRegularExpressionMatch found = made.match(path);
  return found.hasMatch() ? path.left(found.capturedEnd()).toStdString() : "";
}

} // namespace

bool ShownFiles::mayShow(const std::string& name, ProjectFile::Kind kind, std::size_t size) {
  if (kind == ProjectFile::Kind::Link) {
    return leaveOut(name, "links");
  }
  if (!utf8::isValid(name) || !story::canNameFile(name)) {
    return leaveOut(name, "named as a story cannot name a file");
  }
  if (isNamedAsSecret(name)) {
    return leaveOut(name, "usually secret");
  }
  if (name.ends_with(".story") || name.ends_with(".kata")) {
    return leaveOut(name, "stories or talks");
  }
  if (const std::string generated = generatedPartOf(name); !generated.empty()) {
    return leaveOut(generated, "made by tools");
  }
  // UTF-16 takes twice the bytes.
  return size <= 2 * story::maxShownFileBytes || leaveOut(name, tooLarge());
}

story::SharedCode ShownFiles::codeOf(const std::string& name, std::string_view bytes) {
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  const std::string text = QString(decoder.decode(bytes)).toStdString();
  if (!checkForZeroByte(text)) {
    leaveOut(name, "not text");
    return nullptr;
  }
  Lines lines;
  std::size_t size = 0;
  for (const std::string_view line : splitLines(text)) {
    size += lines.emplace_back(line).size() + 1;
  }
  if (size > story::maxShownFileBytes) {
    leaveOut(name, tooLarge());
    return nullptr;
  }
  if (decoder.hasError()) {
    damaged_.insert(name);
  }
  return story::codeOf(std::move(lines));
}

Warnings ShownFiles::warnings() const {
  Warnings warnings;
  for (const auto& [why, names] : leftOut_) {
    warnings.push_back({"The story leaves out files that are " + why + ": " + someOf(names)});
  }
  if (!damaged_.empty()) {
    warnings.push_back(
        {"Files that are not UTF-8 are shown with replacement characters: " + someOf(damaged_)});
  }
  return warnings;
}

bool ShownFiles::leaveOut(const std::string& name, const std::string& why) {
  leftOut_[why].insert(name);
  return false;
}

} // namespace katascope::running

#include "app/running/Pygments.h"

#include "app/files/Files.h"
#include "app/running/Process.h"
#include "app/system/Tools.h"
#include "core/kata/Text.h"
#include "core/kata/json/Json.h"

#include <QCache>
#include <QCryptographicHash>

#include <mutex>

namespace katascope {
namespace {

/// As resources/colouring/embed.py makes it.
QByteArray digestOf(const CodeToColour& snippet) {
  const std::string whole = snippet.language + '\n' + join(snippet.code->lines, "\n");
  return QCryptographicHash::hash(whole, QCryptographicHash::Sha1).toHex();
}

class KnownColours {
public:
  std::optional<std::string> find(const QByteArray& digest) {
    if (const auto found = shipped_.find(digest.toStdString()); found != shipped_.end()) {
      return found->get<std::string>();
    }
    const std::scoped_lock lock(mutex_);
    const std::string* colours = recent_.object(digest);
    return colours ? std::optional(*colours) : std::nullopt;
  }

  void keep(const QByteArray& digest, const std::string& colours) {
    const std::scoped_lock lock(mutex_);
    recent_.insert(digest, new std::string(colours), std::ssize(colours));
  }

private:
  const Json shipped_ =
      Json::parse(bytesAt(QStringLiteral(":/colouring/shipped.json")).toStdString());
  std::mutex mutex_;
  QCache<QByteArray, std::string> recent_{8 << 20};
};

/// Not a list if it fails, as it does without Python or Pygments.
Json askPygments(const Json& snippets, const IsCancelled& isCancelled) {
  // Isolated, so that no file in the working folder is taken for a module.
  const auto run = runProcess(
      {.arguments = {pythonWithPygments(), QStringLiteral("-I"), QStringLiteral("-c"),
                     QString::fromUtf8(bytesAt(QStringLiteral(":/colouring/colour.py")))},
       .input = snippets.dump(),
       .seconds = 20, // Some lexers take minutes over some texts.
       .isStopped = [&] { return isCancelled && isCancelled(); },
       .owner = ProcessRequest::Owner::Katascope});
  return run ? Json::parse(run->output, nullptr, false) : Json();
}

void setColours(const CodeToColour& snippet, std::string_view colours) {
  const std::vector<std::string_view> lines = splitLines(colours);
  snippet.code->colours.assign(lines.begin(), lines.end());
}

} // namespace

void colourCode(std::span<const CodeToColour> snippets, const IsCancelled& isCancelled) {
  if (snippets.empty()) {
    return;
  }
  static KnownColours known;
  std::vector<CodeToColour> unknown;
  Json request = Json::array();
  for (const CodeToColour& snippet : snippets) {
    if (const auto colours = known.find(digestOf(snippet))) {
      setColours(snippet, *colours);
    } else {
      unknown.push_back(snippet);
      request.push_back(Json::array({snippet.language, join(snippet.code->lines, "\n")}));
    }
  }
  const Json answer = unknown.empty() ? Json() : askPygments(request, isCancelled);
  for (std::size_t i = 0; answer.is_array() && i < std::min(answer.size(), unknown.size()); ++i) {
    const auto colours = answer[i].get<std::string>();
    setColours(unknown[i], colours);
    known.keep(digestOf(unknown[i]), colours);
  }
}

} // namespace katascope

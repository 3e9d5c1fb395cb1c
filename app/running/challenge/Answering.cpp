#include "app/running/challenge/Answering.h"

#include "core/challenge/Proofs.h"
#include "core/check/Output.h"

#include <QDirIterator>

namespace katascope::running {

Answering::Answering(const QString& folder, const check::Checker& checker, Solution solution)
    : folder_(folder), checker_(checker), solution_(std::move(solution)) {
  folder_.removeRecursively();
  folder_.mkpath(QStringLiteral("."));
  thread_ = std::jthread([this](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      for (QDirIterator asks(folder_.path(), {QStringLiteral("*.ask")}, QDir::Files);
           asks.hasNext();) {
        answer(asks.next());
      }
      std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
  });
}

void Answering::answer(const QString& path) {
  constexpr qint64 longest = 1 << 18;
  QFile file(path);
  if (!file.open(QFile::ReadOnly)) {
    return;
  }
  const std::string who = check::plainText(file.readLine(longest).toStdString());
  const auto input =
      challenge::caseAskedBy(check::plainText(file.read(longest).toStdString()), checker_);
  file.remove();
  asked_.push_back({who, input});
  const auto given = input ? solution_(*input) : std::nullopt;
  std::string reply = input ? "crash\n" : "own\n";
  if (given) {
    reply = "answer\n" + *given + (given->empty() ? "" : "\n");
  }
  QFile draft(path.chopped(3) + QStringLiteral("draft"));
  if (draft.open(QFile::WriteOnly)) {
    draft.write(QByteArray::fromStdString(reply));
    draft.rename(path.chopped(3) + QStringLiteral("reply"));
  }
}

std::vector<Asked> Answering::finish() {
  thread_.request_stop();
  thread_.join();
  return std::move(asked_);
}

} // namespace katascope::running

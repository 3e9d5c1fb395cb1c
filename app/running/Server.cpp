#include "app/running/Server.h"

namespace katascope::running {
namespace {

constexpr std::string_view replyMark = "#katascope ";
constexpr std::string_view replyEnd = "#katascope end";

void keepEndOf(std::string& text, std::size_t size) {
  text.erase(0, text.size() - std::min(text.size(), size));
}

} // namespace

Server::Server(const Shell& shell, std::string line, std::vector<std::string> planned)
    : shell_(shell), line_(std::move(line)), planned_(std::move(planned)) {
  for (std::size_t place = 0; place < planned_.size(); ++place) {
    places_.try_emplace(planned_[place], place);
  }
}

void Server::restart() {
  process_.reset();
  pending_.clear();
  batch_ = 1;
  taken_ = 0;
  isReady_ = false;
}

Result<check::Run> Server::ask(const std::string& input, double seconds) {
  constexpr double mostSecondsLost = 60;
  if (hasGivenUp_) {
    return check::Run{.ending = check::Ending::Stopped};
  }
  if (!pending_.empty() && pending_.front() != input) {
    restart();
  }
  QElapsedTimer clock;
  clock.start();
  if (!process_) {
    if (const auto started = process_.emplace(shell_.requestFor(line_, seconds)).start();
        !started) {
      return Failure(started.error());
    }
  }
  if (pending_.empty()) {
    send(input);
  }
  const bool isAnswered =
      process_.value().waitUntil([this] { return takeReply(); }, seconds) || takeReply();
  check::Run run =
      isAnswered ? std::exchange(reply_, {}).value() : std::move(process_.value().run());
  run.seconds = static_cast<double>(clock.elapsed()) / 1000;
  pending_.pop_front();
  if (!isAnswered) {
    run.output.clear();
    if (succeeded(run)) {
      run = {.errors = run.errors,
             .ending = check::Ending::Signalled,
             .signal = "it ended with no answer"};
    }
    // The check has its own budget for hangs. What cannot even load would fail on every case.
    secondsLost_ +=
        run.ending == check::Ending::TimedOut ? 0 : static_cast<double>(clock.nsecsElapsed()) / 1e9;
    hasGivenUp_ = !isReady_ || secondsLost_ > mostSecondsLost;
    restart();
  }
  return run;
}

// Few are sent at first, since a crash or a hang wastes the rest.
void Server::send(const std::string& input) {
  constexpr std::size_t largestBatch = 4096;
  std::string lines = input + '\n';
  pending_.emplace_back(input);
  if (const auto found = places_.find(input); found != places_.end()) {
    const std::size_t end = std::min(planned_.size(), found->second + batch_);
    for (std::size_t place = found->second + 1; place < end; ++place) {
      lines += planned_[place] + '\n';
      pending_.emplace_back(planned_[place]);
    }
  }
  batch_ = std::min(largestBatch, 2 * batch_);
  process_.value().write(lines);
}

// What stands outside a reply was printed by the user's code, and is thrown away.
bool Server::takeReply() {
  constexpr std::size_t longestErrors = 8 << 10;
  std::string& output = process_.value().run().output;
  process_.value().takeTranscript();
  keepEndOf(process_.value().run().errors, longestErrors);
  while (!reply_) {
    const std::size_t mark = output.find(replyMark, taken_);
    const std::size_t body = output.find('\n', mark);
    const std::string_view head =
        body == std::string::npos
            ? ""
            : std::string_view(output).substr(mark + replyMark.size(), body - mark);
    const bool isReply = head.starts_with("answer") || head.starts_with("crash");
    const std::size_t end = isReply ? output.find(replyEnd, body) : body;
    if (end == std::string::npos) {
      keepEndOf(output, mark == std::string::npos
                            ? std::min(replyMark.size(), output.size() - taken_)
                            : output.size() - mark);
      taken_ = 0;
      return false;
    }
    isReady_ = true;
    taken_ = end + (isReply ? replyEnd.size() : 0);
    const std::string text = isReply ? output.substr(body + 1, end - body - 1) : "";
    if (head.starts_with("answer")) {
      reply_ = {.output = text};
    } else if (isReply) {
      const std::size_t firstEnd = std::min(text.size(), text.find_first_of("\r\n"));
      reply_ = {.errors = text.substr(firstEnd),
                .ending = check::Ending::Signalled,
                .signal = text.substr(0, firstEnd)};
    }
  }
  return true;
}

} // namespace katascope::running

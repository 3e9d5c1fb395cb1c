#pragma once

#include "core/kata/AnswerSink.h"

namespace katascope {

/// Results go to standard output; errors, warnings and progress to standard error.
class StandardStreams final : public AnswerSink {
public:
  void write(std::string_view text) override;
  void warn(const Diagnostic& warning) override;
  /// The program will exit with BadInput.
  void fail(const Diagnostic& error) override;

  /// One line that rewrites itself, on a terminal only. The next output clears it.
  void status(const std::string& line);
  void progress(std::string_view work, double share);
  /// Sends what has been written. Output that cannot be written, as on a full disk, is a failure.
  bool flush();
  /// False once output has been lost, so that long work can stop.
  bool canWrite() const;

  bool hasFailed() const { return failed_; }

private:
  void tell(std::string_view kind, const Diagnostic& diagnostic);
  void clearProgress();

  bool failed_ = false;
  bool outputLost_ = false;
  std::string shownProgress_;
};

} // namespace katascope

#include "app/models/check/CheckModel.h"

#include "app/models/Files.h"
#include "app/models/check/CommandRunner.h"
#include "core/kata/check/CommandWords.h"

#include <QDir>

#include <mutex>

namespace katascope {

using check::Report;

struct CheckModel::Mailbox {
  std::mutex mutex;
  ReportPtr newest;

  ReportPtr exchange(ReportPtr report) {
    const std::scoped_lock lock(mutex);
    return std::exchange(newest, std::move(report));
  }
};

CheckModel::CheckModel(const KataInfo& kata, QObject* parent)
    : QObject(parent), kata_(kata), setup_(storedCheckSetup(kata)) {
  clearReport();
  connect(&watcher_, &SaveWatcher::saved, this, &CheckModel::start);
  connect(&background_, &Background::progressed, this, [this] {
    // The last report comes with the worker's result, so that it is announced once.
    if (const ReportPtr newest = mailbox_->exchange(nullptr); newest && !newest->isOver()) {
      report_ = newest;
      emit changed();
    }
  });
}

Options CheckModel::exploreOptions() const {
  Options options;
  for (const auto& option : setup_.options) {
    if (completeOptions(kata_.options, {option})) {
      options.insert(option);
    }
  }
  return options;
}

void CheckModel::setSetup(CheckSetup setup) {
  const CheckSetup before = std::exchange(setup_, std::move(setup));
  storeCheckSetup(kata_, setup_);
  if (watching_ && setup_.watchedPath() != before.watchedPath()) {
    setWatching(false);
  }
  if (setup_.options != before.options || setup_.settings.seed != before.settings.seed) {
    background_.cancel();
    problem_.clear();
    clearReport();
    emit changed();
  }
}

void CheckModel::start() {
  const auto words =
      check::splitCommand(setup_.command.toStdString(), QDir::homePath().toStdString());
  if (!words) {
    refuseWith(QString::fromStdString(words.error().message));
    return;
  }
  problem_.clear();
  clearReport();
  mailbox_ = std::make_shared<Mailbox>();
  background_.start(
      [command = Command{*words, QFile::encodeName(setup_.folderPath()).toStdString()},
       checker = plan_.checker, settings = setup_.settings, mailbox = mailbox_](Job& job) {
        return runnerFor(command, *checker, [&job] { return job.isCancelled(); })
            .and_then([&](const check::Runner& runner) {
              return check::runCheck(*checker, runner, settings, [&](const Report& report) {
                mailbox->exchange(std::make_shared<const Report>(report));
              });
            });
      },
      [this](Result<Report> report) { accept(std::move(report)); });
  emit started();
  emit changed();
}

void CheckModel::stop() {
  if (isRunning()) {
    background_.cancel();
    Report stopped = *report_;
    stopped.phase = Report::Phase::Stopped;
    accept(std::move(stopped));
  }
}

void CheckModel::setWatching(bool watching) {
  watching_ = watching && QFileInfo(setup_.watchedPath()).isFile();
  watcher_.watch(watching_ ? setup_.watchedPath() : QString());
  if (watching_) {
    start();
  } else if (!watching) {
    emit changed();
  } else if (setup_.watchedFile.isEmpty()) {
    refuseWith(tr("Choose the file to watch."));
  } else {
    refuseWith(tr("There is no file %1 to watch.").arg(setup_.watchedPath()));
  }
}

void CheckModel::clearReport() {
  plan_ = kata_.check().plan(setup_.options).value();
  report_ = std::make_shared<const Report>(plannedReport(*plan_.checker, setup_.settings.seed));
}

void CheckModel::refuseWith(const QString& problem) {
  background_.cancel();
  clearReport();
  problem_ = problem;
  emit changed();
}

void CheckModel::accept(Result<Report> report) {
  if (!report) {
    refuseWith(wordsOf(report.error()));
    return;
  }
  report_ = std::make_shared<const Report>(std::move(*report));
  if (report_->phase == Report::Phase::Done) {
    emit finished(report_->passed());
  }
  emit changed();
}

} // namespace katascope

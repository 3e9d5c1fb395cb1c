#include "app/models/check/CheckModel.h"

#include "app/files/Files.h"
#include "app/models/check/CommandRunner.h"
#include "core/check/CommandWords.h"

#include <QDir>

namespace katascope {

using check::Report;

CheckModel::CheckModel(const KataInfo& kata, QObject* parent)
    : QObject(parent), kata_(kata), setup_(storedCheckSetup(kata)) {
  clearReport();
  connect(&watcher_, &SaveWatcher::saved, this, &CheckModel::start);
}

bool CheckModel::awaitsFile() const {
  return watching_ && !QFileInfo::exists(setup_.watchedPath());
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
  if (setup_.options != before.options || setup_.settings.seed != before.settings.seed ||
      setup_.settings.skipped != before.settings.skipped) {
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
  if (report_->count().wanted() == 0) {
    refuseWith(tr("Every group of cases is left out. Choose at least one."));
    return;
  }
  background_.start(
      [this, command = Command{*words, setup_.folderPath()}, checker = plan_.checker,
       settings = setup_.settings](Job& job) {
        const auto observer = [&](const Report& report) {
          // The last report comes as the result, so that it is announced once.
          if (!report.isOver()) {
            job.deliver([this, held = report]() mutable { accept(std::move(held)); });
          }
        };
        return runCheckOn(command, *checker, settings, observer, job.cancellation());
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
  watching_ = watching && !QFileInfo(setup_.watchedPath()).isDir() && !setup_.watchedFile.isEmpty();
  watcher_.watchFile(watching_ ? setup_.watchedPath() : QString());
  if (watching && !watching_) {
    refuseWith(setup_.watchedFile.isEmpty()
                   ? tr("Choose the file to watch.")
                   : tr("%1 is a folder. Choose a file to watch.").arg(setup_.watchedPath()));
  } else if (watching_ && !awaitsFile()) {
    start();
  } else {
    emit changed();
  }
}

void CheckModel::clearReport() {
  plan_ = kata_.check().plan(setup_.options).value();
  report_ = std::make_shared<const Report>(plannedReport(*plan_.checker, setup_.settings));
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

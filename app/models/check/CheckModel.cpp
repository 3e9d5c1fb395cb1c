#include "app/models/check/CheckModel.h"

#include "app/files/Files.h"
#include "app/running/CasesFile.h"
#include "app/running/CommandRunner.h"
#include "core/check/CommandWords.h"

#include <QDir>

namespace katascope {

using check::Report;

CheckModel::CheckModel(const KataInfo& kata, QObject* parent)
    : QObject(parent), kata_(kata), setup_(storedCheckSetup(kata)) {
  clearReport();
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
  if (setup_.cases != before.cases || setup_.options != before.options ||
      setup_.settings.seed != before.settings.seed ||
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
  if (!problem_.isEmpty()) {
    emit changed();
    return;
  }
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

void CheckModel::clearReport() {
  plan_ = kata_.check().plan(setup_.options).value();
  if (!setup_.cases.isEmpty()) {
    if (const auto file = readCasesFile(pathFromTyped(setup_.cases, setup_.folderPath()))) {
      plan_ = {file->checker,
               tr("One case a run, on standard input and in place of any {} argument."),
               tr("Trailing spaces and line ends do not count."),
               file->checker->cases(0).front().inputs.front()};
    } else {
      problem_ = wordsOf(file.error());
    }
  }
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
  emit changed();
}

} // namespace katascope

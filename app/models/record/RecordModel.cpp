#include "app/models/record/RecordModel.h"

#include "app/stories/StoryLibrary.h"

namespace katascope::record {
namespace {

Result<Survey> surveyOf(const HistoryChoice& choice, Job& job) {
  Survey survey{running::Repository::open(choice.source, job.cancellation())
                    .and_then(&running::Repository::branches)
                    .value_or(std::vector<running::Branch>())};
  if (const auto history = readHistory(choice, Extent::NewestOnly, job)) {
    const Step last(history->story.chapterCount() - 1);
    survey.suggestions = suggestionsFor(*history);
    survey.newest = QString::fromStdString(history->story.at(last).title);
  } else {
    survey.fault = history.error();
  }
  return survey;
}

} // namespace

RecordModel::RecordModel(QObject* parent) : QObject(parent) {
  connect(&running_, &Background::busyChanged, this, &RecordModel::runningChanged);
  connect(&running_, &Background::progressed, this, &RecordModel::progressed);
}

void RecordModel::survey(const HistoryChoice& choice) {
  surveying_.start([choice](Job& job) { return surveyOf(choice, job); },
                   [this](const Result<Survey>& survey) {
                     emit surveyed(survey ? *survey : Survey{.fault = survey.error()});
                   });
}

void RecordModel::tryNewest(const Request& request) {
  running_.start([request](Job& job) { return tryOnNewest(request, job); },
                 [this](const Result<story::Results>& results) {
                   emit results ? tried(*results) : failed(results.error());
                 });
}

void RecordModel::record(const Request& request) {
  running_.start(
      [request](Job& job) {
        auto recording = recordStory(request, job);
        if (recording) {
          colourStory(recording->story, job.cancellation());
        }
        return recording;
      },
      [this](const Result<Recording>& recording) {
        emit recording ? recorded(*recording) : failed(recording.error());
      });
}

} // namespace katascope::record

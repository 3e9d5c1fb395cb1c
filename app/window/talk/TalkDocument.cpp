#include "app/window/talk/TalkDocument.h"

#include "app/files/Files.h"
#include "app/slides/Talks.h"
#include "app/talks/RecentTalks.h"
#include "app/talks/TalkFile.h"

#include <QScopedValueRollback>

namespace katascope {
namespace {

QString remarkOn(const Warnings& warnings) {
  if (warnings.empty()) {
    return {};
  }
  const QString more =
      TalkDocument::tr(" There are %1 such warnings: “katascope verify” lists them.");
  return wordsOf(warnings.front()) + (warnings.size() > 1 ? more.arg(warnings.size()) : QString());
}

} // namespace

TalkDocument::TalkDocument(QWidget* window)
    : Document({QStringLiteral("kata"), tr("talk"), tr("Talks (*.kata)"), tr("Save the Talk")},
               window) {
  connect(&model_, &TalkModel::changed, this, &TalkDocument::followEdits);
  connect(this, &TalkDocument::draftChanged, this, &TalkDocument::followEdits);
  const auto noteAsRecent = [this] {
    if (!path().isEmpty()) {
      noteRecentTalk(path());
    }
  };
  connect(this, &TalkDocument::opened, this, noteAsRecent);
  connect(this, &TalkDocument::saved, this, noteAsRecent);
}

void TalkDocument::startNew() {
  whenSafeToDrop([this] { adopt({}, {}); });
}

void TalkDocument::open(const QString& path) {
  openWith(
      path, tr("Checking the talk’s slides…"), [path](Job& job) { return openTalk(path, job); },
      [this, path](const TalkReading& reading) { adopt(reading, path); });
}

void TalkDocument::adopt(const TalkReading& reading, const QString& path) {
  beginDocument(path.startsWith(u":/") ? QString() : path);
  reset(reading.talk);
  emit opened(remarkOn(reading.warnings));
}

void TalkDocument::adoptUnsaved(const Talk& talk) {
  adopt({talk}, {});
  history().resetClean();
  followEdits();
}

TalkDocument::Writer TalkDocument::writer() const {
  return [whole = talk()] { return writeTalk(whole); };
}

TalkDocument::Writer TalkDocument::writerOfUnsaved() const {
  if (!hasChanges() && !draft_) {
    return nullptr;
  }
  return [whole = talkWithDraft()] { return writeTalk(whole); };
}

Result<void> TalkDocument::restore(const QString& copy) {
  return readTalkFile(copy).map([this](const TalkReading& reading) { reset(reading.talk); });
}

const TalkSlide* TalkDocument::current() const {
  return currentRow_ >= 0 && currentRow_ < model_.rowCount() ? &model_.slide(currentRow_) : nullptr;
}

Talk TalkDocument::talkWithDraft() const {
  Talk whole = talk();
  if (draft_ && draft_->place.isValid()) {
    whole.slides.at(draft_->place.row()) = draft_->slide;
  } else if (draft_) {
    whole.slides.insert(whole.slides.begin() + (currentRow_ + 1), draft_->slide);
  }
  return whole;
}

void TalkDocument::setDraft(std::optional<Draft> draft) {
  draft_ = std::move(draft);
  emit draftChanged();
}

void TalkDocument::reset(Talk talk) {
  history().clear();
  selecting([&] {
    model_.reset(std::move(talk));
    return 0;
  })();
}

void TalkDocument::select(int row) {
  if (!changing_ && row >= 0 && row < model_.rowCount() && std::exchange(currentRow_, row) != row) {
    emit changed();
  }
}

bool TalkDocument::insert(const TalkSlide& slide, const QString& name) {
  if (!allows([&](Talk& talk) { talk.slides.push_back(slide); })) {
    return false;
  }
  const int row = currentRow_ + 1;
  const auto add = [this, row, slide] {
    model_.insert(row, slide);
    return row;
  };
  const auto takeAway = [this, row] {
    model_.remove(row);
    return row - 1;
  };
  makeEdit({name, selecting(add), selecting(takeAway)});
  return true;
}

bool TalkDocument::replace(int row, const TalkSlide& slide, const QString& name, Field field) {
  if (slide == model_.slide(row)) {
    return true;
  }
  if (!allows([&](Talk& talk) { talk.slides.at(row) = slide; })) {
    return false;
  }
  const auto setTo = [this, row](const TalkSlide& value) {
    return selecting([this, row, value] {
      model_.replace(row, value);
      return row;
    });
  };
  makeEdit({name, setTo(slide), setTo(model_.slide(row)),
            field == Field::None
                ? QString()
                : QStringLiteral("%1 of %2").arg(static_cast<int>(field)).arg(row)});
  return true;
}

void TalkDocument::replaceAll(const std::vector<TalkSlide>& slides, const QString& name) {
  const auto setTo = [this](const std::vector<TalkSlide>& values) {
    return selecting([this, values] {
      for (int row = 0; row < std::ssize(values); ++row) {
        model_.replace(row, values[row]);
      }
      return currentRow_;
    });
  };
  if (slides != talk().slides && allows([&](Talk& talk) { talk.slides = slides; })) {
    makeEdit({name, setTo(slides), setTo(talk().slides)});
  }
}

void TalkDocument::remove(int row) {
  const auto takeAway = [this, row] {
    model_.remove(row);
    return row;
  };
  const auto restore = [this, row, slide = model_.slide(row)] {
    model_.insert(row, slide);
    return row;
  };
  makeEdit({tr("Delete Slide"), selecting(takeAway), selecting(restore)});
}

void TalkDocument::move(int from, int to) {
  if (from == to || std::min(from, to) < 0 || std::max(from, to) >= model_.rowCount()) {
    return;
  }
  const auto moving = [this](int source, int target) {
    return selecting([this, source, target] {
      model_.move(source, target);
      return target;
    });
  };
  makeEdit({tr("Move Slide"), moving(from, to), moving(to, from)});
}

void TalkDocument::setTitle(const QString& title) {
  const auto setTo = [this](const QString& value) {
    return selecting([this, value] {
      model_.setTitle(value);
      return currentRow_;
    });
  };
  if (title != talk().title && allows([&](Talk& talk) { talk.title = title; })) {
    makeEdit({tr("Edit Title"), setTo(title), setTo(talk().title), QStringLiteral("title")});
  }
}

void TalkDocument::setTheme(const QString& id) {
  const auto setTo = [this](const QString& value) {
    return selecting([this, value] {
      model_.setTheme(value);
      return currentRow_;
    });
  };
  if (id != talk().theme && allows([&](Talk& talk) { talk.theme = id; })) {
    makeEdit({tr("Change Theme"), setTo(id), setTo(talk().theme)});
  }
}

bool TalkDocument::allows(const std::function<void(Talk&)>& change) {
  Talk trial = talk();
  change(trial);
  const auto written = writeTalk(trial);
  if (!written) {
    emit refused(wordsOf(written.error()) + u' ' + tr("The talk is as it was."));
    // A box that was typed in shows the talk's own text again.
    emit changed();
  }
  return written.has_value();
}

std::function<void()> TalkDocument::selecting(std::function<int()> change) {
  return [this, change = std::move(change)] {
    {
      const QScopedValueRollback guard(changing_, true);
      const int row = change();
      currentRow_ = std::min(std::max(row, 0), model_.rowCount() - 1);
    }
    emit changed();
  };
}

} // namespace katascope

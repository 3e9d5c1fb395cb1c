#include "app/window/talk/TalkEditor.h"

#include "app/files/Files.h"
#include "app/models/talk/TalkFile.h"

#include <QScopedValueRollback>

namespace katascope {
namespace {

class TalkEdit : public QUndoCommand {
public:
  TalkEdit(const QString& name, std::function<void()> apply, std::function<void()> revert,
           TalkEditor::Field field = TalkEditor::Field::None, int row = 0)
      : QUndoCommand(name), apply_(std::move(apply)), revert_(std::move(revert)), field_(field),
        row_(row) {}

  void redo() override { apply_(); }
  void undo() override { revert_(); }
  int id() const override { return static_cast<int>(field_); }
  bool mergeWith(const QUndoCommand* other) override {
    const auto& later = dynamic_cast<const TalkEdit&>(*other);
    if (later.row_ == row_) {
      apply_ = later.apply_;
    }
    return later.row_ == row_;
  }

private:
  std::function<void()> apply_;
  std::function<void()> revert_;
  TalkEditor::Field field_;
  int row_;
};

} // namespace

const TalkSlide* TalkEditor::current() const {
  return currentRow_ >= 0 && currentRow_ < model_.rowCount() ? &model_.slide(currentRow_) : nullptr;
}

Talk TalkEditor::talkWithDraft() const {
  Talk whole = talk();
  if (draft_ && draft_->place.isValid()) {
    whole.slides.at(draft_->place.row()) = draft_->slide;
  } else if (draft_) {
    whole.slides.insert(whole.slides.begin() + (currentRow_ + 1), draft_->slide);
  }
  return whole;
}

void TalkEditor::setDraft(std::optional<Draft> draft) {
  draft_ = std::move(draft);
  emit draftChanged();
}

void TalkEditor::reset(Talk talk) {
  history_.clear();
  selecting([&] {
    model_.reset(std::move(talk));
    return 0;
  })();
}

void TalkEditor::select(int row) {
  if (!changing_ && row >= 0 && row < model_.rowCount() && std::exchange(currentRow_, row) != row) {
    emit changed();
  }
}

bool TalkEditor::insert(const TalkSlide& slide, const QString& name) {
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
  history_.push(new TalkEdit(name, selecting(add), selecting(takeAway)));
  return true;
}

bool TalkEditor::replace(int row, const TalkSlide& slide, const QString& name, Field field) {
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
  history_.push(new TalkEdit(name, setTo(slide), setTo(model_.slide(row)), field, row));
  return true;
}

void TalkEditor::remove(int row) {
  const auto takeAway = [this, row] {
    model_.remove(row);
    return row;
  };
  const auto restore = [this, row, slide = model_.slide(row)] {
    model_.insert(row, slide);
    return row;
  };
  history_.push(new TalkEdit(tr("Delete Slide"), selecting(takeAway), selecting(restore)));
}

void TalkEditor::move(int from, int to) {
  if (from == to || std::min(from, to) < 0 || std::max(from, to) >= model_.rowCount()) {
    return;
  }
  const auto moving = [this](int source, int target) {
    return selecting([this, source, target] {
      model_.move(source, target);
      return target;
    });
  };
  history_.push(new TalkEdit(tr("Move Slide"), moving(from, to), moving(to, from)));
}

void TalkEditor::setTitle(const QString& title) {
  const auto setTo = [this](const QString& value) {
    return selecting([this, value] {
      model_.setTitle(value);
      return currentRow_;
    });
  };
  if (title != talk().title && allows([&](Talk& talk) { talk.title = title; })) {
    history_.push(new TalkEdit(tr("Edit Title"), setTo(title), setTo(talk().title), Field::Title));
  }
}

void TalkEditor::setTheme(const QString& id) {
  const auto setTo = [this](const QString& value) {
    return selecting([this, value] {
      model_.setTheme(value);
      return currentRow_;
    });
  };
  if (id != talk().theme && allows([&](Talk& talk) { talk.theme = id; })) {
    history_.push(new TalkEdit(tr("Change Theme"), setTo(id), setTo(talk().theme)));
  }
}

bool TalkEditor::allows(const std::function<void(Talk&)>& change) {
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

std::function<void()> TalkEditor::selecting(std::function<int()> change) {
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

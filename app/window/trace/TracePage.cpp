#include "app/window/trace/TracePage.h"

#include "app/files/Files.h"
#include "app/slides/TraceSlides.h"
#include "core/trace/TraceFile.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/stage/PickingView.h"

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace katascope {

TracePage::TracePage(std::optional<TraceSubject> subject, Preferences& preferences, QWidget* parent)
    : ModePage(preferences, parent), model_(std::move(subject)), widget_(new PickingView),
      input_(new QLineEdit), run_(pushButton({})), progress_(progressLine()),
      problem_(plainLabel({}, Role::Bad)) {
  addActions();
  input_->setAccessibleName(tr("Input"));
  input_->setFont(fontOf(Face::Mono, 15));
  input_->setMaxLength(1 << 20);
  input_->setReadOnly(!model_.subject());
  input_->setPlaceholderText(tr("Any input, or none for the smallest that fails"));
  progress_->setRange(0, 0);
  problem_->setMinimumWidth(1);
  problem_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  problem_->hide();
  setSideColumnShown(false);
  mainColumn().addLayout(
      Column{Row{backButton(), grow(input_), run_, wideButtonFor(save_)}, progress_, problem_}
          .layout());
  setStage(widget_, playback_,
           Row{wideButtonFor(astray_, Role::Primary), Stretch(), wideButtonFor(previous_),
               wideButtonFor(next_)}
               .widget());

  connect(input_, &QLineEdit::returnPressed, this, &TracePage::runTyped);
  connect(run_, &QPushButton::clicked, this,
          [this] { model_.isBusy() ? model_.stop() : runTyped(); });
  connect(&playback_, &Playback::moved, widget_, &PickingView::setMoment);
  connect(widget_, &PickingView::stepPicked, &playback_, &Playback::seek);
  connect(&model_, &TraceModel::traced, this, [this](const trace::SharedTrace& trace) {
    if (showTrace()) {
      input_->setText(QString::fromStdString(trace->answer.input));
      input_->setCursorPosition(0);
      playback_.load({Step(), trace->closing()},
                     [slide = widget_->slide()](Step step) { return slide->secondsFor(step); });
    }
  });
  connect(&model_, &TraceModel::recoloured, this, &TracePage::showTrace);
  connect(&preferences, &Preferences::panesChanged, this, &TracePage::showTrace);
  connect(&model_, &TraceModel::refused, this, &TracePage::showProblem);
  connect(&model_, &TraceModel::busyChanged, this, &TracePage::showBusy);
  showBusy(false);
}

void TracePage::addActions() {
  const auto create = [this](const QString& text, const QString& brief, const QKeySequence& key,
                             auto slot) {
    QAction* action = widget_->addAction(text, key, this, slot);
    action->setIconText(brief);
    action->setEnabled(false);
    return action;
  };
  astray_ = create(tr("Go to Where It Goes Astra&y"), tr("Where it goes astray"), Qt::Key_G,
                   [this] { moveTo(model_.trace()->astray.value_or(Step())); });
  previous_ = create(tr("P&revious Change"), tr("‹ Skip"), Qt::Key_Up,
                     [this] { moveTo(slide_->changeBefore(playback_.step())); });
  next_ = create(tr("&Next Change"), tr("Skip ›"), Qt::Key_Down,
                 [this] { moveTo(slide_->changeAfter(playback_.step())); });
  save_ = addAction(tr("&Save the Trace…"), this, &TracePage::save);
  save_->setIconText(tr("Save…"));
  save_->setEnabled(false);
  addAction(tr("Edit &Input"), Qt::CTRL | Qt::Key_L, this, [this] {
    input_->setFocus();
    input_->selectAll();
  });
}

void TracePage::runTyped() {
  const QString text = input_->text().trimmed();
  run(text.isEmpty() ? std::nullopt : std::optional(text.toStdString()));
}

void TracePage::run(const std::optional<std::string>& input) {
  if (model_.subject()) {
    // A case of poker may hold many deals, and one is followed.
    const auto line = input ? std::optional(input->substr(0, input->find('\n'))) : std::nullopt;
    input_->setText(QString::fromStdString(line.value_or("")));
    problem_->hide();
    model_.run(line);
  }
}

std::optional<SlideSpec> TracePage::stagedSlide() const {
  const trace::SharedTrace& trace = model_.trace();
  const Panes panes{preferences().panes().code, preferences().panes().variables};
  return trace ? std::optional(
                     SlideSpec{TraceSpec{QString::fromStdString(trace->kata), trace, panes}})
               : std::nullopt;
}

void TracePage::showSlide(const SlideSpec& spec, std::optional<Step> step) {
  model_.adopt(std::get<TraceSpec>(spec.content).trace);
  playback_.seek(step.value_or(Step()));
}

bool TracePage::showTrace() {
  const auto spec = stagedSlide();
  const auto slide = spec ? traceSlideOf(std::get<TraceSpec>(spec->content)) : nullptr;
  if (!slide) {
    showProblem(slide.error());
  }
  if (!slide || !*slide) {
    return false;
  }
  widget_->setSlide(slide_ = *slide);
  widget_->setOutOfDate(widget_->isOutOfDate() && problem_->isVisible());
  for (QAction* action : {previous_, next_, save_}) {
    action->setEnabled(true);
  }
  astray_->setEnabled(model_.trace()->astray.has_value());
  return true;
}

void TracePage::showProblem(const Diagnostic& problem) {
  problem_->setText(wordsOf(problem).section(u'\n', 0, 8));
  problem_->show();
  widget_->setOutOfDate(widget_->slide() != nullptr);
}

void TracePage::showBusy(bool busy) {
  progress_->setVisible(busy);
  run_->setText(busy ? tr("Stop") : tr("Trace"));
  run_->setVisible(busy || model_.subject());
}

void TracePage::moveTo(Step step) {
  const bool goesOn = step > playback_.step();
  playback_.seek(goesOn ? step.previous() : step);
  if (goesOn) {
    playback_.forward();
  }
}

void TracePage::save() {
  askWhereToSave(this,
                 {tr("Save the Trace"), tr("Traces (*.trace)"), QStringLiteral("trace"),
                  QString::fromStdString(model_.trace()->kata + ".trace")},
                 [this, trace = model_.trace()](const QString& path) {
                   const auto saved = saveFile(path, writeTrace(*trace));
                   saved ? emit noticed(tr("Trace saved"))
                         : katascope::showProblem(this, wordsOf(saved.error()));
                 });
}

void TracePage::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Escape || input_->hasFocus()) {
    ModePage::keyPressEvent(event);
  } else if (model_.isBusy() && model_.trace()) {
    model_.stop();
  } else {
    emit leaveRequested();
  }
}

} // namespace katascope

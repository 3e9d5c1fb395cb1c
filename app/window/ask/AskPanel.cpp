#include "app/window/ask/AskPanel.h"

#include "app/files/Files.h"
#include "app/models/PlaybackClock.h"
#include "widgets/ask/AnswerForm.h"
#include "widgets/ask/AskView.h"
#include "widgets/ask/CountSlide.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace katascope {

using QuizStage = Quiz::Stage;

AskPanel::AskPanel(QWidget* parent)
    : QWidget(parent), view_(new AskView), tray_(new QHBoxLayout),
      goOn_(pushButton({}, Role::Primary)), count_(plainLabel({}, Role::Note)),
      stop_(pushButton({})) {
  // As high as two rows of buttons, so that the stage holds still from question to question.
  constexpr int trayHeight = 76;
  goOn_->setMinimumWidth(180);
  count_->setAlignment(Qt::AlignCenter);
  count_->setFixedWidth(124);
  tray_->addStrut(trayHeight);
  tray_->setSpacing(12);
  tray_->addWidget(goOn_, 1, Qt::AlignCenter);
  tray_->addLayout(Column{grow(count_), stop_}.layout());
  Column{grow(view_), tray_}.spacing(8).fill(*this);
  setFocusProxy(view_);

  connect(&quiz_, &Quiz::changed, this, &AskPanel::showStage);
  connect(&quiz_.playback(), &Playback::moved, view_, &AskView::setMoment);
  connect(view_, &AskView::guessed, &quiz_, &Quiz::guess);
  connect(goOn_, &QPushButton::clicked, this, &AskPanel::goOn);
  connect(stop_, &QPushButton::clicked, this, &AskPanel::stop);
  driveInRealTime(quiz_.playback());
}

void AskPanel::start(const Source& source) {
  using Built = Result<std::shared_ptr<const AskingSlide>>;
  fresh_ = source.fresh;
  end();
  building_.start(
      [source](Job&) -> Built {
        const BuiltSlide plain = source.build();
        return std::make_shared<const AskingSlide>(dynamic_cast<const AskableSlide&>(*plain.slide),
                                                   plain.range, AskedSteps::Verdicts::Always);
      },
      [this](const Built& built) {
        if (!built) {
          showProblem(this, wordsOf(built.error()));
          emit leaveRequested();
          return;
        }
        slide_ = *built;
        quiz_.start(slide_->steps(), [this, slide = slide_](Step state) {
          return (slide_ ? slide_ : slide)->secondsFor(state);
        });
      });
}

void AskPanel::showStage() {
  const QuizStage stage = quiz_.stage();
  const std::vector<bool> rights = slide_ ? quiz_.rights() : std::vector<bool>();
  if (!slide_) {
    view_->setSlide(nullptr);
  } else if (stage == QuizStage::Over) {
    view_->setSlide(std::make_shared<CountSlide>(slide_->steps()->questions(), quiz_.guesses()));
  } else {
    view_->setSlide(slide_ = slide_->judging(quiz_.guesses()));
  }
  setFocusProxy(view_);
  if (isVisible()) {
    view_->setFocus();
  }
  if (form_) {
    // It may be in the middle of its own click.
    form_->hide();
    std::exchange(form_, nullptr)->deleteLater();
  }
  if (stage == QuizStage::Asking) {
    form_ = new AnswerForm(quiz_.question().blanks);
    connect(form_, &AnswerForm::guessed, &quiz_, &Quiz::guess);
    tray_->insertWidget(0, form_, 1, Qt::AlignVCenter);
    form_->show();
    if (form_->hasBoxes()) {
      setFocusProxy(form_);
      form_->setFocus();
    }
  }
  const std::array onwards{tr("Skip ahead"), QString(), tr("Continue"), fresh_};
  goOn_->setText(slide_ ? onwards.at(static_cast<std::size_t>(stage)) : tr("Preparing…"));
  goOn_->setEnabled(slide_ != nullptr);
  goOn_->setVisible(stage != QuizStage::Asking);
  stop_->setText(stage == QuizStage::Over ? tr("Done") : tr("Stop"));
  count_->setText(stage == QuizStage::Over ? QString()
                                           : tr("%1 right, %2 to go")
                                                 .arg(std::ranges::count(rights, true))
                                                 .arg(quiz_.questionCount() - std::ssize(rights)));
}

void AskPanel::goOn() {
  if (quiz_.stage() != QuizStage::Over) {
    quiz_.goOn();
  } else if (slide_) {
    emit freshRequested();
  }
}

void AskPanel::stop() {
  if (quiz_.stage() != QuizStage::Over && !quiz_.guesses().empty()) {
    quiz_.finish();
  } else {
    emit leaveRequested();
  }
}

std::optional<Step> AskPanel::end() {
  building_.cancel();
  const auto asked = std::exchange(slide_, nullptr);
  quiz_.finish();
  return asked ? std::optional(asked->steps()->momentOf({quiz_.playback().step()}).step)
               : std::nullopt;
}

void AskPanel::keyPressEvent(QKeyEvent* event) {
  constexpr std::array onward{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space, Qt::Key_PageDown};
  const bool isPlain = !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
  if (event->key() == Qt::Key_Escape) {
    stop();
  } else if (!isPlain || event->key() >= Qt::Key_F1) {
    QWidget::keyPressEvent(event);
  } else if (event->isAutoRepeat() || (form_ != nullptr && form_->takeKey(*event))) {
    return;
  } else if (std::ranges::count(onward, event->key()) > 0) {
    goOn();
  } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
    view_->scrollBy(event->key() == Qt::Key_Up ? -3 : 3);
  }
}

void AskPanel::hideEvent(QHideEvent* /*event*/) {
  if (quiz_.stage() == QuizStage::Playing) {
    quiz_.goOn();
  }
}

} // namespace katascope

#include "app/present/console/ConsoleView.h"

#include "widgets/controls/Roles.h"
#include "widgets/stage/Miniature.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTime>
#include <QTimer>

namespace katascope {
namespace {

using namespace std::chrono_literals;

QLabel* unwrappedLabel(int pixels, Role role = Role::Plain, Face face = Face::Sans) {
  QLabel* label = plainLabel({}, role);
  label->setWordWrap(false);
  label->setFont(fontOf(face, pixels));
  return label;
}

QLabel* headingLine(const QString& text) {
  QLabel* label = unwrappedLabel(15, Role::Heading);
  label->setText(text);
  return label;
}

QString clockTextOf(std::chrono::milliseconds time) {
  const QTime shown = QTime(0, 0).addMSecs(static_cast<int>((time % 24h).count()));
  return shown.toString(shown.hour() > 0 ? u"h:mm:ss" : u"mm:ss");
}

} // namespace

ConsoleView::ConsoleView(std::chrono::milliseconds elapsed, Countdown countdown)
    : ShowWindow(tr("Katascope Console")), title_(unwrappedLabel(24)),
      position_(unwrappedLabel(17, Role::Note)), left_(unwrappedLabel(40, Role::Good, Face::Mono)),
      timer_(unwrappedLabel(40, Role::Warning, Face::Mono)),
      clock_(unwrappedLabel(24, Role::Note, Face::Mono)), progress_(progressLine()),
      now_(new Miniature(tr("Now"))), nextHeading_(headingLine({})),
      next_(new Miniature(tr("Next"))), nextCaption_(plainLabel({})), notes_(new QPlainTextEdit),
      elapsedBefore_(elapsed), countdown_(countdown) {
  progress_->setRange(0, 1000);

  auto* column = new QVBoxLayout(&content());
  column->setContentsMargins(20, 14, 20, 16);
  column->setSpacing(10);
  column->addLayout(buildHeader());
  column->addWidget(progress_);
  column->addLayout(buildBody(), 1);
  column->addLayout(buildButtons());
  // What a caption needs must never make the window larger than its screen.
  layout()->setSizeConstraint(QLayout::SetNoConstraint);
  setMinimumSize(720, 480);

  running_.start();
  auto* ticker = new QTimer(this);
  connect(ticker, &QTimer::timeout, this, &ConsoleView::showTimes);
  ticker->start(250ms);
  showTimes();
}

QLayout* ConsoleView::buildHeader() {
  timer_->setAccessibleName(tr("Time so far"));
  clock_->setAccessibleName(tr("Clock"));
  auto* place = new QVBoxLayout;
  place->setSpacing(2);
  for (QLabel* label : {title_, position_}) {
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    place->addWidget(label);
  }
  auto* row = new QHBoxLayout;
  row->setSpacing(24);
  row->addLayout(place, 1);
  row->addWidget(left_);
  row->addWidget(timer_);
  row->addWidget(clock_);
  return row;
}

QLayout* ConsoleView::buildBody() {
  notes_->setAccessibleName(tr("Notes"));
  notes_->setReadOnly(true);
  notes_->setFocusPolicy(Qt::NoFocus);
  notes_->setPlaceholderText(tr("This slide has no notes."));
  notes_->setFont(fontOf(Face::Sans, 22));
  nextCaption_->setFont(fontOf(Face::Sans, 18));
  nextCaption_->setAlignment(Qt::AlignTop);
  nextCaption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  nextHeading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  auto* body = new QGridLayout;
  body->setHorizontalSpacing(20);
  body->setVerticalSpacing(6);
  body->addWidget(headingLine(tr("Now")), 0, 0);
  body->addWidget(now_, 1, 0);
  auto* coming = new QVBoxLayout;
  coming->addWidget(next_);
  coming->addWidget(nextCaption_, 1);
  body->addWidget(nextHeading_, 0, 1);
  body->addLayout(coming, 1, 1);
  body->addWidget(notes_, 2, 0, 1, 2);
  body->setColumnStretch(0, 3);
  body->setColumnStretch(1, 2);
  body->setRowStretch(2, 1);
  return body;
}

QLayout* ConsoleView::buildButtons() {
  buttonRows_ = new QHBoxLayout;
  buttonRows_->setSpacing(6);
  QHBoxLayout* row = nullptr;
  const auto beginGroup = [&] { buttonRows_->addLayout(row = new QHBoxLayout); };
  const auto add = [&](ShowCommand command, const QString& text, Role role = Role::Plain) {
    QPushButton* button = buttons_[command] = pushButton(text, role);
    const Binding& binding = bindingOf(command);
    setPlainToolTip(*button, binding.title + QStringLiteral(": ") + keysOf(binding));
    // Space is the clicker's, so Return presses the button that has the focus.
    button->setAutoDefault(true);
    connect(button, &QPushButton::clicked, this, [this, command] { emit commandGiven(command); });
    row->addWidget(button);
  };
  beginGroup();
  add(ShowCommand::Back, tr("Back"));
  add(ShowCommand::Next, tr("Next"), Role::Primary);
  add(ShowCommand::Play, tr("Play"));
  row->addStretch();
  beginGroup();
  add(ShowCommand::Overview, tr("Overview"));
  add(ShowCommand::WhatIf, tr("What if?"));
  add(ShowCommand::Spotlight, tr("Spotlight"));
  add(ShowCommand::Blank, tr("Blank"));
  row->addStretch();
  beginGroup();
  add(ShowCommand::SwapScreens, tr("Swap"));
  add(ShowCommand::Keys, tr("Keys"));
  add(ShowCommand::Leave, tr("Leave"));
  row->addStretch();
  setFocus();
  content().installEventFilter(this);
  return buttonRows_;
}

bool ConsoleView::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) {
    int needed = 60;
    for (int group = 0; group < buttonRows_->count(); ++group) {
      needed += buttonRows_->itemAt(group)->sizeHint().width();
    }
    buttonRows_->setDirection(content().width() < needed ? QBoxLayout::TopToBottom
                                                         : QBoxLayout::LeftToRight);
  }
  return false;
}

void ConsoleView::setWords(const Words& words) {
  title_->setText(words.title);
  position_->setText(words.position);
  nextHeading_->setText(words.nextHeading);
  nextCaption_->setText(words.nextCaption);
  progress_->setValue(qRound(words.progress * progress_->maximum()));
  // The notes stay scrolled as they are while the steps go by.
  if (notes_->accessibleDescription() != words.notes) {
    notes_->setAccessibleDescription(words.notes);
    // Qt takes quadratic time to wrap one long word.
    static const QRegularExpression longWord(QStringLiteral(R"(\S{500}(?=\S))"));
    QString broken;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : longWord.globalMatch(words.notes)) {
      broken += words.notes.sliced(done, match.capturedEnd() - done) + u'\n';
      done = match.capturedEnd();
    }
    notes_->setPlainText(broken + words.notes.sliced(done));
  }
}

void ConsoleView::setActive(ShowCommand command, bool active) {
  buttons_.at(command)->setCheckable(true);
  buttons_.at(command)->setChecked(active);
}

std::chrono::milliseconds ConsoleView::elapsed() const {
  return elapsedBefore_ + std::chrono::milliseconds(running_.elapsed());
}

void ConsoleView::resetTimer() {
  elapsedBefore_ = {};
  running_.restart();
  showTimes();
}

void ConsoleView::scrollNotes(int direction) {
  QScrollBar* bar = notes_->verticalScrollBar();
  bar->setValue(bar->value() + 2 * direction);
}

void ConsoleView::resizeNotes(int direction) {
  notes_->setFont(
      fontOf(Face::Sans, std::clamp(notes_->font().pixelSize() + 2 * direction, 12, 60)));
}

void ConsoleView::showTimes() {
  timer_->setText(clockTextOf(elapsed()));
  const auto left = countdown_.left(QTime::currentTime(), elapsed());
  left_->setVisible(left.has_value());
  if (left) {
    left_->setText((*left < 0s ? tr("%1 over") : tr("%1 left")).arg(clockTextOf(abs(*left))));
    setRole(*left_, *left < 0s ? Role::Bad : Role::Good);
  }
  clock_->setText(QTime::currentTime().toString(u"HH:mm"));
}

} // namespace katascope

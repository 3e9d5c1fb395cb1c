#include "app/window/explore/ExplorePage.h"

#include "app/files/Files.h"
#include "app/input/InputPanel.h"
#include "app/models/StoredInput.h"
#include "app/window/explore/GuidePanel.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/FileElseText.h"
#include "widgets/controls/Layouts.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace katascope {

ExplorePage::ExplorePage(const Kata& kata, Preferences& preferences, QWidget* parent)
    : ModePage(preferences, parent), parts_(assembleKata(kata, this)),
      panel_(new InputPanel(*parts_.model, parts_.tools)), stored_(storedInput(kata.info)) {
  for (QWidget* part : std::initializer_list<QWidget*>{
           taskPanel(kata.info.guide), panel_, languageBox(), thingsToTryPanel(kata.info.guide)}) {
    sideColumn().addWidget(part);
  }
  sideColumn().addStretch();
  setStage(parts_.widget, model().playback(), parts_.tray, sideColumn().indexOf(panel_) + 1);
  addEditActions();

  parts_.widget->setPanes(preferences.panes());
  connect(&preferences, &Preferences::panesChanged, parts_.widget, &KataWidget::setPanes);
  connect(&model(), &KataModel::solved, this, [this](const SolvedInputPtr&, bool fresh) {
    if (isAsking()) {
      setAsking(true);
    } else if (fresh || openingStep_) {
      start();
    }
  });
  connect(&model(), &KataModel::refused, this, [this] {
    openingStep_.reset();
    setAsking(false);
  });

  storeTimer_.setSingleShot(true);
  storeTimer_.setInterval(std::chrono::milliseconds(200));
  connect(&storeTimer_, &QTimer::timeout, this, &ExplorePage::storeInBackground);
  // The timer is not restarted, so that steady typing cannot put it off.
  connect(&model(), &KataModel::inputChanged, this, [this] {
    if (!storeTimer_.isActive()) {
      storeTimer_.start();
    }
  });

  // The example goes first, so that there is a picture even if the stored input is bad.
  const KataInput example = kata.info.inputOf(kata.info.examples.front());
  // Neither plays, so that the task can be read first.
  openingStep_ = Step();
  model().reset(example);
  if (stored_ != example) {
    openingStep_ = Step();
    model().reset(stored_);
  }
}

std::optional<SlideSpec> ExplorePage::stagedSlide() const {
  KataInput input = model().lastGoodInput();
  if (SharedText part = model().solvedInput()->partText()) {
    input = {std::move(part), input.options};
  }
  return SlideSpec{KataSpec{model().info().id, std::move(input), preferences().panes()}};
}

void ExplorePage::showSlide(const SlideSpec& spec, std::optional<Step> step) {
  KataInput input = std::get<KataSpec>(spec.content).input;
  input.options = completeOptions(model().info().options, input.options).value_or(Options{});
  setAsking(false);
  openingStep_ = step;
  model().setInput(std::move(input));
}

Result<AskPanel::Source> ExplorePage::askSource() const {
  if (model().error()) {
    return refuse(tr("Mend the input first"));
  }
  const KataSpec spec{model().info().id, model().lastGoodInput(), preferences().panes()};
  return AskPanel::Source{
      [spec, solvedInput = model().solvedInput()] { return buildKataSlide(spec, solvedInput); },
      tr("A fresh input")};
}

void ExplorePage::storeInBackground() {
  if (storing_ && storing_->isBusy()) {
    storeTimer_.start();
  } else if (const KataInput input = model().input(); input != stored_) {
    storing_.emplace().start(
        [&info = model().info(), input](Job&) {
          storeInput(info, input);
          return Result<void>();
        },
        [this, input](const Result<void>&) { stored_ = input; });
  }
}

void ExplorePage::store() {
  storeTimer_.stop();
  if (storing_ && storing_->isBusy()) {
    storing_.reset(); // Waits, so that an older input cannot be written after this one.
    stored_ = {};
  }
  if (model().input() != stored_) {
    stored_ = model().input();
    storeInput(model().info(), stored_);
  }
}

QWidget* ExplorePage::languageBox() {
  auto* box = new ChoiceBox;
  for (const ListingLanguage& language : listingLanguages()) {
    box->addItem(QString::fromUtf8(language.title), QString::fromUtf8(language.id));
  }
  const auto showChoice = [this, box] {
    box->setCurrentIndex(box->findData(QString::fromStdString(preferences().panes().language)));
  };
  showChoice();
  connect(&preferences(), &Preferences::panesChanged, box, showChoice);
  connect(box, &QComboBox::activated, this, [this, box] {
    Panes panes = preferences().panes();
    panes.language = box->currentData().toString().toStdString();
    preferences().setPanes(panes);
  });
  return Column{Space{4}, Form{{tr("Code in"), box}}}.widget();
}

void ExplorePage::addEditActions() {
  addAction(tr("&Copy Answer"), QKeySequence::Copy, this, &ExplorePage::copyAnswer);
  addAction(tr("&Paste as Input"), QKeySequence::Paste, this, &ExplorePage::paste);
  addAction(tr("Edit &Input"), Qt::CTRL | Qt::Key_L, this, [this] {
    setAsking(false);
    panel_->edit();
  });
}

// New input plays at once, unless the user has asked for less motion.
void ExplorePage::start() {
  if (const auto step = std::exchange(openingStep_, std::nullopt)) {
    playback()->seek(*step);
  } else if (preferences().reducedMotion()) {
    playback()->last();
  } else {
    playback()->play();
  }
}

void ExplorePage::copyAnswer() {
  if (model().error()) {
    emit noticed(tr("Nothing copied: the input has an error"));
    return;
  }
  copying_.start(
      [solvedInput = model().solvedInput()](Job&) -> Result<QString> {
        return QString::fromStdString(solvedInput->answer());
      },
      [this](const Result<QString>& answer) {
        if (answer) {
          QGuiApplication::clipboard()->setText(*answer);
        }
        emit noticed(answer ? tr("Answer copied") : wordsOf(answer.error()));
      });
}

void ExplorePage::paste() {
  const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
  if (const auto text = pasted ? openFileElseText(*this, *pasted) : std::nullopt) {
    model().setText(text->toStdString());
  }
}

} // namespace katascope

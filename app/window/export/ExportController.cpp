#include "app/window/export/ExportController.h"

#include "app/export/Rendering.h"
#include "app/models/talk/TalkModel.h"
#include "app/window/Menus.h"
#include "app/window/PageStack.h"
#include "app/window/explore/ExplorePage.h"
#include "app/window/export/ExportDialog.h"
#include "core/story/Story.h"
#include "widgets/stage/WindowStyle.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>

namespace katascope {
namespace {

/// What is on the stage, and then the whole of an input of which that is one part.
std::vector<ExportOffer> offersOf(const ModePage& page, const QString& kata) {
  const auto spec = page.stagedSlide();
  const StageView* stage = page.stage();
  const auto* story = spec ? std::get_if<StorySpec>(&spec->content) : nullptr;
  if (spec && (spec->view != StoryView() || (stage == nullptr && spec->range) ||
               std::holds_alternative<DojoSpec>(spec->content))) {
    return {{.label = ExportController::tr("This slide"),
             .source = {ExportSource::Kind::Talk, {*spec}},
             .name = story != nullptr ? kata : ExportController::tr("dojo"),
             .theme = &windowTheme(),
             .count = 1}};
  }
  if (spec && !stage) {
    return {
        {.label = story ? ExportController::tr("This story") : ExportController::tr("This case"),
         .source = ExportSource::of(*spec),
         .name = kata,
         .theme = &windowTheme(),
         .count = story ? story->opened->stepCount() : 1}};
  }
  if (!spec || !stage->slide()) {
    return {};
  }
  const QString label = std::holds_alternative<KataSpec>(spec->content)
                            ? ExportController::tr("This input")
                            : ExportController::tr("This slide");
  std::vector<ExportOffer> offers{
      {.label = story ? ExportController::tr("This story") : label,
       .source = ExportSource::of(*spec),
       .name =
           story ? ExportController::tr("%1-story").arg(QFileInfo(story->story).completeBaseName())
                 : kata,
       .theme = &stage->theme(),
       .count = stage->slide()->stepCount(),
       .current = page.playback()->step(),
       .speed = page.playback()->speed()}};

  const auto* explore = qobject_cast<const ExplorePage*>(&page);
  if (explore && explore->model().solvedInput()->partCount() > 1) {
    ExportOffer whole = offers.front();
    offers.front().label = ExportController::tr("This part of the input");
    whole.label = ExportController::tr("The whole input");
    std::get<KataSpec>(whole.source.slides.front().content).input =
        explore->model().lastGoodInput();
    whole.count = 0;
    offers.push_back(std::move(whole));
  }
  return offers;
}

ExportOffer offerOf(const Talk& talk) {
  const QStringList words = talk.title.toLower().left(60).split(
      QRegularExpression(QStringLiteral(R"([^\p{L}\p{N}]+)")), Qt::SkipEmptyParts);
  const Theme* own = findTheme(talk.theme);
  return {.label = ExportController::tr("The talk"),
          .source = ExportSource::of(talk),
          .name = words.isEmpty() ? ExportController::tr("talk") : words.join(u'-'),
          .theme = own ? own : &windowTheme(),
          .count = talk.slideCount()};
}

} // namespace

ExportController::ExportController(PageStack& pages, Menus& menus, const TalkModel& talk,
                                   std::function<bool()> isStageHidden, QObject* parent)
    : QObject(parent), pages_(pages), talk_(talk), isStageHidden_(std::move(isStageHidden)),
      export_(new QAction(tr("&Export…"), this)) {
  export_->setIconText(tr("Export"));
  export_->setShortcut(Qt::CTRL | Qt::Key_E);
  connect(export_, &QAction::triggered, this, [this] { openDialog(offers(!isStageHidden_())); });
  menus.addToFile(export_);

  auto* exportTalk = new QAction(tr("Export &Talk…"), this);
  exportTalk->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
  connect(exportTalk, &QAction::triggered, this, [this] { openDialog(offers(false)); });
  const auto followTalk = [exportTalk, &model = talk_] {
    exportTalk->setEnabled(model.rowCount() > 0);
  };
  connect(&talk_, &TalkModel::changed, this, followTalk);
  followTalk();
  menus.addToFile(exportTalk);

  auto* copy = new QAction(tr("&Copy Picture"), this);
  copy->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
  connect(copy, &QAction::triggered, this, &ExportController::copyPicture);
  menus.addToFile(copy);
}

std::vector<ExportOffer> ExportController::offers(bool withStage) const {
  std::vector<ExportOffer> offered;
  if (withStage) {
    offered = offersOf(*pages_.page(), allKatas()[pages_.kata()].info.id);
  }
  if (const Talk& talk = talk_.talk(); !talk.slides.empty()) {
    offered.push_back(offerOf(talk));
  }
  return offered;
}

void ExportController::openDialog(std::vector<ExportOffer> offered) {
  if (offered.empty()) {
    pages_.notice(tr("There is nothing to export on this page"));
    return;
  }
  if (Playback* playback = pages_.page()->playback()) {
    playback->pause();
  }
  auto* dialog = new ExportDialog(std::move(offered), pages_.window());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &ExportDialog::exported, &pages_, &PageStack::notice);
  dialog->open();
}

void ExportController::copyPicture() {
  const StageView* stage = pages_.page()->stage();
  if (isStageHidden_()) {
    pages_.notice(tr("Go back to the stage to copy its picture"));
    return;
  }
  if (!stage || !stage->slide()) {
    pages_.notice(tr("There is no picture on this page"));
    return;
  }
  // At rest, since a picture caught in mid-motion is of no use on a slide.
  const Frame frame{*stage->slide(), stage->theme(), {stage->moment().step}};
  QGuiApplication::clipboard()->setImage(exportedImage(frame, Format().defaultSize));
  pages_.notice(tr("Picture copied"));
}

} // namespace katascope

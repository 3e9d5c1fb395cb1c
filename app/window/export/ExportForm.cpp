#include "app/window/export/ExportForm.h"

#include "app/models/Playback.h"
#include "app/window/export/ExportChoices.h"
#include "app/window/export/RangeField.h"
#include "app/window/export/SizeField.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QBoxLayout>

namespace katascope {
namespace {

/// In the order of their box.
enum Contents : std::uint8_t { Slides, SlidesAndNotes, Handout };

/// The control and its heading get a parent of their own, so that they can be hidden together.
void addRow(QBoxLayout& column, const QString& heading, QWidget* control) {
  auto* row = new QWidget;
  auto* layout = new QVBoxLayout(row);
  layout->setContentsMargins(0, 0, 0, 4);
  addField(*layout, heading, control);
  column.addWidget(row);
}

void showRow(QWidget* control, bool shown) {
  control->parentWidget()->setVisible(shown);
}

void selectData(QComboBox& box, const QVariant& wanted, const QVariant& otherwise) {
  box.setCurrentIndex(box.findData(box.findData(wanted) >= 0 ? wanted : otherwise));
}

} // namespace

ExportForm::ExportForm(std::vector<ExportOffer> offers, QWidget* parent)
    : QWidget(parent), offers_(std::move(offers)), what_(new ChoiceBox), formats_(new ChoiceBox),
      contents_(new ChoiceBox), speeds_(new ChoiceBox), size_(new SizeField),
      themes_(new ChoiceBox), range_(new RangeField) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  addRow(*column, tr("What"), what_);
  addRow(*column, tr("Format"), formats_);
  addRow(*column, tr("Range"), range_);
  addRow(*column, tr("Size"), size_);
  addRow(*column, tr("Theme"), themes_);
  addRow(*column, tr("Contents"), contents_);
  addRow(*column, tr("Speed"), speeds_);
  column->addStretch();
  showRow(what_, offers_.size() > 1);
  setFocusProxy(formats_);

  fillBoxes();
  showOffer();
  // A picture of one slide is seldom what is wanted of a whole talk.
  const Format& last = ExportChoices::lastFormat();
  const bool onlyASlide =
      offer().source.kind == ExportSource::Kind::Talk && last.kind == Format::Kind::Picture;
  showFormat(onlyASlide ? *std::ranges::find(allFormats(), Format::Kind::Document, &Format::kind)
                        : last);

  connect(what_, &QComboBox::activated, this, [this] {
    remember();
    showOffer();
    showFormat(*format_);
  });
  connect(formats_, &QComboBox::activated, this, [this](int index) {
    remember();
    showFormat(allFormats()[index]);
  });
  for (QComboBox* box : {what_, formats_, contents_, speeds_, themes_}) {
    connect(box, &QComboBox::activated, this, &ExportForm::changed);
  }
  connect(size_, &SizeField::changed, this, &ExportForm::changed);
  connect(range_, &RangeField::changed, this, &ExportForm::changed);
}

const ExportOffer& ExportForm::offer() const {
  return offers_.at(what_->currentIndex());
}

ExportRequest ExportForm::request() const {
  const Theme* theme = findTheme(themes_->currentData().toString());
  ExportRequest request{offer().source,
                        {.format = format_,
                         .size = size_->value(),
                         .theme = theme ? theme : offer().theme,
                         .speed = speeds_->currentData().toDouble(),
                         .withNotes = contents_->currentIndex() == SlidesAndNotes,
                         .isHandout = contents_->currentIndex() == Handout}};
  if (!theme && request.settings.isOnPaper()) {
    request.settings.theme = findTheme(QStringLiteral("light"));
  }
  if (offer().count > 0 && offer().source.kind == ExportSource::Kind::Talk) {
    request.source = offer().source.excerpt(range_->value());
  } else if (offer().count > 0) {
    request.settings.range = range_->value();
  }
  const bool oneStep = request.settings.range && request.settings.range->count() == 1;
  const bool series = format_->kind == Format::Kind::Picture && !oneStep;
  request.path = offer().name + QLatin1StringView(series ? "-%02d." : ".") + format_->ending;
  return request;
}

void ExportForm::remember() const {
  const double speed = speeds_->currentData().toDouble();
  ExportChoices{size_->value(),
                themes_->currentData().toString(),
                range_->span(),
                speed <= Playback::usualSpeeds.back() ? speed : 1,
                contents_->currentIndex() == SlidesAndNotes,
                contents_->currentIndex() == Handout}
      .store(*format_);
}

void ExportForm::fillBoxes() {
  for (const ExportOffer& each : offers_) {
    what_->addItem(each.label);
  }
  for (const Format& format : allFormats()) {
    formats_->addItem(format.title);
  }
  themes_->addItem(tr("As shown; light on paper"), QString());
  themes_->addItem(tr("Dark"), QStringLiteral("dark"));
  themes_->addItem(tr("Light"), QStringLiteral("light"));
  themes_->addItem(tr("High contrast"), QStringLiteral("contrast"));

  std::vector<double> speeds(Playback::usualSpeeds.begin(), Playback::usualSpeeds.end());
  if (const double stage = offers_.front().speed; stage > speeds.back()) {
    speeds.insert(speeds.end(), {stage, 3 * stage, 10 * stage});
  }
  for (const double speed : speeds) {
    speeds_->addItem(locale().toString(speed, 'g', 9) + u'×', speed);
  }
}

void ExportForm::showOffer() {
  range_->setOffer(offer());
  showRow(range_, offer().count > 0);
}

void ExportForm::showFormat(const Format& format) {
  const QSignalBlocker untilWhole(this);
  format_ = &format;
  const ExportChoices choices = ExportChoices::load(format);
  formats_->setCurrentIndex(static_cast<int>(&format - allFormats().data()));
  range_->setSpan(choices.span);
  size_->setValue(choices.size);
  selectData(*themes_, choices.theme, QString());
  showContents(format, choices);
  selectData(*speeds_, offer().speed > Playback::usualSpeeds.back() ? offer().speed : choices.speed,
             1.0);
  showRow(speeds_, format.moves());
}

void ExportForm::showContents(const Format& format, const ExportChoices& choices) {
  const bool isDocument = format.kind == Format::Kind::Document;
  const bool hasChoice =
      isDocument || format.kind == Format::Kind::Player || format.kind == Format::Kind::Deck;
  contents_->clear();
  contents_->addItems({tr("Slides, no notes"), tr("Slides and your notes")});
  if (isDocument) {
    contents_->addItem(tr("Handout, no notes"));
  }
  const Contents chosen = hasChoice && choices.withNotes ? SlidesAndNotes : Slides;
  contents_->setCurrentIndex(isDocument && choices.isHandout ? Handout : chosen);
  showRow(contents_, hasChoice);
}

} // namespace katascope

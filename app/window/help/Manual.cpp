#include "app/window/help/Manual.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTimer>

namespace katascope {
namespace {

class PageBrowser : public QTextBrowser {
public:
  PageBrowser() {
    setOpenLinks(false);
    document()->setDocumentMargin(16);
    connect(this, &QTextBrowser::sourceChanged, this, &PageBrowser::restyle);
    connect(this, &QTextBrowser::anchorClicked, this, &PageBrowser::turnTo);
  }

  void turnTo(const QUrl& link) {
    const QUrl page = source().resolved(link).adjusted(QUrl::RemoveFragment);
    if (page.scheme() == u"qrc" && QFile::exists(u':' + page.path())) {
      setSource(page, QTextDocument::MarkdownResource);
      scrollToHeading(link.fragment());
    }
  }

  QVariant loadResource(int type, const QUrl& name) override {
    constexpr int widest = 720;
    if (type != QTextDocument::ImageResource) {
      return QTextBrowser::loadResource(type, name);
    }
    const QImage image(u':' + source().resolved(name).path());
    return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
  }

private:
  // Qt sets the tables of Markdown with no padding, and never wraps its code.
  void restyle() {
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
      if (auto* table = qobject_cast<QTextTable*>(frame)) {
        QTextTableFormat format = table->format();
        format.setCellPadding(5);
        format.setBorderCollapse(true);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        table->setFormat(format);
      }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
      if (QTextBlockFormat format = block.blockFormat(); format.nonBreakableLines()) {
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
      }
    }
  }

  // Qt gives a heading of Markdown no anchor.
  void scrollToHeading(const QString& anchor) {
    static const QRegularExpression signs(QStringLiteral(R"([^\w -])"));
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
      if (block.blockFormat().headingLevel() > 0 &&
          block.text().toLower().remove(signs).replace(u' ', u'-') == anchor) {
        document()->size(); // Lays all of it out, so that the bar has its range.
        verticalScrollBar()->setValue(
            qRound(document()->documentLayout()->blockBoundingRect(block).top()));
      }
    }
  }
};

} // namespace

Manual::Manual(QWidget* parent, const QString& page) : QDialog(parent) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("Katascope Manual"));
  resize(QSize(820, 760).boundedTo(screen()->availableSize() * 0.9));
  auto* browser = new PageBrowser;
  browser->setAccessibleName(tr("Page"));
  QPushButton* back = pushButton(tr("Back"));
  QPushButton* contents = pushButton(tr("Contents"));
  QPushButton* done = pushButton(tr("Close"));
  for (QPushButton* button : {back, contents, done}) {
    button->setAutoDefault(false);
  }
  back->setEnabled(false);
  Column{browser, Row{back, contents, Stretch(), done}}.spacing(8).padded().fill(*this);
  connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
  connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
  connect(contents, &QPushButton::clicked, browser,
          [browser] { browser->turnTo(QUrl(QStringLiteral("qrc:/manual/README.md#manual"))); });
  connect(done, &QPushButton::clicked, this, &QDialog::reject);
  const auto turn = [browser, page] { browser->turnTo(QUrl(QStringLiteral("qrc") + page)); };
  turn();
  // Again once it is shown, since a heading's place depends on the width.
  QTimer::singleShot(0, browser, turn);
}

} // namespace katascope

#include "app/window/help/HelpDialogs.h"

#include "app/window/Menus.h"
#include "widgets/controls/Layouts.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QMessageBox>
#include <QTextBrowser>

namespace katascope {
namespace {

QString keyRows(const QMenu& menu) {
  QString rows;
  for (const QAction* action : menu.actions()) {
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts().mid(0, 2)) {
      keys << key.toString(QKeySequence::NativeText).toHtmlEscaped();
    }
    if (!keys.isEmpty()) {
      rows += QStringLiteral("<tr><td width='220'>%1</td><td>%2</td></tr>")
                  .arg(action->iconText().toHtmlEscaped(), keys.join(Menus::tr(" or ")));
    }
  }
  return rows;
}

} // namespace

void showKeys(QMenuBar& bar) {
  QString page =
      Menus::tr("<p>A text box keeps the keys that it needs. Esc returns to the stage.</p>");
  for (const QAction* entry : bar.actions()) {
    if (const QString rows = keyRows(*entry->menu()); !rows.isEmpty()) {
      page += QStringLiteral("<h3>%1</h3><table>%2</table>").arg(entry->iconText(), rows);
    }
  }
  auto* dialog = new QDialog(bar.window());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Menus::tr("Keys"));
  dialog->resize(520, 600);
  auto* list = new QTextBrowser;
  list->setAccessibleName(dialog->windowTitle());
  list->setHtml(page);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  Column{list, buttons}.spacing(8).padded().fill(*dialog);
  dialog->open();
}

void showAbout(QWidget& window) {
  auto* box = new QMessageBox(&window);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setWindowTitle(Menus::tr("About Katascope"));
  box->setIconPixmap(window.windowIcon().pixmap(64));
  box->setText(Menus::tr("<h3>Katascope %1</h3><p>Three coding katas, made visible.</p>"
                         "<p>MIT licence. Built with Qt %2. The classic decks, where installed, "
                         "are the work of the GNOME Aisleriot project and its artists.</p>")
                   .arg(QApplication::applicationVersion(), QLatin1StringView(qVersion())));
  box->open();
}

} // namespace katascope

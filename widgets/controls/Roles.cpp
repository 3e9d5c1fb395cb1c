#include "widgets/controls/Roles.h"

#include <QHash>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

#include <array>
#include <tuple>

namespace katascope {
namespace {

/// Layouts ask for the same height dozens of times, and QLabel sets its text anew for each answer.
class WrappingLabel final : public QLabel {
public:
  int heightForWidth(int width) const override {
    ensurePolished();
    if (Look now{text(), font(), contentsMargins(), minimumSize(), wordWrap()};
        now != look_ || heights_.size() > 16) {
      look_ = std::move(now);
      heights_.clear();
    }
    const auto known = heights_.constFind(width);
    return known != heights_.cend() ? *known
                                    : *heights_.insert(width, QLabel::heightForWidth(width));
  }

private:
  using Look = std::tuple<QString, QFont, QMargins, QSize, bool>;

  mutable Look look_;
  mutable QHash<int, int> heights_;
};

} // namespace

void setRole(QWidget& widget, Role role) {
  constexpr std::array names{"",       "heading", "note", "good", "warning", "bad",
                             "notice", "primary", "tab",  "well", "title"};
  widget.setProperty("role", QLatin1StringView(names.at(static_cast<std::size_t>(role))));
  if (widget.testAttribute(Qt::WA_WState_Polished)) {
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
  }
}

QLabel* plainLabel(const QString& text, Role role) {
  auto* label = new WrappingLabel;
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setText(text);
  setRole(*label, role);
  return label;
}

QProgressBar* progressLine() {
  auto* bar = new QProgressBar;
  bar->setAccessibleName(QProgressBar::tr("Progress"));
  bar->setTextVisible(false);
  bar->setFixedHeight(8);
  return bar;
}

QPushButton* pushButton(const QString& text, Role role) {
  auto* button = new QPushButton(text);
  button->setFocusPolicy(Qt::TabFocus);
  setRole(*button, role);
  return button;
}

QString plainToolTip(const QString& text) {
  return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

void setPlainToolTip(QWidget& widget, const QString& text) {
  widget.setToolTip(plainToolTip(text));
  widget.setAccessibleDescription(text);
}

QString plainButtonText(QString text) {
  return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

void showProblem(QWidget* parent, const QString& message) {
  auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Katascope"), {},
                              QMessageBox::Ok, parent);
  box->setTextFormat(Qt::PlainText);
  box->setText(message);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

} // namespace katascope

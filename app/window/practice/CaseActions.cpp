#include "app/window/practice/CaseActions.h"

#include "app/slides/Stories.h"

#include <QClipboard>
#include <QGuiApplication>

namespace katascope {

QString copyCase(const Comparison& shown, const std::optional<std::string>& test) {
  QGuiApplication::clipboard()->setText(
      QString::fromStdString(test.value_or(shown.input + '\n' + shown.expected + '\n')));
  return test ? QObject::tr("Copied. Paste it after your last test")
              : QObject::tr("The input and its answer are copied");
}

SlideSpec slideToExplore(const story::Story& story, const std::string& input) {
  const KataInfo& kata = kataOf(story)->info;
  const Options options =
      acceptedOptions(kata.options, story.commands ? story.commands->options : Options());
  return {KataSpec{kata.id, {shareText(input), options}}};
}

} // namespace katascope

#include "app/present/ShowCommand.h"

#include "app/system/Display.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <algorithm>

namespace katascope {
namespace {

struct Bindings {
  Q_DECLARE_TR_FUNCTIONS(Bindings)

public:
  static std::vector<Binding> list() {
    using enum ShowCommand;
    using namespace Qt;
    return {
        {Next, tr("Next step"), {Key_Right, Key_Down, Key_PageDown, Key_Space}, true},
        {Back, tr("Back a step"), {Key_Left, Key_Up, Key_PageUp, Key_Backspace}, true},
        {Play, tr("Play or pause the slide or its timer"), {Key_P, CTRL | Key_Return}},
        {Faster, tr("Faster"), {Key_BracketRight}},
        {Slower, tr("Slower"), {Key_BracketLeft}},
        {NextSlide, tr("Next slide"), {CTRL | Key_Right}},
        {PreviousSlide, tr("Previous slide"), {CTRL | Key_Left}},
        {First, tr("Start of the talk"), {Key_Home}},
        {Last, tr("End of the talk"), {Key_End}},
        {Overview, tr("Overview"), {Key_O}},
        {WhatIf, tr("What if? Change the input"), {Key_W}},
        {Blank, tr("Blank the screen"), {Key_B, Key_Period}, true},
        {Resume, tr("Show the slide again"), {Key_F5, SHIFT | Key_F5}, true},
        {Spotlight, tr("Spotlight on the pointer"), {Key_L}},
        {MoveSpotlight,
         tr("Move the spotlight"),
         {SHIFT | Key_Left, SHIFT | Key_Right, SHIFT | Key_Up, SHIFT | Key_Down}},
        {SwapScreens, tr("Swap the screens"), {Key_S}},
        {ToggleWindows, tr("Two windows, or full screen"), {Key_V, Key_F11}},
        {ScrollCode, tr("Scroll a story's code"), {ALT | Key_Up, ALT | Key_Down}},
        {ScrollNotes, tr("Scroll the notes"), {CTRL | Key_Up, CTRL | Key_Down}},
        {ResizeNotes, tr("Larger or smaller notes"), {Key_Plus, Key_Minus}},
        {ResetTimer, tr("Reset the timer"), {Key_T}},
        {Keys, tr("These keys"), {Key_Question, Key_F1}},
        {Leave, tr("Leave, keeping the place"), {Key_Escape}, true},
    };
  }
};

/// The key that a US keyboard has at this place, where that counts for more than the layout's own.
Qt::Key keyByPlace(const QKeyEvent& event) {

  constexpr std::string_view usKeys = "QWERTYUIOP[]__ASDFGHJKL;'`_\\ZXCVBNM,./";
  const std::size_t place = event.nativeScanCode() - scanCodeOfQ();
  const char us = place < usKeys.size() ? usKeys[place] : '_';
  // A clicker's blank button is one of two keys. A layout without Latin letters has no other way.
  const bool isBlankButton = (us == '.' || us == 'B') && event.modifiers() == Qt::NoModifier;
  const bool isLatin = event.key() <= Qt::Key_ydiaeresis || event.key() >= Qt::Key_Escape;
  return static_cast<Qt::Key>(us != '_' && (isBlankButton || !isLatin) ? us : event.key());
}

bool isFreeWhileTyping(QKeyCombination key) {
  return key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp ||
         key.key() == Qt::Key_Escape || key.key() == Qt::Key_F5 || key.key() == Qt::Key_F1 ||
         key == (Qt::CTRL | Qt::Key_Return);
}

} // namespace

bool Binding::repeats() const {
  using enum ShowCommand;
  return QList{Next,          Back,       NextSlide,   PreviousSlide,
               MoveSpotlight, ScrollCode, ScrollNotes, ResizeNotes}
      .contains(command);
}

std::span<const Binding> allBindings() {
  static const std::vector<Binding> bindings = Bindings::list();
  return bindings;
}

const Binding& bindingOf(ShowCommand command) {
  return *std::ranges::find(allBindings(), command, &Binding::command);
}

const Binding* bindingFor(const QKeyEvent& event, bool typing) {
  const Qt::KeyboardModifiers held =
      event.modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
  // On many keyboards a sign such as ? or . takes Shift, so a key is tried without it too.
  for (const Qt::KeyboardModifiers modifiers : {held, held & ~Qt::ShiftModifier}) {
    const QKeyCombination key(modifiers, keyByPlace(event));
    for (const Binding& binding : allBindings()) {
      if (binding.keys.contains(QKeySequence(key)) && (!typing || isFreeWhileTyping(key))) {
        return &binding;
      }
    }
  }
  return nullptr;
}

QString keysOf(const Binding& binding) {
  if (binding.command == ShowCommand::MoveSpotlight) {
    return Bindings::tr("Shift+arrows");
  }
  QStringList names;
  for (const QKeySequence& key : binding.keys) {
    names << key.toString(QKeySequence::NativeText);
  }
  return names.join(u"   ");
}

} // namespace katascope

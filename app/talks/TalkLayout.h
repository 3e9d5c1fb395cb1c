#pragma once

#include "app/models/SlideSpec.h"
#include "core/kata/json/JsonFields.h"

// What the reading and the writing of a talk share.
namespace katascope {

inline const DocumentKind& talkDocument() {
  static const DocumentKind kind{
      "talk", "slides", "Slide", {{"slides", 2}, {"images", 1}, {"traces", 3}}};
  return kind;
}

/// The key of format 2 that holds back a slide's answers or items.
inline const char* pacingKeyOf(const SlideSpec& spec) {
  return spec.isText() ? "reveal" : "ask";
}

/// fromStdString() would take a U+FEFF at the start for a byte-order mark.
inline QString wholeText(const std::string& text) {
  return QString::fromStdString(' ' + text).mid(1);
}

} // namespace katascope

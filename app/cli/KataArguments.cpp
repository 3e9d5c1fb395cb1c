#include "app/cli/KataArguments.h"

#include "app/files/Files.h"
#include "app/slides/Stories.h"
#include "app/system/Terminal.h"
#include "core/kata/Text.h"

#include <QFile>

namespace katascope {
namespace {

Result<Options> optionsFor(const Kata& kata, const Arguments& arguments) {
  Options given;
  for (const Kata& any : allKatas()) {
    given.merge(arguments.options(any.info.options));
  }
  return completeOptions(kata.info.options, given);
}

} // namespace

Result<KataArguments> KataArguments::from(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.empty()) {
    return refuse("Name a kata: " + listKatas() + ".");
  }
  const auto kata = findKata(QString::fromStdString(words.front()));
  const auto options =
      kata.and_then([&](const Kata* found) { return optionsFor(*found, arguments); });
  if (!options) {
    return Failure(options.error());
  }

  return sourceFrom(arguments, 1).map([&](const std::optional<InputSource>& source) {
    return KataArguments{*kata, *options, source};
  });
}

Result<StorySpec> storyFrom(const std::string& word, Colouring colouring, AnswerSink& sink) {
  return pathFromArgument(word)
      .and_then([&](const QString& name) { return openStory(name, colouring); })
      .map([&](const OpenedStory& opened) {
        sink.warnOfAll(warningsOf(opened));
        return opened.spec;
      });
}

Result<std::optional<InputSource>> sourceFrom(const Arguments& arguments, std::size_t position) {
  const std::vector rest(arguments.words().begin() + static_cast<std::ptrdiff_t>(position),
                         arguments.words().end());
  const auto file = arguments.value("file");
  if (file && !rest.empty()) {
    return refuse("There is input both in --file and in the words " + quote(join(rest, " ")) +
                  ". Give only one.");
  }
  if (file == "-" || rest == std::vector<std::string>{"-"}) {
    return standardInput();
  }
  if (file) {
    return pathFromArgument(*file).and_then(openFile);
  }
  return rest.empty() ? std::nullopt : std::optional(sourceOf(join(rest, " ")));
}

Result<KataInput> KataArguments::input() const {
  if (!source) {
    return KataInput{shareText(kata->info.examples.front().text), options};
  }
  return readText(*source).map([this](std::string text) {
    return KataInput{shareText(std::move(text)), options};
  });
}

void report(const SolvedInput& solvedInput, AnswerSink& sink) {
  const Reading reading = solvedInput.reading();
  sink.warnOfAll(reading.warnings);
  for (const Diagnostic& error : reading.errors) {
    sink.fail(error);
  }
}

} // namespace katascope

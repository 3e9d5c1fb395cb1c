#include "app/cli/ExportArguments.h"
#include "app/cli/LongWork.h"
#include "app/cli/Verb.h"
#include "app/export/Export.h"

namespace katascope {
namespace {

Result<ExitCode> runExportVerb(const Arguments& arguments, StandardStreams& streams) {
  return exportRequestFrom(arguments, streams)
      .and_then([&](const ExportRequest& request) {
        return withProgress("Exporting", streams,
                            [&](Job& job) { return runExport(request, job); });
      })
      .map([&](const Exported& exported) {
        streams.warnOfAll(exported.warnings);
        return ExitCode::Done;
      });
}

} // namespace

Verb exportVerb() {
  return {.name = "export",
          .forms = {"KATA [INPUT] -o OUT", "story NAME -o OUT", "FILE.kata -o OUT",
                    "FILE.trace -o OUT", "dojo PATH... -o OUT"},
          .summary = "make pictures, documents, a video or a web page",
          .flags = {{"output", "OUT",
                     "ends in .png, .svg, .pdf, .gif, .mp4, .webm, .html or .pptx; with %d in it, "
                     "a picture per step",
                     'o'},
                    {"size", "WxH", "in pixels (1920x1080; 1280x720 for GIF)"},
                    {"theme", "dark|light|contrast", "(a talk's own, else dark; light on paper)"},
                    {"step", "N", "one step: of a kata from 0, of a story or a talk from 1"},
                    {"steps", "A-B", "a range of steps"},
                    {"chapter", "N", "one chapter of a story"},
                    {"chapters", "A-B", "a range of chapters"},
                    {"slide", "N", "one slide of a talk"},
                    {"slides", "A-B", "a range of slides"},
                    {"speed", "X", "of an animation (1)"},
                    {"fraction", "F",
                     "of a picture: how far its step's motion has come, from 0 to 1 (1)"},
                    {"notes", "", "put the presenter's notes into a PDF, HTML or PPTX"},
                    {"handout", "", "a PDF for the audience: no notes, and three pictures a page"},
                    {"scores", "", "of a dojo: the scores over time, in place of the lights"},
                    {"no-code", "", "leave out the code"},
                    {"no-variables", "", "leave out the variables"}},
          .takesKata = true,
          .needs = Verb::Needs::Offscreen,
          .run = runExportVerb};
}

} // namespace katascope

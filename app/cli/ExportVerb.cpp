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
        for (const Diagnostic& warning : exported.warnings) {
          streams.warn(warning);
        }
        return ExitCode::Done;
      });
}

} // namespace

Verb exportVerb() {
  return {
      .name = "export",
      .forms = {"KATA [INPUT] -o OUT", "story NAME -o OUT", "FILE.kata -o OUT"},
      .summary = "make pictures, a PDF or a video",
      .flags = {{"output", "OUT",
                 "ends in .png, .svg, .pdf, .gif, .mp4 or .webm; with %d in it, "
                 "a picture per step",
                 'o'},
                {"size", "WxH", "in pixels (1920x1080; 1280x720 for GIF)"},
                {"theme", "dark|light|contrast", "(a talk's own, else dark; light for a handout)"},
                {"step", "N", "one step: of a kata from 0, of a story or a talk from 1"},
                {"steps", "A-B", "a range of steps"},
                {"chapter", "N", "one chapter of a story"},
                {"chapters", "A-B", "a range of chapters"},
                {"slide", "N", "one slide of a talk"},
                {"slides", "A-B", "a range of slides"},
                {"speed", "X", "of an animation (1)"},
                {"notes", "", "make the PDF a handout, with the notes under each slide"},
                {"no-code", "", "leave out the code"},
                {"no-variables", "", "leave out the variables"}},
      .takesKata = true,
      .needs = Verb::Needs::Offscreen,
      .run = runExportVerb};
}

} // namespace katascope

#pragma once

#include "app/models/talk/Talk.h"
#include "app/slides/BuiltSlide.h"
#include "widgets/dojo/BoardSlide.h"

namespace katascope {

/// Such as "Diamond dojo".
QString boardTitleOf(const DojoSpec& spec);

/// `rows` are those of the spec's stories.
story::BoardSlide::Content boardOf(const DojoSpec& spec, std::vector<story::SharedRow> rows);

Result<BuiltSlide> buildBoardSlide(const DojoSpec& spec, std::optional<StepRange> range);

/// The board, the scores over time, and the few most telling moments, each with a note. Its stories
/// are copies. May take seconds. Refuses one that would be too large to save.
Result<Talk> retrospectiveOf(const DojoSpec& spec, const story::Dojo& dojo, Job& job);

} // namespace katascope

#include "core/trace/TraceFile.h"

#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"
#include "core/trace/Log.h"

namespace katascope::trace {
namespace {

const DocumentKind traceDocument{"trace", "steps", "Step", {{"steps", 1}, {"files", 2}}};
constexpr int farthest = 1'000'000;

std::vector<Variable> textsByName(JsonFields& fields, const char* key) {
  std::vector<Variable> variables;
  for (const auto& entry : fields.object(key).items()) {
    if (!entry.value().is_string()) {
      fields.failOn(key, entry.value(), "a text for each name");
      break;
    }
    variables.push_back({entry.key(), entry.value().get<std::string>()});
  }
  return variables;
}

Lines textsAt(JsonFields& fields, const char* key) {
  return textsIn(fields, key, fields.take(key));
}

Position positionIn(JsonFields& fields, const char* key, const Json& pair) {
  const auto isNear = [](const Json& number) {
    return number.is_number_integer() && std::abs(number.get<double>()) < farthest;
  };
  if (!pair.is_array() || pair.size() != 2 || !std::ranges::all_of(pair, isNear)) {
    fields.failOn(key, pair, "a row and a column, such as [0, 2]");
    return {};
  }
  return pair.get<Position>();
}

/// `takes` says less than `gives`, and serves where that is absent.
std::vector<Piece> readPieces(JsonFields& fields, int& taken) {
  std::vector<Piece> pieces;
  for (const Json& cell : fields.list("takes")) {
    pieces.push_back({taken++, "", positionIn(fields, "takes", cell)});
  }
  pieces.resize(fields.has("gives") ? 0 : pieces.size());
  for (const Json& piece : fields.list("gives")) {
    if (!piece.is_array() || piece.size() < 2 || piece.size() > 3 ||
        countIn(piece[0]).value_or(farthest) >= farthest || !piece[1].is_string()) {
      fields.failOn("gives", piece, R"(a place, a text and perhaps a cell, such as [0, "7"])");
      break;
    }
    pieces.push_back(
        {countIn(piece[0]).value_or(0), piece[1].get<std::string>(),
         piece.size() == 3 ? std::optional(positionIn(fields, "gives", piece[2])) : std::nullopt});
  }
  return pieces;
}

Result<TraceStep> readStep(const Json& object, const Trace& trace, int& taken) {
  JsonFields fields(object);
  const auto text = [&](const char* key) { return fields.textOrEmpty(key); };
  TraceStep step{.file = text("file"),
                 .line = fields.count("line").value_or(0),
                 .variables = textsByName(fields, "variables"),
                 .changed = textsAt(fields, "sets"),
                 .calls = textsAt(fields, "within"),
                 .callee = text("calls"),
                 .printed = text("prints"),
                 .returned = text("returns"),
                 .raised = text("raises"),
                 .pieces = readPieces(fields, taken),
                 .cards = textsByName(fields, "cards")};
  if (fields.has("cursor")) {
    step.cursor = positionIn(fields, "cursor", fields.take("cursor"));
  }
  if (fields.has("grid")) {
    std::vector<Lines>& rows = step.grid.emplace();
    for (const Json& row : fields.list("grid")) {
      rows.push_back(textsIn(fields, "grid", row));
    }
  }
  const auto file = trace.files.find(step.file);
  if (!object.is_object()) {
    fields.fail({"A step is an object."});
  } else if ((step.line != 0 || !step.file.empty()) &&
             (file == trace.files.end() || step.line == 0 ||
              step.line > std::ssize(file->second.lines))) {
    fields.fail({"The trace's files have no line " + std::to_string(step.line) + " of " +
                 quote(step.file) + "."});
  }
  step.otherKeys = fields.rest();
  return fields.fault() ? Result<TraceStep>(Failure(*fields.fault())) : std::move(step);
}

check::Verdict readVerdict(JsonFields& fields) {
  const std::string key = fields.requiredText("verdict");
  std::vector<std::string> known;
  for (int index = 0; index <= static_cast<int>(check::Verdict::TooManyLines); ++index) {
    if (known.emplace_back(keyOf(static_cast<check::Verdict>(index))) == key) {
      return static_cast<check::Verdict>(index);
    }
  }
  fields.failOn("verdict", key, "one of: " + join(known, ", "));
  return {};
}

std::optional<Step> stepAt(JsonFields& fields, const char* key, std::size_t count) {
  const std::optional<int> index = fields.count(key);
  if (index && std::cmp_greater_equal(*index, count)) {
    fields.failOn(key, *index, "one of the " + counted(count, "step") + ", counted from 0");
  }
  return index ? std::optional(Step(*index)) : std::nullopt;
}

Json jsonOf(const std::vector<Variable>& variables) {
  Json object = Json::object();
  for (const Variable& variable : variables) {
    object[variable.name] = variable.value;
  }
  return object;
}

Json jsonOf(const TraceStep& step) {
  Json object = Json::object();
  if (step.line != 0) {
    object = {{"file", step.file}, {"line", step.line}};
  }
  object["variables"] = jsonOf(step.variables);
  addUnlessEmpty(object, "sets", step.changed);
  addUnlessEmpty(object, "within", step.calls);
  addUnlessEmpty(object, "calls", step.callee);
  addUnlessEmpty(object, "prints", step.printed);
  addUnlessEmpty(object, "returns", step.returned);
  addUnlessEmpty(object, "raises", step.raised);
  for (const Piece& piece : step.pieces) {
    object["gives"].push_back(Json::array({piece.place, piece.text}));
    if (piece.cell) {
      object["gives"].back().push_back(*piece.cell);
      object["takes"].push_back(*piece.cell);
    }
  }
  if (step.cursor) {
    object["cursor"] = *step.cursor;
  }
  if (step.grid) {
    object["grid"] = *step.grid;
  }
  addUnlessEmpty(object, "cards", jsonOf(step.cards));
  addOtherKeys(object, step.otherKeys);
  return object;
}

Json headOf(const Trace& trace) {
  Json object{{"format", 1},
              {"kata", trace.kata},
              {"input", trace.answer.input},
              {"expected", trace.answer.expected},
              {"actual", trace.answer.actual},
              {"verdict", keyOf(trace.verdict)},
              {"astray", trace.astray ? Json(trace.astray->index) : Json()}};
  addUnlessEmpty(object, "options", trace.options);
  addUnlessEmpty(object, "message", trace.message);
  addUnlessEmpty(object, "note", trace.note);
  if (trace.answered) {
    object["answered"] = trace.answered->index;
  }
  if (trace.isCut) {
    object["cut"] = true;
  }
  addOtherKeys(object, trace.otherKeys);
  object["files"] = Json::object();
  for (const auto& [name, code] : trace.files) {
    object["files"][name] = code.lines;
  }
  return object;
}

} // namespace

Result<Trace> readTrace(const Json& object) {
  JsonFields fields(object);
  fields.format(1, traceDocument);
  Trace trace{.kata = fields.requiredText("kata"),
              .answer = comparisonIn(fields),
              .verdict = readVerdict(fields),
              .message = fields.textOrEmpty("message"),
              .isCut = fields.flag("cut").value_or(false),
              .note = fields.textOrEmpty("note")};
  for (const Variable& option : textsByName(fields, "options")) {
    trace.options[option.name] = option.value;
  }
  for (const auto& file : fields.object("files").items()) {
    trace.files[file.key()].lines = textsIn(fields, "files", file.value());
  }
  const Json& steps = fields.take("steps");
  if (!steps.is_array()) {
    fields.failOn("steps", steps, "a list in square brackets");
  } else if (steps.size() > maxSteps) {
    fields.fail({"A trace cannot have more than " + grouped(maxSteps) + " steps."});
  }
  trace.astray = stepAt(fields, "astray", steps.size());
  trace.answered = stepAt(fields, "answered", steps.size());
  trace.otherKeys = fields.rest();
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  int taken = 0;
  for (const Json& value : steps) {
    auto step = readStep(value, trace, taken);
    if (!step) {
      return refuse("Step " + std::to_string(trace.steps.size() + 1) + ": " + step.error().message);
    }
    trace.steps.push_back(std::move(*step));
  }
  return trace;
}

Result<Trace> parseTrace(std::string_view text) {
  return text.size() > maxTraceBytes ? traceTooLarge()
                                     : parseDocument(text, traceDocument).and_then(readTrace);
}

Json traceJson(const Trace& trace) {
  Json object = headOf(trace);
  Json& steps = object["steps"] = Json::array();
  for (const TraceStep& step : trace.steps) {
    steps.push_back(jsonOf(step));
  }
  return object;
}

std::string writeTrace(const Trace& trace) {
  return writeDocument(headOf(trace), traceDocument, trace.steps.size(),
                       [&](std::size_t index) { return jsonOf(trace.steps[index]); });
}

void cutToFit(Trace& trace) {
  // The file also has a space after each comma and colon, which is at most half as much again.
  std::size_t bytes = headOf(trace).dump(2).size();
  const auto over = std::ranges::find_if(trace.steps, [&](const TraceStep& step) {
    return (bytes += jsonOf(step).dump().size()) > maxTraceBytes * 5 / 8;
  });
  if (over != trace.steps.end()) {
    trace.steps.erase(over, trace.steps.end());
    trace.isCut = true;
    trace.answered = trace.answered < trace.closing() ? trace.answered : std::nullopt;
    trace.astray = std::min(trace.astray, std::optional(trace.closing().previous()));
  }
}

Failure traceTooLarge() {
  return refuse("A trace cannot be larger than " + std::to_string(maxTraceBytes >> 20) + " MB.");
}

} // namespace katascope::trace

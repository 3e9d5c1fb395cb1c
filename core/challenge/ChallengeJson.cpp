#include "core/challenge/ChallengeJson.h"

#include "core/kata/Text.h"

namespace katascope::challenge {
namespace {

template <typename Read>
auto listAt(JsonFields& outer, const char* key, Read read) {
  std::vector<std::invoke_result_t<Read, JsonFields&>> items;
  for (const Json& object : outer.list(key)) {
    JsonFields fields(object);
    items.push_back(read(fields));
    outer.adopt(fields);
  }
  return items;
}

Json withProof(Json object, const std::optional<Comparison>& proof) {
  object["input"] = proof ? Json(proof->input) : Json();
  if (proof) {
    object["expected"] = proof->expected;
    object["actual"] = proof->actual;
  }
  return object;
}

} // namespace

std::vector<Disagreement> readDisagreeing(JsonFields& fields) {
  return listAt(fields, "disagreeing", [](JsonFields& one) {
    return Disagreement{one.requiredText("test"), one.requiredText("input"),
                        one.requiredText("expected")};
  });
}

Challenge readChallenge(JsonFields& fields) {
  const auto readMistake = [](JsonFields& one) {
    return TriedMistake{one.requiredText("name"), one.textOrEmpty("by"), comparisonIn(one)};
  };
  const auto readSurvivor = [](JsonFields& one) {
    return Survivor{one.requiredText("file"), one.count("line").value_or(0),
                    one.requiredText("was"), one.requiredText("changed"),
                    one.has("input") ? std::optional(comparisonIn(one)) : std::nullopt};
  };
  return {readDisagreeing(fields),
          listAt(fields, "mistakes", readMistake),
          listAt(fields, "survivors", readSurvivor),
          fields.count("changesTried").value_or(0),
          fields.count("changesLeftOut").value_or(0),
          fields.textOrEmpty("note"),
          fields.rest()};
}

Json jsonOf(const std::vector<Disagreement>& disagreeing) {
  Json list = Json::array();
  for (const Disagreement& one : disagreeing) {
    list.push_back({{"test", one.test}, {"input", one.input}, {"expected", one.expected}});
  }
  return list;
}

Json jsonOf(const Challenge& challenge) {
  Json object{{"disagreeing", jsonOf(challenge.disagreeing)},
              {"mistakes", Json::array()},
              {"survivors", Json::array()},
              {"changesTried", challenge.changesTried},
              {"changesLeftOut", challenge.changesLeftOut}};
  for (const TriedMistake& mistake : challenge.mistakes) {
    Json one{{"name", mistake.name}, {"caught", mistake.isCaught()}};
    addUnlessEmpty(one, "by", mistake.caughtBy);
    object["mistakes"].push_back(withProof(one, mistake.proof));
  }
  for (const Survivor& one : challenge.survivors) {
    object["survivors"].push_back(withProof(
        {{"file", one.file}, {"line", one.line}, {"was", one.was}, {"changed", one.changed}},
        one.proof));
  }
  addUnlessEmpty(object, "note", challenge.note);
  addOtherKeys(object, challenge.otherKeys);
  return object;
}

} // namespace katascope::challenge

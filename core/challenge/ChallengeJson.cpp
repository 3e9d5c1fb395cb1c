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

Comparison readProof(JsonFields& fields) {
  return {fields.requiredText("input"), fields.requiredText("expected"),
          fields.requiredText("actual")};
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
    return TriedMistake{one.requiredText("name"), one.text("by").value_or(""), readProof(one)};
  };
  const auto readSurvivor = [](JsonFields& one) {
    return Survivor{one.requiredText("file"), one.count("line").value_or(0),
                    one.requiredText("was"), one.requiredText("changed"),
                    one.has("input") ? std::optional(readProof(one)) : std::nullopt};
  };
  return {readDisagreeing(fields),
          listAt(fields, "mistakes", readMistake),
          listAt(fields, "survivors", readSurvivor),
          fields.count("changesTried").value_or(0),
          fields.count("changesLeftOut").value_or(0),
          fields.text("note").value_or(""),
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

std::string textOf(const Challenge& challenge) {
  constexpr std::size_t longest = 200;
  std::string text;
  for (const Disagreement& one : challenge.disagreeing) {
    text += one.test + " disagrees with the kata, whose answer to " + abridged(one.input, longest) +
            " is:\n" + abridged(one.expected, longest) + "\n\n";
  }
  if (!challenge.mistakes.empty()) {
    text += "Your tests catch " + grouped(challenge.caughtCount()) + " of " +
            counted(challenge.mistakes.size(), "known mistake") + ".\n";
  }
  for (const bool isCaught : {true, false}) {
    for (const TriedMistake& one : challenge.mistakes) {
      if (one.isCaught() == isCaught) {
        text += isCaught ? "  caught  " + one.name + ", by " + one.caughtBy + '\n'
                         : "  MISSED  " + one.name + ". Test it with: " + one.proof.input + '\n';
      }
    }
  }
  if (challenge.changesTried > 0) {
    text += "Of " + counted(challenge.changesTried, "small change") + " to your code, " +
            grouped(challenge.survivors.size()) + " went unnoticed" +
            (challenge.mistakes.empty() ? ".\n" : " and made an answer wrong.\n");
  }
  for (const Survivor& one : challenge.survivors) {
    text += "  " + one.file + ':' + std::to_string(one.line) + "  " + std::string(trim(one.was)) +
            "\n    Changed to: " + std::string(trim(one.changed)) + '\n' +
            (one.proof ? "    Test it with: " + one.proof->input + '\n' : "");
  }
  if (challenge.changesLeftOut > 0) {
    text += counted(challenge.changesLeftOut, "more change") +
            " went past the limit, and were not tried.\n";
  }
  return withVisibleControls(text);
}

} // namespace katascope::challenge

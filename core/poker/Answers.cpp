#include "core/poker/Answers.h"

#include "core/kata/Text.h"
#include "core/poker/Ranker.h"
#include "core/poker/Wording.h"

#include <utility>

namespace katascope::poker {
namespace {

void appendUva(std::string& text, const Deal& deal, const Contest& contest) {
  if (contest.left().size() > 1) {
    text += "Tie.";
  } else {
    text += deal.hands[contest.left().first()].name;
    text += " wins.";
  }
}

void appendDojoRank(std::string& text, Rank rank) {
  text += rank > Rank::Ten ? capitalised(nameOf(rank)) : std::string(symbolOf(rank));
}

void appendDojo(std::string& text, const Deal& deal, const Contest& contest) {
  appendUva(text, deal, contest);
  if (contest.left().size() > 1) {
    return;
  }
  const Strength strength = contest.strengthAt(contest.left().first());
  text.append(" - with ").append(nameOf(strength.category())).append(": ");
  if (strength.category() == Category::FullHouse) {
    appendDojoRank(text, strength.rankAt(0).value());
    text += " over ";
    appendDojoRank(text, strength.rankAt(3).value());
  } else {
    const int place = contest.rounds().empty() ? 0 : contest.rounds().back().place.value_or(0);
    appendDojoRank(text, strength.rankAt(place).value());
  }
}

void appendHoldem(std::string& text, const SourcedDeal& sourced, const Contest& contest) {
  constexpr std::array<std::string_view, categoryCount> titles{
      "High Card", "Pair",       "Two Pair",       "Three of a Kind", "Straight",
      "Flush",     "Full House", "Four of a Kind", "Straight Flush"};
  for (int seat = 0; seat < sourced.deal.size(); ++seat) {
    text.append(seat > 0 ? "\n" : "").append(sourced.playerLines[seat]);
    if (!sourced.deal.hands[seat].folded) {
      text.append(" ").append(titles[indexOf(contest.strengthAt(seat).category())]);
      text += contest.left().contains(seat) ? " (winner)" : "";
    }
  }
}

void appendJsonCards(std::string& json, CardSpan cards) {
  json += '[';
  for (const Card card : cards) {
    json.append(json.back() == '[' ? "\"" : ",\"").append(textOf(card)) += '"';
  }
  json += ']';
}

void appendJsonHand(std::string& json, const Deal& deal, int seat, Strength strength) {
  const Cards cards = deal.cardsAt(seat);
  json += R"({"name":)";
  appendJsonString(json, deal.hands[seat].name);
  json += R"(,"cards":)";
  appendJsonCards(json, cards);
  if (deal.hands[seat].folded) {
    json += R"(,"best":[],"category":null,"description":"folded"})";
    return;
  }
  json += R"(,"best":)";
  appendJsonCards(json, bestFive(cards, strength));
  json.append(R"(,"category":")").append(keyOf(strength.category())).append(R"(","description":")");
  appendDescription(json, strength);
  json += "\"}";
}

void appendJson(std::string& json, const Deal& deal, const Contest& contest) {
  json += R"({"hands":[)";
  for (int seat = 0; seat < deal.size(); ++seat) {
    json += seat > 0 ? "," : "";
    appendJsonHand(json, deal, seat, contest.strengthAt(seat));
  }
  json += ']';
  if (!deal.board.empty()) {
    json += R"(,"board":)";
    appendJsonCards(json, deal.board);
  }
  json += R"(,"winners":[)";
  for (const int seat : contest.left()) {
    json.append(json.back() == '[' ? "" : ",").append(std::to_string(seat));
  }
  json += R"(],"reason":")";
  appendReason(json, contest);
  json += "\"}";
}

class Answerer final : public DealListener {
public:
  Answerer(Rules rules, AnswerFormat format, AnswerSink& sink)
      : rules_(rules), format_(format), sink_(sink) {}

  void dealt(const SourcedDeal& sourced) override {
    const Contest contest = judge(sourced.deal, rules_.aceLow);
    text_.clear();
    if (format_ == AnswerFormat::Json) {
      appendJson(text_, sourced.deal, contest);
    } else {
      appendText(sourced, contest);
    }
    text_ += '\n';
    sink_.write(text_);
  }

  void warn(const Diagnostic& warning) override { sink_.warn(warning); }

  void fail(const Diagnostic& error) override {
    if (format_ == AnswerFormat::Json) {
      text_ = R"({"error":)";
      appendJsonString(text_, describe(error));
      sink_.write(text_ += "}\n");
    }
    sink_.fail(error);
  }

private:
  void appendText(const SourcedDeal& sourced, const Contest& contest) {
    switch (rules_.style) {
    case Style::Plain:
      appendSentence(text_, sourced.deal, contest);
      break;
    case Style::Dojo:
      appendDojo(text_, sourced.deal, contest);
      break;
    case Style::Uva:
      appendUva(text_, sourced.deal, contest);
      break;
    case Style::Holdem:
      text_ += std::exchange(answered_, true) ? "\n" : "";
      appendHoldem(text_, sourced, contest);
      break;
    }
  }

  Rules rules_;
  AnswerFormat format_;
  AnswerSink& sink_;
  std::string text_;
  bool answered_ = false;
};

} // namespace

Rules Rules::from(const Options& options) {
  Rules rules{.aceLow = isChosen(options, "ace-low", "no") ? AceLow::No : AceLow::Yes,
              .deals =
                  isChosen(options, "deals", "blocks") ? Layout::HandPerLine : Layout::DealPerLine};
  for (const auto& [value, style] :
       {std::pair{"dojo", Style::Dojo}, {"uva", Style::Uva}, {"holdem", Style::Holdem}}) {
    if (isChosen(options, "style", value)) {
      rules.style = style;
    }
  }
  return rules;
}

void solve(const InputSource& source, Rules rules, AnswerFormat format, AnswerSink& sink) {
  Answerer answerer(rules, format, sink);
  readDeals(source, rules.layout(), answerer);
}

} // namespace katascope::poker

#include "core/poker/reader/DealStream.h"

#include "core/kata/Text.h"
#include "core/poker/reader/Lines.h"
#include "core/poker/reader/Reader.h"

#include <utility>

namespace katascope::poker {
namespace {

/// Gathers the lines of a deal that has a player a line.
class PlayerLines {
public:
  explicit PlayerLines(DealListener& listener) : listener_(listener) {}

  void add(const Line& line, const Deal& read) {
    const std::string_view text = trim(line.text);
    const auto refuseLine = [&](const std::string& why) {
      const Diagnostic error =
          line.place(diagnose(line.text, spanOf(text, line.text), quote(text) + why));
      listener_.fail(error);
      miss(error);
    };
    if (read.size() > 1) {
      refuseLine(" is several hands. In the holdem style, give each player a line.");
    } else if (deal_.size() == maxHands) {
      refuseLine(" is one player too many. The limit is " + std::to_string(maxHands) +
                 " hands a deal. End each deal with a blank line.");
    } else {
      if (deal_.hands.empty()) {
        span_.offset = line.offset;
        firstLine_ = line.number;
      }
      span_.length = line.offset + line.text.size() - span_.offset;
      Hand& hand = deal_.hands.emplace_back(read.hands.front());
      hand.cards = read.cardsAt(0);
      hand.folded = hand.cards.size() < Cards::capacity;
      lines_.emplace_back(text);
    }
  }

  void miss(const Diagnostic& error) {
    missed_ = Diagnostic{"This player was left out, so the deal was judged among the others.",
                         error.span, error.place};
  }

  void endDeal() {
    if (!deal_.hands.empty()) {
      if (missed_) {
        listener_.warn(*missed_);
      }
      nameHands(deal_);
      listener_.dealt({deal_, span_, firstLine_, lines_});
    }
    deal_.hands.clear();
    lines_.clear();
    missed_.reset();
  }

private:
  DealListener& listener_;
  Deal deal_;
  std::vector<std::string> lines_;
  TextSpan span_;
  std::size_t firstLine_ = 0;
  std::optional<Diagnostic> missed_;
};

/// Gathers the lines of a deal that has a hand a line, and reads them together.
class HandLines {
public:
  explicit HandLines(DealListener& listener) : listener_(listener) {}

  void add(const Line& line) {
    if (text_.empty()) {
      first_ = {.number = line.number, .offset = line.offset};
    } else if (text_.size() > longestBlock) {
      return; // It has too many hands already, and will be refused for that.
    } else {
      text_ += line.offset - first_.offset - text_.size() == 2 ? "\r\n" : "\n";
    }
    text_ += line.text;
  }

  void clear() { text_.clear(); }

  /// A line of the deal could not be read, so no one can say who wins it.
  void spoil() { spoilt_ = true; }

  void endDeal() {
    if (!std::exchange(spoilt_, false) && !text_.empty()) {
      if (const auto parsed = parser_.parse(text_); !parsed) {
        Diagnostic error = first_.place(parsed.error());
        error.remedy.reset();
        listener_.fail(error);
      } else {
        for (const Diagnostic& warning : parser_.warnings()) {
          listener_.warn(first_.place(warning));
        }
        listener_.dealt({parser_.deal(), {first_.offset, text_.size()}, first_.number});
      }
    }
    text_.clear();
  }

private:
  static constexpr std::size_t longestBlock = 8 * maxLineLength * maxHands;

  DealListener& listener_;
  LineParser parser_;
  Line first_;
  std::string text_;
  bool spoilt_ = false;
};

class DealStream {
public:
  DealStream(Layout layout, DealListener& listener, FirstLine firstLine)
      : layout_(layout), listener_(listener), players_(listener), hands_(listener),
        started_(firstLine == FirstLine::BelongsToADeal) {}

  void take(const Line& line) {
    const Result<void> parsed = line.error ? Result<void>() : parser_.parse(line.text);
    if (!line.error && parser_.wasBlank()) {
      if (title_ && std::exchange(title_->mayBeLabel, false)) {
        hands_.clear();
      }
      endDeal();
      return;
    }
    const bool first = !std::exchange(started_, true);
    if (line.error) {
      settleTitle(false);
      fail(*line.error);
    } else if (first && !parser_.heldACard() && !opensList(line)) {
      holdAsTitle(line, parsed.error());
    } else {
      if (title_ && title_->mayBeLabel && parsed && !parser_.deal().hands.front().labelled &&
          parser_.deal().board.empty()) {
        title_.reset();
      }
      settleTitle(title_ && parser_.heldACard());
      if (layout_ == Layout::HandPerLine) {
        hands_.add(line);
      } else {
        parsed ? accept(line) : fail(line.place(parsed.error()));
      }
    }
  }

  void finish() {
    settleTitle(false);
    endDeal();
    if (!started_) {
      listener_.fail(diagnose({}, {}, "There are no cards. Give a hand, such as As Kd Th 9c 2s."));
    }
  }

private:
  /// A first line without a card is a title or a mistake, and only the next line tells which.
  struct Title {
    Diagnostic warning;
    Diagnostic error;
    /// It ends in a colon, so it names the cards below it, unless they have a name.
    bool mayBeLabel = false;
  };

  bool opensList(const Line& line) const {
    return layout_ == Layout::HandPerLine && trim(line.text).ends_with('[');
  }

  void endDeal() {
    players_.endDeal();
    hands_.endDeal();
    loneHand_.clear();
  }

  /// Two players on two lines look like one deal, and are read as two.
  void noticeHandPerLine(const Line& line) {
    const Deal& deal = parser_.deal();
    const bool lone = deal.size() == 1 && deal.hands.front().labelled;
    const std::string before = std::exchange(loneHand_, lone ? deal.hands.front().name : "");
    if (lone && !before.empty() && before != loneHand_ && !std::exchange(warnedOfLines_, true)) {
      Diagnostic warning = diagnose(line.text, spanOf(trim(line.text), line.text),
                                    "Each line is a deal, so " + quote(loneHand_) +
                                        " does not play against " + quote(before) + ".");
      warning.remedy = handPerLineRemedy();
      listener_.warn(line.place(warning));
    }
  }

  void holdAsTitle(const Line& line, const Diagnostic& error) {
    const std::string_view text = trim(line.text);
    title_ = {line.place(diagnose(line.text, spanOf(text, line.text),
                                  quote(text) + " holds no card, so it was skipped as a title.")),
              line.place(error), layout_ == Layout::HandPerLine && text.ends_with(':')};
    if (title_->mayBeLabel) {
      hands_.add(line);
    } else if (layout_ == Layout::DealPerLine && text.ends_with('[')) {
      title_->warning.remedy = handPerLineRemedy();
    }
  }

  void settleTitle(bool dealsFollow) {
    if (title_) {
      dealsFollow ? listener_.warn(title_->warning) : listener_.fail(title_->error);
      title_.reset();
      hands_.clear();
    }
  }

  void fail(Diagnostic error) {
    if (layout_ != Layout::DealPerLine) {
      error.remedy.reset();
    }
    listener_.fail(error);
    players_.miss(error);
    hands_.spoil();
    loneHand_.clear();
  }

  void accept(const Line& line) {
    for (const Diagnostic& warning : parser_.warnings()) {
      listener_.warn(line.place(warning));
    }
    if (layout_ == Layout::PlayerPerLine) {
      players_.add(line, parser_.deal());
    } else {
      noticeHandPerLine(line);
      listener_.dealt({parser_.deal(), {line.offset, line.text.size()}, line.number});
    }
  }

  Layout layout_;
  DealListener& listener_;
  LineParser parser_;
  PlayerLines players_;
  HandLines hands_;
  /// The label of the line before, if it held just that hand.
  std::string loneHand_;
  bool warnedOfLines_ = false;
  bool started_;
  std::optional<Title> title_;
};

} // namespace

void readDeals(const InputSource& source, Layout layout, DealListener& listener,
               FirstLine firstLine) {
  LineReader lines(source);
  DealStream stream(layout, listener, firstLine);
  while (listener.wantsMore()) {
    const Line* line = lines.next();
    if (!line) {
      stream.finish();
      return;
    }
    stream.take(*line);
  }
}

} // namespace katascope::poker

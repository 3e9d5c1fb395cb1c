#include "core/poker/DealBook.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"

#include <algorithm>

namespace katascope::poker {
namespace {

std::string resultOf(const Deal& deal, const Contest& contest) {
  if (contest.left().size() != 1) {
    return contest.left().empty() ? "Folded" : "Tie";
  }
  return deal.size() == 1 ? capitalised(nameOf(contest.category()))
                          : deal.hands[contest.left().first()].name;
}

struct DealCatcher final : DealListener {
  Deal deal;

  void dealt(const SourcedDeal& sourced) override { deal = sourced.deal; }
  void warn(const Diagnostic& /*warning*/) override {}
  void fail(const Diagnostic& /*error*/) override {}
};

} // namespace

class DealBook::Indexer final : public DealListener {
public:
  Indexer(DealBook& book, const IsCancelled& isCancelled)
      : book_(book), isCancelled_(isCancelled) {}

  bool wantsMore() const override { return !isCancelled_ || !isCancelled_(); }

  void dealt(const SourcedDeal& sourced) override {
    ++counts_[resultOf(sourced.deal, judge(sourced.deal, book_.rules_.aceLow))];
    addRow(sourced.span, sourced.line, book_.dealCount(), false);
    book_.dealRows_.push_back(static_cast<std::uint32_t>(book_.rows_.size() - 1));
  }

  void warn(const Diagnostic& warning) override {
    if (++warningCount_ <= mostKept) {
      book_.warnings_.push_back(warning);
    }
  }

  void fail(const Diagnostic& error) override {
    if (book_.errors_.size() < mostKept) {
      book_.errors_.push_back(error);
    }
    addRow(error.span, error.place.line, book_.badCount(), true);
  }

  void finish() {
    if (warningCount_ > mostKept) {
      book_.warnings_.push_back(
          {grouped(warningCount_ - mostKept) + " more warnings are not listed."});
    }
    if (const auto bad = static_cast<std::size_t>(book_.badCount()); bad > mostKept) {
      book_.errors_.push_back({grouped(bad - mostKept) + " more bad lines are not described."});
    }
    for (const auto& [result, count] : counts_) {
      book_.tally_.push_back({result, count});
    }
    std::ranges::stable_sort(book_.tally_, std::greater(), &TallyEntry::count);
  }

private:
  void addRow(TextSpan span, std::size_t line, int index, bool bad) {
    const auto narrowed = [](auto number) { return static_cast<std::uint32_t>(number); };
    book_.rows_.push_back(
        {narrowed(span.offset), narrowed(span.length), narrowed(line), narrowed(index), bad});
  }

  DealBook& book_;
  const IsCancelled& isCancelled_;
  std::map<std::string, std::size_t> counts_;
  std::size_t warningCount_ = 0;
};

DealBook::DealBook(std::shared_ptr<const std::string> text, Rules rules,
                   const IsCancelled& isCancelled)
    : text_(std::move(text)), rules_(rules) {
  Indexer indexer(*this, isCancelled);
  readDeals(source(), rules_.layout(), indexer);
  indexer.finish();
}

InputSource DealBook::source() const {
  return sourceViewing(*text_);
}

TextSpan DealBook::spanOfDeal(int index) const {
  const Row& row = rows_[rowOfDeal(index)];
  return {row.offset, row.length};
}

Deal DealBook::dealAt(int index) const {
  DealCatcher catcher;
  readDeals(sourceViewing(spanOfDeal(index).in(*text_)), rules_.layout(), catcher,
            FirstLine::BelongsToADeal);
  return catcher.deal;
}

} // namespace katascope::poker

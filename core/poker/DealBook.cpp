#include "core/poker/DealBook.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"

#include <algorithm>

namespace katascope::poker {
namespace {

ByteSource viewOf(std::string_view text) {
  return {[rest = text](std::span<char> buffer) mutable {
            const std::size_t count = rest.copy(buffer.data(), buffer.size());
            rest.remove_prefix(count);
            return Result<std::size_t>(count);
          },
          text.size()};
}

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
  explicit Indexer(DealBook& book) : book_(book) {}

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
    book_.rows_.push_back({narrowed(span.offset + markSize_), narrowed(span.length), narrowed(line),
                           narrowed(index), bad});
  }

  DealBook& book_;
  std::map<std::string, std::size_t> counts_;
  std::size_t warningCount_ = 0;
  /// Pasted text may still start with a byte-order mark, which the reader's spans leave out.
  std::size_t markSize_ = book_.text_->starts_with("\uFEFF") ? 3 : 0;
};

DealBook::DealBook(std::shared_ptr<const std::string> text, Rules rules)
    : text_(std::move(text)), rules_(rules) {
  Indexer indexer(*this);
  readDeals(source(), rules_.layout(), indexer);
  indexer.finish();
}

ByteSource DealBook::source() const {
  return viewOf(*text_);
}

TextSpan DealBook::spanOfDeal(int index) const {
  const Row& row = rows_[rowOfDeal(index)];
  return {row.offset, row.length};
}

Deal DealBook::dealAt(int index) const {
  DealCatcher catcher;
  readDeals(viewOf(spanOfDeal(index).in(*text_)), rules_.layout(), catcher);
  return catcher.deal;
}

} // namespace katascope::poker

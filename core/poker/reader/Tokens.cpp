#include "core/poker/reader/Tokens.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/poker/reader/Spelling.h"

namespace katascope::poker {
namespace {

enum class Role : std::uint8_t { Letter, Filler, Bar, Open, Close, Colon };

constexpr std::array<Role, 128> asciiRoles = [] {
  std::array<Role, 128> roles{};
  for (const char c : std::string_view(" \t\n\v\f\r,;'\"`")) {
    roles[c] = Role::Filler;
  }
  roles['['] = roles['('] = roles['{'] = Role::Open;
  roles[']'] = roles[')'] = roles['}'] = Role::Close;
  roles['|'] = Role::Bar;
  roles[':'] = roles['='] = Role::Colon;
  return roles;
}();

class Scanner {
public:
  explicit Scanner(std::string_view line) : line_(line) {}

  /// Skips filler, and tells whether anything is left.
  bool more() {
    skip(Role::Filler);
    return at_ < line_.size();
  }
  Role role() const { return peek().role; }
  std::string_view takeSign() { return line_.substr(at_++, 1); }
  /// Empty at a sign or at the end.
  std::string_view takeWord() {
    skip(Role::Filler);
    const std::size_t start = at_;
    skip(Role::Letter);
    return line_.substr(start, at_ - start);
  }
  bool atColon() { return more() && role() == Role::Colon; }

private:
  struct Next {
    Role role;
    std::size_t size;
  };

  Next peek() const {
    const auto byte = static_cast<unsigned char>(line_[at_]);
    return byte < asciiRoles.size() ? Next{asciiRoles[byte], 1} : peekBeyondAscii();
  }
  Next peekBeyondAscii() const {
    const auto [code, size] = utf8::first(line_.substr(at_));
    return {isQuoteMark(code) || isSpace(code) ? Role::Filler : Role::Letter, size};
  }
  void skip(Role skipped) {
    while (at_ < line_.size()) {
      const Next next = peek();
      if (next.role != skipped) {
        return;
      }
      at_ += next.size;
    }
  }

  std::string_view line_;
  std::size_t at_ = 0;
};

// "As", or several run together. Adds nothing unless the whole word is cards.
bool addCards(std::string_view word, std::string_view line, std::vector<Token>& tokens) {
  const std::size_t before = tokens.size();
  while (!word.empty()) {
    const TextSpan from = spanOf(word, line);
    const auto card = takeCard(word);
    if (!card) {
      tokens.resize(before);
      return false;
    }
    tokens.push_back({Token::Kind::Card, *card, {from.offset, from.length - word.size()}});
  }
  return true;
}

// "ace of spades" or "A ♠". Moves the scanner on only if it finds one.
std::optional<Token> spelledCard(std::string_view word, std::string_view line, Scanner& scanner) {
  const auto rank = rankCalled(word);
  if (!rank) {
    return std::nullopt;
  }
  Scanner ahead = scanner;
  std::string_view last = ahead.takeWord();
  if (lowered(last) == "of") {
    last = ahead.takeWord();
  }
  const auto suit = suitCalled(last);
  if (!suit || ahead.atColon()) {
    return std::nullopt;
  }
  scanner = ahead;
  const std::size_t start = spanOf(word, line).offset;
  return Token{Token::Kind::Card, {*rank, *suit}, {start, spanOf(last, line).end() - start}};
}

void addWord(std::string_view line, Scanner& scanner, std::vector<Token>& tokens) {
  const std::string_view word = scanner.takeWord();
  if (scanner.atColon()) {
    tokens.push_back({Token::Kind::Word, {}, spanOf(word, line)});
  } else if (!addCards(word, line, tokens)) {
    const std::string name = lowered(word);
    const bool divides = name == "vs" || name == "vs." || name == "versus";
    const Token other{divides ? Token::Kind::Divider : Token::Kind::Word, {}, spanOf(word, line)};
    tokens.push_back(spelledCard(word, line, scanner).value_or(other));
  }
}

} // namespace

bool isQuoteMark(char32_t code) {
  return std::u32string_view(U"\"'`‘’“”„«»").find(code) != std::u32string_view::npos;
}

void tokenise(std::string_view line, std::vector<Token>& tokens) {
  tokens.clear();
  Scanner scanner(line);
  const auto addSign = [&](Token::Kind kind) {
    tokens.push_back({kind, {}, spanOf(scanner.takeSign(), line)});
  };
  while (scanner.more()) {
    switch (scanner.role()) {
    case Role::Bar:
      addSign(Token::Kind::Divider);
      break;
    case Role::Open:
      addSign(Token::Kind::Open);
      break;
    case Role::Close:
      addSign(Token::Kind::Close);
      break;
    case Role::Colon:
      addSign(Token::Kind::Colon);
      break;
    default:
      addWord(line, scanner, tokens);
    }
  }
}

} // namespace katascope::poker

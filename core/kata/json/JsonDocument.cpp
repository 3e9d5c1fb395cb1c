#include "core/kata/json/JsonDocument.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>
#include <istream>
#include <set>

namespace katascope {
namespace {

/// Gives the parser the text, with the control characters in its strings escaped, and keeps count.
class Feed : public std::streambuf {
public:
  explicit Feed(std::string_view text) : text_(text) {}

  std::size_t taken() const { return taken_; }
  bool hasEnded() const { return hasEnded_; }
  bool isInString() const { return inString_; }
  /// The parser reads one byte past a number to find its end, and does not count that.
  void backTo(std::size_t counted) {
    if (!hasEnded_ && counted + 1 == given_) {
      --taken_;
    }
  }

protected:
  int_type underflow() override {
    hasEnded_ = taken_ == text_.size();
    if (hasEnded_) {
      return traits_type::eof();
    }
    const char c = text_[taken_++];
    piece_ = std::string(1, c);
    if (inString_ && !escaped_ && c >= 0 && c < ' ') {
      piece_ = Json(piece_).dump().substr(1);
      piece_.pop_back();
    }
    inString_ = inString_ != (c == '"' && !escaped_);
    escaped_ = c == '\\' && !escaped_;
    given_ += piece_.size();
    setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
    return traits_type::to_int_type(piece_.front());
  }

private:
  std::string_view text_;
  std::size_t taken_ = 0;
  std::size_t given_ = 0;
  std::string piece_;
  bool inString_ = false;
  bool escaped_ = false;
  bool hasEnded_ = false;
};

/// The library's own builder drops one of two equal keys, and takes quadratic time over many.
class Builder final : public Json::json_sax_t {
public:
  Json document;
  /// Empty where the text is not JSON at all.
  std::string cause;
  std::size_t faultPosition = 0;

  /// The number of the list's item that is open, from 1. Else 0.
  std::size_t openItem(const std::string& listKey) const {
    if (listKey.empty()) {
      return open_.size() > 1 ? open_[0].value->size() : 0;
    }
    const bool inList = open_.size() > 2 && document.is_object() && open_[1].value->is_array() &&
                        std::prev(document.end()).key() == listKey;
    return inList ? open_[1].value->size() : 0;
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return begin(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return begin(Json::array()); }
  bool end_object() override { return end(); }
  bool end_array() override { return end(); }

  bool key(string_t& name) override {
    if (!open_.back().keys.insert(name).second) {
      cause = quote(name) + " is given twice. Keep one.";
      return false;
    }
    open_.back().value->get_ref<Json::object_t&>().emplace_back(name, nullptr);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    faultPosition = position;
    return false;
  }

private:
  struct Open {
    Json* value;
    std::set<std::string> keys{};
  };

  bool add(Json value) {
    last_ = &document;
    if (!open_.empty()) {
      Json& parent = *open_.back().value;
      last_ = parent.is_array() ? &parent.emplace_back() : &parent.back();
    }
    *last_ = std::move(value);
    return true;
  }

  bool begin(Json empty) {
    constexpr std::size_t deepest = 1024;
    if (open_.size() == deepest) {
      cause = "The values are too deeply nested here.";
      return false;
    }
    add(std::move(empty));
    open_.push_back({last_});
    return true;
  }

  bool end() {
    open_.pop_back();
    return true;
  }

  std::vector<Open> open_;
  Json* last_ = nullptr;
};

/// Why the parser stopped at the last byte that it took.
std::string syntaxFaultIn(std::string_view text, const Feed& feed) {
  const std::string_view read = text.substr(0, feed.taken());
  const std::string_view last = read.substr(utf8::characterStart(text, feed.taken() - 1));
  if (feed.isInString() && read.size() > 1 && read[read.size() - 2] == '\\' &&
      std::string_view("\"\\/bfnrtu").find(read.back()) == std::string_view::npos) {
    return R"(This backslash starts no escape. For a backslash itself, write \\.)";
  }
  if (const std::size_t escape = read.rfind("\\u");
      escape != std::string_view::npos && read.size() - escape <= 8) {
    return "This \\u escape is not a whole character.";
  }
  if (feed.hasEnded()) {
    return feed.isInString() ? "This is not JSON: the text ends inside quotes."
                             : "This is not JSON: the text ends too soon. Is a bracket not closed?";
  }
  const std::size_t quoteAt = read.rfind('"', read.size() - 2);
  const std::string_view found =
      last == "\"" && quoteAt != std::string_view::npos
          ? read.substr(quoteAt + 1, read.size() - quoteAt - 2)
          : text.substr(spanOf(last, text).offset,
                        utf8::first(text.substr(spanOf(last, text).offset)).size);
  return "This is not JSON: " + quote(found) +
         " is not expected here. Look for a missing comma, colon or quote before it.";
}

/// The library sets up a writer for each value, which costs more than most values do.
void writeString(std::string& text, const std::string& value) {
  const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(value, isPlain)) {
    text.append("\"").append(value).append("\"");
  } else {
    text += Json(value).dump();
  }
}

void write(std::string& text, const Json& value, const DocumentKind& kind, int levels,
           const std::string& indent) {
  if (value.is_string()) {
    writeString(text, value.get_ref<const std::string&>());
    return;
  }
  if (!value.is_structured() || value.empty()) {
    text += value.dump();
    return;
  }
  const std::string inner = levels > 0 ? indent + "  " : "";
  text += value.is_object() ? '{' : '[';
  for (auto member = value.begin(); member != value.end(); ++member) {
    const bool first = member == value.begin();
    text += first ? "" : ",";
    text += levels > 0 ? '\n' + inner : std::string(first ? "" : " ");
    int below = levels - 1;
    if (value.is_object()) {
      writeString(text, member.key());
      text += ": ";
      const auto spread = kind.spreadLevels.find(member.key());
      below = levels == 1 && spread != kind.spreadLevels.end() ? spread->second : below;
    }
    write(text, *member, kind, below, inner);
  }
  text += levels > 0 ? '\n' + indent : "";
  text += value.is_object() ? '}' : ']';
}

} // namespace

Result<Json> parseDocument(std::string_view text, const DocumentKind& kind) {
  if (trim(text).empty()) {
    return refuse("The file is empty.");
  }
  Feed feed(text);
  std::istream stream(&feed);
  Builder builder;
  if (!Json::sax_parse(stream, &builder)) {
    if (builder.cause.empty()) {
      feed.backTo(builder.faultPosition);
    }
    const std::size_t item = builder.openItem(kind.listKey);
    std::size_t offset = utf8::characterStart(text, feed.taken() - 1);
    const std::size_t before = text.substr(0, offset).find_last_not_of(" \t\r\n");
    if (before != std::string_view::npos && text[before] == ',' &&
        (text[offset] == '}' || text[offset] == ']')) {
      offset = before;
      builder.cause = "This is not JSON: nothing follows this comma. Take it out.";
    } else if (builder.cause.empty()) {
      builder.cause = syntaxFaultIn(text, feed);
    }
    return refuse(text, {offset, 0},
                  (item > 0 ? kind.itemName + ' ' + std::to_string(item) + ": " : "") +
                      builder.cause);
  }
  if (!builder.document.is_object() && !kind.listKey.empty()) {
    return refuse("This is not a " + kind.name + ". A " + kind.name + R"( begins {"format": 1, ")" +
                  kind.listKey + "\": [.");
  }
  return std::move(builder.document);
}

std::string writeDocument(const Json& document, const DocumentKind& kind) {
  std::string text;
  write(text, document, kind, 1, "");
  return text + '\n';
}

std::string writeDocument(const Json& head, const DocumentKind& kind, std::size_t count,
                          const std::function<Json(std::size_t)>& itemAt) {
  std::string text = writeDocument(head, kind);
  text.replace(text.rfind("\n}"), std::string::npos, ",\n  \"" + kind.listKey + "\": [");
  for (std::size_t index = 0; index < count; ++index) {
    text += index == 0 ? "\n    " : ",\n    ";
    write(text, itemAt(index), kind, kind.spreadLevels.at(kind.listKey) - 1, "    ");
  }
  text += "\n  ]\n}\n";
  return text;
}

} // namespace katascope

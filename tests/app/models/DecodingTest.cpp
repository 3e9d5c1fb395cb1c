#include "app/files/Decoding.h"

#include "core/kata/Utf8.h"
#include "core/poker/Answers.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

#include <rapidcheck.h>

using namespace katascope;
using namespace std::string_literals;

class DecodingTest : public QObject {
  Q_OBJECT

  static InputSource inPieces(const std::string& bytes, std::size_t size) {
    return {[whole = sourceOf(bytes), size](std::span<char> buffer) {
      return whole.read(buffer.first(std::min(size, buffer.size())));
    }};
  }

  static Result<std::string> decode(const std::string& bytes) { return readText(sourceOf(bytes)); }

private slots:
  void streamsInPiecesOfAnySize() {
    // The second byte of U+010A is a line feed.
    const QString text = "Zoë: 🂡 | Ċ: K♦\r\n\rĊ: As | 2c\nKs | Ad";
    using enum QStringConverter::Encoding;
    for (const auto form : {Utf8, Utf16LE, Utf16BE}) {
      const QByteArray bytes = QStringEncoder(form, QStringEncoder::Flag::WriteBom).encode(text);
      for (const std::size_t size : {1, 2, 3, 7, 4096}) {
        QCOMPARE(readText(inPieces(bytes.toStdString(), size)).value(), text.toStdString());
      }
    }
  }

  void refusesOtherBytesByTheirLine() {
    const std::string bytes = "Zoë: As | Kd\nZo\xEB: As | Kd\nZoë: As | Kd";
    for (const std::size_t size : {1, 5, 4096}) {
      const Diagnostic refusal = readText(inPieces(bytes, size)).error();
      QCOMPARE(refusal.place, (TextPlace{2, 3}));
      QVERIFY(refusal.message.find("UTF-8") != std::string::npos);
      CollectedAnswers streamed;
      poker::solve(decoded(inPieces(bytes, size)), {.style = poker::Style::Uva}, AnswerFormat::Text,
                   streamed);
      QCOMPARE(describe(streamed.errors.at(0)), describe(refusal));
    }
  }

  void stopsReadingOnceCancelled() {
    int reads = 0;
    const InputSource endless{[&](std::span<char> buffer) {
      ++reads;
      std::ranges::fill(buffer, '1');
      return Result<std::size_t>(buffer.size());
    }};
    QCOMPARE(readText(endless, [&] { return reads == 3; }).error().message,
             "The reading was cancelled.");
    QCOMPARE(reads, 3);
  }

  void readsEachUnicodeFormAlike() {
    const QString text = "A♠ é\r\n🂡";
    for (const auto form :
         {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
      const QByteArray bytes = QStringEncoder(form, QStringEncoder::Flag::WriteBom).encode(text);
      QCOMPARE(decode(bytes.toStdString()).value(), text.toStdString());
    }
  }

  void refusesWhatIsNotText() {
    QVERIFY(decode("1\0002\0"s).error().message.find("byte-order mark") != std::string::npos);
    QVERIFY(!decode("\xFF\xFE\x41\x00\x42"s));
    QVERIFY(!decode("\xFF\xFE\x3C\xD8\x41\x00"s));
  }

  void agreesWithQtOnWhatIsUtf8() {
    const auto byte = rc::gen::elementOf("a\x80\x90\xA0\xBF\xC0\xC2\xE0\xED\xEF\xF0\xF4\xF5"s);
    QVERIFY(rc::check([&] {
      const auto bytes = *rc::gen::container<std::string>(*rc::gen::inRange(1, 5), byte);
      RC_ASSERT(utf8::isValid(bytes) == (QString::fromStdString(bytes).toStdString() == bytes));
      RC_ASSERT(decode(bytes).has_value() == utf8::isValid(bytes));
    }));
  }

  void refusesAnOversizedSourceWithoutReadingIt() {
    bool read = false;
    const auto source = [&](std::size_t size) {
      return InputSource{[&](std::span<char>) -> Result<std::size_t> {
                           read = true;
                           return 0;
                         },
                         size};
    };
    QCOMPARE(readText(source(maxInputBytes + 1)).error().message,
             "The input is larger than the limit of 256 MB.");
    QVERIFY(!read);
    QVERIFY(readText(source(maxInputBytes)).has_value());
  }
};

KATASCOPE_TEST(DecodingTest)
#include "DecodingTest.moc"

#include "core/kata/Encoding.h"

#include "core/kata/Utf8.h"
#include "tests/support/Test.h"

#include <QStringEncoder>

#include <rapidcheck.h>

using namespace katascope;
using namespace std::string_literals;

class EncodingTest : public QObject {
  Q_OBJECT

private slots:
  void readsEachUnicodeFormAlike() {
    const QString text = "A♠ é\r\n🂡";
    for (const auto form :
         {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
      const QByteArray bytes = QStringEncoder(form, QStringEncoder::Flag::WriteBom).encode(text);
      const DecodedText decoded = decode(bytes.toStdString()).value();
      QCOMPARE(decoded.text, text.toStdString());
      QVERIFY(decoded.warnings.empty());
    }
  }

  void saysWhereItGuessedWindows1252() {
    const DecodedText decoded = decode("1 2\n\x80 \xE9").value();
    QCOMPARE(decoded.text, "1 2\n€ é");
    QCOMPARE(decoded.warnings.at(0).place, (TextPlace{2, 1}));
    QCOMPARE(decoded.warnings.at(0).span.in(decoded.text), "€");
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
      RC_ASSERT(utf8::isValid(decode(bytes)->text));
    }));
  }

  void refusesAnOversizedSourceWithoutReadingIt() {
    bool read = false;
    const auto source = [&](std::size_t size) {
      return ByteSource{[&](std::span<char>) -> Result<std::size_t> {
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

KATASCOPE_TEST(EncodingTest)
#include "EncodingTest.moc"

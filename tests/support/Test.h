#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>
#include <string>

namespace katascope::test {

using Factory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char* name, Factory factory);

} // namespace katascope::test

/// Lets QCOMPARE print core's strings.
template <>
inline char* QTest::toString(const std::string& text) {
  return QTest::toString(QString::fromStdString(text));
}

/// Ends a test file, in place of QTEST_MAIN. The class is named after its file.
#define KATASCOPE_TEST(Class)                                                                      \
  const bool registered##Class =                                                                   \
      katascope::test::registerTest(#Class, [] { return std::make_unique<Class>(); });

#pragma once

#include <QString>

namespace katascope::test {

/// A file or folder of the checkout.
QString sourcePath(const QString& relative);

/// The program that was built with these tests.
QString programPath();

} // namespace katascope::test

#pragma once

class QMimeData;
class QWidget;

namespace katascope::test {

/// Drags the data in from another program, and lets go of it over the target.
void drop(QWidget& target, const QMimeData& data);

} // namespace katascope::test

#include "widgets/stage/Theme.h"

#include "tests/support/Test.h"

#include <cmath>

using namespace katascope;

class ThemeTest : public QObject {
  Q_OBJECT

  /// As WCAG defines it.
  static double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
      const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
      };
      return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
             0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
  }

private slots:
  void measuresKnownContrasts() {
    QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
    QCOMPARE(qRound(contrast(Qt::white, QColor(0x76, 0x76, 0x76)) * 100), 454);
  }

  void everyTextCanBeReadOnItsBackground() {
    for (const Theme& theme : allThemes()) {
      std::vector<std::pair<QColor, QColor>> pairs{{theme.onNow, theme.now},
                                                   {theme.onDone, theme.done}};
      for (const QColor& ground :
           {theme.window, theme.stage, theme.panel, theme.raised, theme.nowTint}) {
        for (const QColor& ink : {theme.text, theme.muted, theme.good, theme.bad, theme.nowText,
                                  theme.doneText, theme.keywordText, theme.literalText}) {
          pairs.emplace_back(ink, ground);
        }
      }
      const double least = theme.id == "contrast" ? 7 : 4.5;
      for (const auto& [ink, ground] : pairs) {
        QVERIFY2(contrast(ink, ground) >= least,
                 qPrintable(theme.id + ": " + ink.name() + " on " + ground.name()));
      }
    }
  }
};

KATASCOPE_TEST(ThemeTest)
#include "ThemeTest.moc"

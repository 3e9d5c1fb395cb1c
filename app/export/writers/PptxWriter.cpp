#include "app/export/Rendering.h"
#include "app/export/writers/Writers.h"
#include "app/files/Files.h"
#include "app/slides/Stories.h"

#include <zip.h>

namespace katascope {
namespace {

/// A file of the package. Its kind names its template, its content type and any link to it.
struct Part {
  QString kind;
  int number = 1;

  QString folder() const {
    const std::map<QString, QString> own{{QStringLiteral("core"), QStringLiteral("docProps/")},
                                         {QStringLiteral("presentation"), QStringLiteral("ppt/")},
                                         {QStringLiteral("presProps"), QStringLiteral("ppt/")},
                                         {QStringLiteral("theme"), QStringLiteral("ppt/theme/")},
                                         {QStringLiteral("image"), QStringLiteral("ppt/media/")}};
    return own.contains(kind) ? own.at(kind) : QStringLiteral("ppt/%1s/").arg(kind);
  }
  QString name() const {
    const bool isOfMany = folder().count(u'/') > 1;
    return kind + (isOfMany ? QString::number(number) : QString()) +
           (kind == u"image" ? QStringLiteral(".png") : QStringLiteral(".xml"));
  }
  QString path() const { return folder() + name(); }

  QString contentType() const {
    const QString own = kind == u"theme" ? kind : QStringLiteral("presentationml.") + kind;
    return QStringLiteral("application/vnd.openxmlformats-officedocument.%1%2+xml")
        .arg(own, kind == u"presentation" ? QStringLiteral(".main") : QString());
  }
  QString linkType() const {
    return QStringLiteral("http://schemas.openxmlformats.org/") +
           (kind == u"core"
                ? QStringLiteral("package/2006/relationships/metadata/core-properties")
                : QStringLiteral("officeDocument/2006/relationships/") +
                      (kind == u"presentation" ? QStringLiteral("officeDocument") : kind));
  }
};

Part part(const char* kind, int number = 1) {
  return {QString::fromLatin1(kind), number};
}

QString templateOf(const char* kind) {
  return resourceText(QStringLiteral("pptx/%1.xml").arg(QLatin1StringView(kind)));
}

QString paragraphsOf(const QString& words) {
  QString xml;
  for (const QString& line : words.split(u'\n')) {
    xml += QStringLiteral("<a:p><a:r><a:rPr sz=\"1200\"/><a:t>%1</a:t></a:r></a:p>")
               .arg(markupOf(line));
  }
  return xml;
}

class PptxWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> add(const Shot& shot) override {
    const Slide& slide = shot.frame.slide;
    const Step step = shot.frame.moment.step;
    const int number = ++slides_;
    TextLog log;
    const auto png = exportedPng(shot.frame, context().size, &log);
    if (!png) {
      return Failure(png.error());
    }
    keep(part("image", number).path(), *png);
    // The title lies under the picture, for the outline and for screen readers.
    keep(part("slide", number),
         templateOf("slide").arg(markupOf(shot.clip.built.title.left(200).simplified()),
                                 markupOf(slide.wordsAt(step).simplified()), width(), height()),
         {part("slideLayout"), part("image", number), part("notesSlide", number)});
    const QString notes =
        (context().settings.withNotes ? notesAt(shot.clip.spec, slide, step) : QString()) + u'\n' +
        log.addresses();
    keep(part("notesSlide", number), templateOf("notesSlide").arg(paragraphsOf(notes.trimmed())),
         {part("notesMaster"), part("slide", number)});
    return kept_;
  }

  Result<void> finish() override {
    std::vector<Part> links{part("slideMaster"), part("notesMaster"), part("theme"),
                            part("presProps")};
    QString list;
    for (int number = 1; number <= slides_; ++number) {
      links.push_back(part("slide", number));
      list +=
          QStringLiteral(R"(<p:sldId id="%1" r:id="rId%2"/>)").arg(255 + number).arg(links.size());
    }
    keep(part("presentation"), templateOf("presentation").arg(list, width(), height()), links);
    keep(part("presProps"), templateOf("presProps"));
    keep(part("slideMaster"), templateOf("slideMaster").arg(width(), height()),
         {part("slideLayout"), part("theme")});
    keep(part("slideLayout"), templateOf("slideLayout"), {part("slideMaster")});
    // PowerPoint wants each master to have a theme of its own.
    keep(part("notesMaster"), templateOf("notesMaster"), {part("theme", 2)});
    keep(part("theme"), templateOf("theme"));
    keep(part("theme", 2), templateOf("theme"));
    keep(part("core").path(), templateOf("core").arg(markupOf(context().title)).toUtf8());
    keepLinks({}, {}, {part("presentation"), part("core")});
    keep(QStringLiteral("[Content_Types].xml"), templateOf("types").arg(types_).toUtf8());
    return kept_.and_then([this] { return context().staging.pathFor(destination()); })
        .and_then([this](const QString& path) { return zipTo(path); });
  }

private:
  /// In the format's own unit, of which a slide's side has at least an inch.
  QString lengthOf(int pixels) const {
    constexpr qint64 longest = 12'192'000;
    constexpr qint64 inch = 914'400;
    const QSize size = context().size;
    return QString::number(
        std::max(inch, longest * pixels / std::max(size.width(), size.height())));
  }
  QString width() const { return lengthOf(context().size.width()); }
  QString height() const { return lengthOf(context().size.height()); }

  /// libzip reads its files only when it closes, so they wait on the disk.
  void keep(const QString& name, const QByteArray& bytes) {
    QFile file(waiting_.filePath(QString::number(names_.size())));
    if (!waiting_.isValid() || !file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size() ||
        !file.flush()) {
      kept_ =
          cannotWrite(destination(), qt_error_string() + QStringLiteral(" in ") + QDir::tempPath());
    }
    names_ << name;
  }

  void keep(const Part& own, const QString& xml, const std::vector<Part>& links = {}) {
    keep(own.path(), xml.toUtf8());
    types_ += QStringLiteral("  <Override PartName=\"/%1\" ContentType=\"%2\"/>\n")
                  .arg(own.path(), own.contentType());
    if (!links.empty()) {
      keepLinks(own.folder(), own.name(), links);
    }
  }

  /// They are rId1, rId2 and so on, which the templates rely on.
  void keepLinks(const QString& folder, const QString& name, const std::vector<Part>& links) {
    QString xml;
    for (int number = 1; const Part& link : links) {
      xml += QStringLiteral(R"(<Relationship Id="rId%1" Type="%2" Target="%3"/>)")
                 .arg(QString::number(number++), link.linkType(),
                      QDir(u'/' + folder).relativeFilePath(u'/' + link.path()));
    }
    keep(QStringLiteral("%1_rels/%2.rels").arg(folder, name),
         templateOf("relationships").arg(xml).toUtf8());
  }

  Result<void> zipTo(const QString& path) const {
    zip_t* zip = zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    bool isWhole = zip != nullptr;
    // Backwards, so that the list of types comes first, where readers look for it.
    for (qsizetype index = names_.size() - 1; isWhole && index >= 0; --index) {
      const QByteArray file = QFile::encodeName(waiting_.filePath(QString::number(index)));
      isWhole = zip_file_add(zip, names_[index].toUtf8().constData(),
                             zip_source_file(zip, file.constData(), 0, -1), 0) >= 0;
    }
    if (isWhole && zip_close(zip) == 0) {
      return {};
    }
    const QString cause = QString::fromUtf8(zip ? zip_strerror(zip) : "The archive cannot be made");
    zip_discard(zip);
    return cannotWrite(destination(), cause);
  }

  QTemporaryDir waiting_;
  QStringList names_;
  QString types_;
  int slides_ = 0;
  Result<void> kept_;
};

} // namespace

std::unique_ptr<Writer> makePptxWriter(const WriterContext& context) {
  return std::make_unique<PptxWriter>(context);
}

} // namespace katascope

#include "app/running/projects/Copy.h"

#include "app/running/projects/Folder.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::running;
using namespace katascope::test;

namespace {

/// A user's folder, a folder beside it, and the first one's copy.
class Copied {
public:
  Copied() { QDir().mkpath(path("kata")); }

  QString path(const QString& name) const { return home_.filePath(name); }

  void put(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
  }

  /// What the line prints in the copy, once that is up to date.
  QString run(const std::string& line) {
    const auto never = [] { return false; };
    copy_ = copy_ ? std::move(copy_) : std::make_unique<Copy>(path("kata"), Copy::Use::Practice);
    if (const auto done = copy_->update(readFolder(path("kata"), {}).value().all, never); !done) {
      throw std::runtime_error(done.error().message);
    }
    return QString::fromStdString(
        runProcess(copy_->shellIn({}, never).requestFor(line, 60)).value().output);
  }

private:
  QTemporaryDir home_;
  std::unique_ptr<Copy> copy_;
};

} // namespace

class CopyTest : public QObject {
  Q_OBJECT

private slots:
  void nothingThatACommandDoesReachesTheUsersFiles() {
    Copied folder;
    const QStringList names{"kata/a", "kata/node_modules/m/a", "shared/a", "one"};
    for (const QString& name : names) {
      folder.put(name, "mine");
    }
    QFile::link(folder.path("shared"), folder.path("kata/linked"));
    QFile::link(folder.path("one"), folder.path("kata/one"));
    QFile::link(folder.path("kata/a"), folder.path("kata/again"));
    QFile::link("..", folder.path("kata/up"));
    QCOMPARE(folder.run("for f in again node_modules/m/a linked/a one; do cat $f; echo x >$f; "
                        "done; rm -rf */*"),
             "minemineminemine");
    for (const QString& name : names) {
      QCOMPARE(readFile(folder.path(name)), "mine");
    }
  }

  void eachRunStartsFromTheFolderButKeepsItsPackages() {
    Copied folder;
    folder.put("kata/a", "1");
    folder.put("kata/gone/b", "2");
    folder.put("kata/__pycache__/a.pyc", "stale");
    QDir().mkpath(folder.path("kata/empty"));
    QCOMPARE(
        folder.run(
            "ls; mkdir made node_modules; touch made/a node_modules/m; echo 9 >a; rmdir empty"),
        "a\nempty\ngone\n");
    QDir(folder.path("kata/gone")).removeRecursively();
    QCOMPARE(folder.run("cat a; ls . node_modules"),
             "1.:\na\nempty\nnode_modules\n\nnode_modules:\nm\n");
  }

  void aChangeIsNewerThanWhatWasBuiltEvenIfItsFileIsOld() {
    Copied folder;
    folder.put("kata/Cargo.toml", "");
    folder.put("kata/a.rs", "1");
    folder.run("mkdir target; touch -d '1 hour ago' target/built");
    folder.put("kata/a.rs", "22");
    setModified(folder.path("kata/a.rs").toStdString(), 1);
    QCOMPARE(folder.run("test -e target/built && test a.rs -nt target/built && cat a.rs"), "22");
    QFile::remove(folder.path("kata/a.rs"));
    QCOMPARE(folder.run("ls"), "Cargo.toml\n");
  }

  void aLinkThatACommandMadeIsNotWrittenThrough() {
    Copied folder;
    folder.put("kata/node_modules/m/a", "1");
    folder.put("elsewhere/a", "mine");
    folder.run("rm -r node_modules/m; ln -s " + folder.path("elsewhere").toStdString() +
               " node_modules/m");
    folder.put("kata/node_modules/m/a", "22");
    QCOMPARE(folder.run("cat node_modules/m/a"), "22");
    QCOMPARE(readFile(folder.path("elsewhere/a")), "mine");
  }

  void refusesNamesThatLeadOut() {
    const QTemporaryDir outside;
    const std::string target = outside.path().toStdString();
    for (const Project& project : {Project{{target + "/b", "x"}}, Project{{"../../b", "x"}}}) {
      QVERIFY(!Copy({}, Copy::Use::History).update(project, [] { return false; }));
    }
    QVERIFY(
        Copy({}, Copy::Use::History)
            .update({{"a", target, ProjectFile::Kind::Link}, {"a/b", "x"}}, [] { return false; }));
    QVERIFY(QDir(outside.path()).isEmpty());
  }

  void anAbandonedCopyIsRemovedByTheNext() {
    const QTemporaryDir abandoned(QDir::tempPath() + "/katascope-run-XXXXXX");
    const auto own = ScratchFolder::make().value();
    // No process has this id.
    writeFile(abandoned.filePath("in-use"),
              "99999999\n" + readFile(own->path() + "/in-use").split('\n').mid(1).join('\n'));
    QVERIFY(ScratchFolder::make());
    QVERIFY(!QFile::exists(abandoned.path()) && QFile::exists(own->path()));
  }

  void onlyTheUsersWorkCountsAsASave() {
    const Copied folder;
    folder.put("shared/a", "1");
    QFile::link(folder.path("shared"), folder.path("kata/linked"));
    const auto stampAfter = [&](const QString& name) {
      folder.put("kata/" + name, "xy");
      return lookAtFolder(folder.path("kata"), "out/*.xml").stamp;
    };
    auto before = stampAfter("node_modules/a/a.js");
    for (const char* name :
         {"node_modules/b.js", "__pycache__/a.pyc", ".git/index", "target/a.d", ".a.py.swp",
          "a.py~", "#a.py#", "practice.story", "out/TEST-a.xml", "a.log"}) {
      QVERIFY2(stampAfter(QString::fromUtf8(name)) == before, name);
    }
    for (const char* name :
         {"src/build/a.py", "tests/build/a.txt", "button.story.js", "linked/a", ".env"}) {
      const auto now = stampAfter(QString::fromUtf8(name));
      QVERIFY2(std::exchange(before, now) != now, name);
    }
  }

  void theWatcherOutlivesEditorsAndTheFolder() {
    const Copied folder;
    SaveWatcher watcher;
    int saves = 0;
    connect(&watcher, &SaveWatcher::saved, this, [&] { ++saves; });
    watcher.watch([&] { return lookAtFolder(folder.path("kata"), {}); });
    folder.put("one/a", "1");
    folder.put("two/a", "2");
    const std::vector<std::string> lines{"mkdir -p kata/x/y; echo 1 >kata/x/y/a",
                                         "echo 22 >kata/x/y/a",
                                         "echo 3 >new; mv new kata/x/y/a",
                                         "echo 4444 >kata/x/y/a",
                                         "ln -s ../one kata/linked",
                                         "echo 55 >one/a",
                                         "ln -sfn ../two kata/linked",
                                         "echo 666 >two/a",
                                         "rm -r kata",
                                         "mkdir kata; echo 7 >kata/a",
                                         "echo 88 >kata/a"};
    for (const std::string& line : lines) {
      const int before = saves;
      QVERIFY(runProcess({{"sh", "-c", QString::fromStdString(line)}, folder.path("")}));
      QTRY_VERIFY2(saves > before, line.c_str());
    }
    watcher.stop();
  }
};

KATASCOPE_TEST(CopyTest)
#include "CopyTest.moc"

#include "app/running/git/Repository.h"

#include "app/files/Files.h"
#include "app/running/Process.h"
#include "app/running/git/Git.h"
#include "core/kata/Text.h"

#include <QDir>

#include <ranges>

namespace katascope::running {
namespace {

QStringList wordsIn(const char* line) {
  return QString::fromLatin1(line).split(u' ');
}

std::string textIn(const QByteArray& bytes) {
  return QString::fromUtf8(bytes).trimmed().toStdString();
}

TreeEntry entryOf(const QByteArray& name, const QByteArray& mode, const QByteArray& blob) {
  using Kind = ProjectFile::Kind;
  const Kind plain = mode == "100755" ? Kind::Executable : Kind::Plain;
  const bool isFile = mode != "000000" && mode != "160000"; // Deleted, or a submodule.
  return {name.toStdString(), isFile ? blob.toStdString() : "", 0,
          mode == "120000" ? Kind::Link : plain};
}

} // namespace

Result<Repository> Repository::open(const QString& folder, IsCancelled isCancelled) {
  if (!QFileInfo(folder).isDir()) {
    return refuse(QStringLiteral("\"%1\" is not a folder.").arg(folder));
  }
  Repository repository(folder, std::move(isCancelled));
  return repository
      .git(wordsIn("rev-parse --is-shallow-repository --is-inside-work-tree --show-prefix"))
      .map([&](const QByteArray& answer) {
        repository.isShallow_ = answer.startsWith("true");
        const QByteArray rest = answer.mid(answer.indexOf('\n') + 1);
        repository.prefix_ = rest.mid(rest.indexOf('\n') + 1).chopped(1).toStdString();
        if (rest.startsWith("true")) {
          const QString up =
              QStringLiteral("/..").repeated(std::ranges::count(repository.prefix_, '/'));
          repository.workingTree_ = QDir(QDir(folder).canonicalPath() + up).canonicalPath();
        }
        return repository;
      });
}

Result<std::vector<Branch>> Repository::branches() const {
  constexpr std::size_t most = 100;
  const auto listed = git(wordsIn("for-each-ref --format=%(objectname)%00%(HEAD)%00%(symref)%00"
                                  "%(refname:short) refs/heads refs/remotes"));
  std::vector<Branch> branches;
  QByteArrayList seen;
  for (const QByteArray& line : listed.value_or(QByteArray()).split('\n')) {
    const QByteArrayList fields = line.split('\0');
    if (fields.size() < 4 || !fields[2].isEmpty() || branches.size() == most ||
        (seen.contains(fields[0]) && fields[3].contains('/'))) {
      continue;
    }
    seen << fields[0];
    const auto count =
        git(wordsIn("rev-list --first-parent --count") << QString::fromLatin1(fields[0]));
    branches.push_back({QString::fromUtf8(fields[3]),
                        count.value_or(QByteArray()).trimmed().toInt(), fields[1] == "*"});
  }
  return listed.map([&](const QByteArray&) { return branches; });
}

Result<std::vector<Commit>> Repository::commits(const QString& revision,
                                                const std::string& folder) const {
  QStringList arguments =
      wordsIn("rev-list --first-parent --reverse --encoding=UTF-8 "
              "--no-commit-header --format=%H%x00%s%x00%b%x00%at%x00 --end-of-options")
      << revision << QStringLiteral("--");
  if (!folder.empty()) {
    arguments << QStringLiteral(":(top,literal)") + QString::fromStdString(folder);
  }
  return git(arguments).map([](const QByteArray& listed) {
    const QByteArrayList fields = listed.split('\0');
    std::vector<Commit> commits;
    for (qsizetype at = 0; at + 3 < fields.size(); at += 4) {
      commits.push_back({textIn(fields[at]), textIn(fields[at + 1]), textIn(fields[at + 2]),
                         fields[at + 3].toLongLong()});
    }
    return commits;
  });
}

Result<Tree> Repository::tree(const std::string& commit) const {
  return git(wordsIn("ls-tree -r -l -z --full-tree") << QString::fromStdString(commit))
      .map([](const QByteArray& listed) {
        Tree entries;
        for (const QByteArray& line : listed.split('\0')) {
          const qsizetype tab = line.indexOf('\t');
          const QByteArrayList fields = line.left(tab).simplified().split(' ');
          if (fields.size() == 4 && fields[1] == "blob") {
            entries.push_back(entryOf(line.mid(tab + 1), fields[0], fields[2]));
            entries.back().size = fields[3].toULongLong();
          } else if (fields.size() == 4) {
            entries.push_back(
                {.name = line.mid(tab + 1).toStdString(), .submodule = fields[2].toStdString()});
          }
        }
        return entries;
      });
}

Result<std::vector<Tree>> Repository::differences(std::span<const Commit> commits) const {
  QByteArray pairs;
  for (std::size_t at = 1; at < commits.size(); ++at) {
    pairs += QByteArray::fromStdString(commits[at].id + ' ' + commits[at - 1].id + '\n');
  }
  return git(wordsIn("diff-tree --stdin --always -r -z --ignore-submodules=none -- :(top)"), pairs)
      .and_then([this](const QByteArray& listed) {
        // A commit's id, and then for each file ":MODE MODE BLOB BLOB STATUS" and its name.
        const QByteArrayList words = listed.split('\0');
        std::vector<Tree> trees;
        for (qsizetype at = 0; at + 1 < words.size(); ++at) {
          if (const QByteArrayList fields = words[at].split(' '); fields.size() == 5) {
            trees.back().push_back(entryOf(words[++at], fields[1], fields[3]));
          } else {
            trees.emplace_back();
          }
        }
        return withSizes(std::move(trees));
      });
}

Result<std::vector<Tree>> Repository::withSizes(std::vector<Tree> trees) const {
  std::vector<TreeEntry*> files;
  QByteArray wanted;
  for (TreeEntry& entry : trees | std::views::join) {
    if (!entry.blob.empty()) {
      files.push_back(&entry);
      wanted += QByteArray::fromStdString(entry.blob) + '\n';
    }
  }
  return git(wordsIn("cat-file --buffer --batch-check=%(objectsize)"), wanted)
      .map([&](const QByteArray& listed) {
        const QByteArrayList sizes = listed.split('\n');
        for (qsizetype at = 0; at < std::ssize(files); ++at) {
          files[at]->size = sizes.value(at).toULongLong();
        }
        return std::move(trees);
      });
}

Result<Project> Repository::read(std::span<const TreeEntry> entries) const {
  QByteArray wanted;
  for (const TreeEntry& entry : entries) {
    wanted += QByteArray::fromStdString(entry.blob) + '\n';
  }
  return (entries.empty() ? QByteArray() : git(wordsIn("cat-file --buffer --batch"), wanted))
      .and_then([&](const QByteArray& blobs) -> Result<Project> {
        Project project;
        std::string_view rest(blobs.constData(), blobs.size());
        for (const TreeEntry& entry : entries) {
          const std::string head = entry.blob + " blob " + std::to_string(entry.size) + '\n';
          if (!rest.starts_with(head) || rest.size() <= head.size() + entry.size) {
            return refuse("The repository lacks the content of " + quote(entry.name) +
                          ". Record a full clone.");
          }
          project.push_back(
              {entry.name, std::string(rest.substr(head.size(), entry.size)), entry.kind});
          rest.remove_prefix(head.size() + entry.size + 1);
        }
        return project;
      });
}

QString Repository::ownFolder() const {
  const auto answer = git(wordsIn("rev-parse --path-format=absolute --git-common-dir"));
  return answer ? QFile::decodeName(answer->chopped(1)) : QString();
}

Result<QByteArray> Repository::git(const QStringList& arguments, const QByteArray& input) const {
  const auto run = runGit(folder_, arguments, input.toStdString(), isCancelled_);
  if (!run) {
    return refuse("Cannot start git, which reads the repository. Install the package git.");
  }
  if (!succeeded(*run)) {
    return refuse("Git cannot read \"" + folder_.toStdString() +
                  "\": " + printable(trim(run->errors), 400));
  }
  return QByteArray::fromStdString(run->output);
}

} // namespace katascope::running

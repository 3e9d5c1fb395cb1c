#include "app/running/git/Checkout.h"

#include "app/files/Paths.h"
#include "app/running/git/Git.h"
#include "app/running/projects/Copy.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope::running {
namespace {

/// Git reads its rules only from files, so those of one commit are laid out for it.
template <typename Ask>
auto askWithRules(const Project& rules, const IsCancelled& isCancelled, Ask ask) {
  Copy copy({}, Copy::Use::History);
  using Answer = decltype(ask(QString(), QString()));
  return !rules.empty() && copy.update(rules, isCancelled)
             ? ask(textOfPath(copy.root()), copy.scratchPath())
             : Answer();
}

void convertLineEnds(Project& files, const IsCancelled& isCancelled) {
  Project rules;
  std::string names;
  for (const ProjectFile& file : files) {
    if (file.name.ends_with(".gitattributes")) {
      rules.push_back(file);
    }
    names += file.name + '\0';
  }
  if (std::ranges::none_of(rules, [](const ProjectFile& file) {
        return file.bytes.find("eol=crlf") != std::string::npos;
      })) {
    return;
  }
  const QByteArrayList answer =
      askWithRules(rules, isCancelled, [&](const QString& folder, const QString&) {
        const auto run =
            runGit(folder, QStringLiteral("init --template=").split(u' '), {}, isCancelled)
                .and_then([&](const check::Run&) {
                  return runGit(folder,
                                QStringLiteral("check-attr -z --stdin eol text").split(u' '), names,
                                isCancelled);
                });
        return QByteArray::fromStdString(run ? run->output : "").split('\0');
      });
  // For each file and attribute: the name, the attribute and its value.
  for (qsizetype at = 0; at < std::ssize(files); ++at) {
    ProjectFile& file = files[at];
    if (answer.value(6 * at + 2) == "crlf" && answer.value(6 * at + 5) != "unset" &&
        file.kind != ProjectFile::Kind::Link && file.bytes.find('\0') == std::string::npos) {
      file.bytes = QByteArray::fromStdString(file.bytes)
                       .replace("\r\n", "\n")
                       .replace("\n", "\r\n")
                       .toStdString();
    }
  }
}

void addLargeFiles(Checkout& checkout, const Repository& repository) {
  static const QRegularExpression pointer(
      QStringLiteral(R"(^version \S+/spec/v1\r?\noid sha256:((\w\w)(\w\w)\w{60})\r?\n)"));
  constexpr std::size_t longestPointer = 1024;
  std::optional<QString> store;
  for (ProjectFile& file : checkout.files) {
    const auto found =
        pointer.match(QString::fromStdString(file.bytes.size() < longestPointer ? file.bytes : ""));
    if (!found.hasMatch()) {
      continue;
    }
    store = store ? store : repository.ownFolder() + QStringLiteral("/lfs/objects/");
    QFile object(*store + found.captured(2) + u'/' + found.captured(3) + u'/' + found.captured(1));
    if (object.open(QFile::ReadOnly)) {
      file.bytes = object.readAll().toStdString();
    } else {
      checkout.lack = "This clone lacks the large file " + quote(file.name) +
                      ". To get it: git lfs fetch --all";
    }
  }
}

void addSubmodule(Checkout& checkout, const Repository& repository, const TreeEntry& entry) {
  const QString name = QString::fromStdString(entry.name);
  for (const QString& place : {repository.workingTree() + u'/' + name,
                               repository.ownFolder() + QStringLiteral("/modules/") + name}) {
    auto inner =
        Repository::open(place, repository.cancellation()).and_then([&](const Repository& found) {
          return found.prefix().empty() ? checkOut(found, entry.submodule)
                                        : refuse("It is not there.");
        });
    if (inner) {
      for (ProjectFile& file : inner->files) {
        file.name.insert(0, entry.name + '/');
        checkout.files.push_back(std::move(file));
      }
      checkout.lack = inner->lack.empty() ? checkout.lack : inner->lack;
      return;
    }
  }
  checkout.files.push_back({.name = entry.name, .kind = ProjectFile::Kind::Folder});
  checkout.lack = "This clone lacks the submodule " + quote(entry.name) +
                  ". To get it: git submodule update --init --recursive";
}

} // namespace

Result<Checkout> checkOut(const Repository& repository, const std::string& commit) {
  return repository.tree(commit).and_then([&](Tree tree) {
    const auto submodules =
        std::ranges::stable_partition(tree, &std::string::empty, &TreeEntry::submodule);
    return repository.read({tree.begin(), submodules.begin()}).map([&](Project files) {
      convertLineEnds(files, repository.cancellation());
      Checkout checkout{std::move(files)};
      addLargeFiles(checkout, repository);
      for (const TreeEntry& entry : submodules) {
        addSubmodule(checkout, repository, entry);
      }
      return checkout;
    });
  });
}

std::set<std::string> ignoredAt(const Repository& repository, const std::string& commit,
                                const std::vector<std::string>& names) {
  const auto rules = repository.tree(commit).and_then([&](Tree tree) {
    std::erase_if(tree, [](const TreeEntry& entry) {
      return entry.blob.empty() || !entry.name.ends_with(".gitignore");
    });
    return repository.read(tree);
  });
  return askWithRules(rules.value_or(Project()), repository.cancellation(),
                      [&](const QString& folder, const QString& scratch) {
                        return ignoredAmong(names, folder, scratch, repository.cancellation());
                      });
}

} // namespace katascope::running

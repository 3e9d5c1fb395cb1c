#include "app/running/projects/Copy.h"

#include "app/files/Files.h"
#include "app/files/Paths.h"
#include "app/running/Privacy.h"
#include "app/running/projects/Roles.h"
#include "app/system/Tools.h"

#include <QDir>
#include <QRegularExpression>

#include <chrono>

namespace katascope::running {
namespace {

std::size_t versionOf(const ProjectFile& file) {
  return qHashMulti(0, file.bytes, static_cast<int>(file.kind), file.source.native(), file.size,
                    file.touched);
}

/// These are not moved with a build's folder, but are written into it.
bool mayHoldOwnPath(const std::string& name) {
  static const QRegularExpression kinds(QStringLiteral(
      R"((^|/)(bin/[^/]+|pyvenv\.cfg|CMakeCache\.txt|CMakeFiles/.*|Makefile|DartConfiguration\.tcl)$|)"
      R"(\.(pth|egg-link|cmake|ninja)$|__editable__[^/]*\.py$)"));
  return kinds.match(QString::fromStdString(name)).hasMatch();
}

Failure cannotCopy(const std::string& name, const std::string& cause) {
  return refuse("Cannot write a copy of " + quote(name) + ": " + cause + ".");
}

} // namespace

Copy::Copy(const QString& origin, Use use)
    : origin_(origin.isEmpty() ? origin : QDir(origin).canonicalPath()), use_(use) {}

Result<void> Copy::open() {
  if (scratch_ && statusOf(root_.parent_path())) {
    return {};
  }
  written_.clear();
  return ScratchFolder::make().map([this](std::unique_ptr<ScratchFolder> made) {
    scratch_ = std::move(made);
    // Some tools name things after the folder.
    const QString name = QDir(origin_).dirName();
    const QDir scratch(scratch_->path());
    scratch.mkpath(QStringLiteral("copy"));
    scratch.mkpath(QStringLiteral("python"));
    QFile::copy(QStringLiteral(":/runners/sitecustomize.py"),
                scratch.filePath(QStringLiteral("python/sitecustomize.py")));
    root_ = scratch.filesystemPath() / "copy" /
            (origin_.isEmpty() || name.isEmpty() ? "project" : name.toStdString());
  });
}

Result<void> Copy::update(const Project& project, const IsCancelled& isCancelled) {
  if (auto opened = open(); !opened) {
    return opened;
  }
  const bool isFirst = written_.empty();
  Versions wanted;
  for (const ProjectFile& file : project) {
    wanted[file.name] = versionOf(file);
  }
  folders_.clear();
  if (auto made = makeFolder(""); !made) {
    return made;
  }
  sweep("", forgetWhatIsGone(wanted));
  noteWhatIsMissing();
  std::vector<const ProjectFile*> due;
  for (const ProjectFile& file : project) {
    if (const auto known = written_.find(file.name);
        known == written_.end() || !known->second.status) {
      due.push_back(&file);
    }
  }
  // Build tools go by these times. What has changed must be newer than all that they have made, and
  // stand in the order that it has in the user's folder.
  std::ranges::stable_sort(due, {}, &ProjectFile::modified);
  std::int64_t now =
      std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
  for (const ProjectFile* file : due) {
    const std::int64_t modified = isFirst && !file->source.empty() ? file->modified : ++now;
    Written& written =
        written_.try_emplace(file->name, Written{wanted[file->name], modified}).first->second;
    if (auto done = isCancelled() ? readingCancelled() : write(*file, written); !done) {
      return done;
    }
  }
  return {};
}

// Gives whether builds can still be trusted.
bool Copy::forgetWhatIsGone(const Versions& wanted) {
  bool keepsBuilds = true;
  std::erase_if(written_, [&](const auto& entry) {
    const auto& [name, written] = entry;
    const auto now = wanted.find(name);
    if (now != wanted.end() && now->second == written.version) {
      return false;
    }
    const bool isManifest = name.ends_with("CMakeLists.txt") || name.ends_with("Cargo.toml");
    const bool isGone =
        now == wanted.end() && roleOfFile(name) == FileRole::Source && !name.starts_with(".git/");
    keepsBuilds = keepsBuilds && !isManifest && !isGone;
    if (makeFolder(name.substr(0, name.rfind('/') + 1))) {
      removeTree(root_ / name);
      folders_.clear();
    }
    return true;
  });
  return keepsBuilds;
}

void Copy::sweep(const std::string& prefix, bool keepsBuilds) {
  namespace fs = std::filesystem;
  std::error_code error;
  for (const fs::path& path :
       std::vector<fs::path>(fs::directory_iterator(root_ / prefix, error), {})) {
    const std::string name = prefix + path.filename().string();
    const auto status = statusOf(path);
    const auto known = written_.find(name);
    if (!status || status->kind != FileStatus::Kind::Folder) {
      if (known == written_.end() || known->second.status != status) {
        removeTree(path);
      }
      continue;
    }
    const bool isCMake = statusOf(path / "CMakeCache.txt") && !statusOf(path / "CMakeLists.txt");
    const bool isCargo = path.filename() == "target" && statusOf(path.parent_path() / "Cargo.toml");
    const bool isKept = isCMake || isCargo ? keepsBuilds && (isCargo || use_ == Use::Practice)
                                           : roleOfFolder(name, path) == FileRole::Installed;
    if (isKept) {
      kept_.push_back(name + '/');
    } else {
      fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
      sweep(name + '/', keepsBuilds);
      fs::remove(path, error);
    }
  }
}

void Copy::noteWhatIsMissing() {
  for (auto& [name, written] : written_) {
    const auto holdsIt = [&own = name](const std::string& folder) {
      return own.starts_with(folder);
    };
    if (std::ranges::none_of(kept_, holdsIt) && !statusOf(root_ / name)) {
      written.status.reset();
    }
  }
  kept_.clear();
  folders_.clear();
}

// Nothing is written through a link, whoever has made it.
Result<void> Copy::makeFolder(const std::string& name) {
  if (folders_.contains(name)) {
    return {};
  }
  const std::string own = name.substr(0, name.size() - 1);
  if (auto outer = name.empty() ? Result<void>() : makeFolder(own.substr(0, own.rfind('/') + 1));
      !outer) {
    return outer;
  }
  const std::filesystem::path path = own.empty() ? root_ : root_ / own;
  if (const auto status = statusOf(path); !status || status->kind != FileStatus::Kind::Folder) {
    removeTree(path);
    if (const std::error_code error = writeFile({.kind = ProjectFile::Kind::Folder}, path)) {
      return cannotCopy(name, error.message());
    }
  }
  folders_.insert(name);
  return {};
}

Result<void> Copy::write(const ProjectFile& file, Written& written) {
  const std::filesystem::path name(file.name);
  if (name.has_root_path() || std::ranges::count(name, "..") > 0) {
    return cannotCopy(file.name, "its name leads out of the project");
  }
  const std::filesystem::path path = root_ / name;
  const bool isFolder = file.kind == ProjectFile::Kind::Folder;
  if (auto made =
          makeFolder(isFolder ? file.name + '/' : file.name.substr(0, file.name.rfind('/') + 1));
      !made) {
    return made;
  }
  if (!isFolder) {
    if (folders_.contains(file.name + '/')) {
      return cannotCopy(file.name, "a folder has the same name");
    }
    removeTree(path);
    // It may have gone since the folder was listed, and that change brings another run.
    if (const std::error_code error = writeFile(file, path);
        error && error != std::errc::no_such_file_or_directory) {
      return cannotCopy(file.name, error.message());
    }
    noteSecrets(file);
    rewritePaths(file);
    setModified(path, written.modified);
  }
  written.status = statusOf(path);
  return {};
}

void Copy::noteSecrets(const ProjectFile& file) {
  constexpr qint64 mostRead = 16 << 10;
  const bool isInstalled = file.name.find("node_modules/") != std::string::npos ||
                           file.name.find("site-packages/") != std::string::npos;
  if (isInstalled || file.kind == ProjectFile::Kind::Link || !isNamedAsSecret(file.name)) {
    return;
  }
  secrets_ << secretsIn(QString::fromUtf8(bytesAt(textOfPath(root_ / file.name), mostRead)));
  secrets_.removeDuplicates();
}

void Copy::rewritePaths(const ProjectFile& file) const {
  constexpr std::uint64_t longest = 4 << 20;
  if (file.source.empty() || file.size > longest || origin_.size() < 2 ||
      !mayHoldOwnPath(file.name)) {
    return;
  }
  QFile copy(root_ / file.name);
  const QByteArray bytes = copy.open(QFile::ReadWrite) ? copy.readAll() : QByteArray();
  if (const QString text = withPlainPaths(QString::fromUtf8(bytes), origin_);
      text.contains(origin_) && !bytes.contains('\0')) {
    copy.resize(0);
    copy.write(withPathReplaced(text).toUtf8());
  }
}

QString Copy::withPathReplaced(QString text) const {
  const QRegularExpression origin(
      QStringLiteral(R"((?<![\w./-])%1(?![\w.-])|(?<=-[A-Z])%1(?![\w.-]))")
          .arg(QRegularExpression::escape(origin_)));
  return origin_.size() < 2 ? text : text.replace(origin, textOfPath(root_));
}

Shell Copy::shellIn(const std::string& folder, const IsCancelled& isCancelled) const {
  const QString root = textOfPath(root_);
  const QString place = QDir::cleanPath(root + u'/' + QString::fromStdString(folder));
  QDir().mkpath(place);
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  // A project that is the home folder does not hold all that is installed under it.
  if (origin_.size() > 1 && !(QDir::homePath() + u'/').startsWith(origin_ + u'/')) {
    for (const QString& name : environment.keys()) {
      if (const QString value = withPlainPaths(environment.value(name), origin_);
          value.contains(origin_) && name != u"TMPDIR") {
        environment.insert(name, withPathReplaced(value));
      }
    }
    const QString python = environment.value(QStringLiteral("PYTHONPATH"));
    environment.insert(QStringLiteral("PYTHONPATH"),
                       scratch_->path() + QStringLiteral("/python") +
                           (python.isEmpty() ? python : QDir::listSeparator() + python));
    environment.insert(QStringLiteral("KATASCOPE_ORIGIN"), origin_);
    environment.insert(QStringLiteral("KATASCOPE_COPY"), root);
  }
  for (const QString& name :
       {QStringLiteral("CARGO_TARGET_DIR"), QStringLiteral("CARGO_BUILD_TARGET_DIR")}) {
    if (environment.contains(name)) {
      environment.insert(name, place + QStringLiteral("/target"));
    }
  }
  // The first would keep compiled code between runs. Under a hook, the others name the user's
  // repository.
  for (const char* name : {"PYTHONPYCACHEPREFIX", "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}) {
    environment.remove(QLatin1StringView(name));
  }
  // Or a crash would lose what was printed before it.
  environment.insert(QStringLiteral("PYTHONUNBUFFERED"), QStringLiteral("1"));
  // A run that is ended leaves its work there.
  environment.insert(QStringLiteral("GOTMPDIR"), scratch_->path());
  return {root, place, environment, isCancelled, secrets_};
}

} // namespace katascope::running

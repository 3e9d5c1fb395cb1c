#include "app/running/Reports.h"

#include "app/running/projects/Project.h"
#include "app/running/runners/Readers.h"

#include <QDir>

namespace katascope::running {

Reports::Reports(const Shell& shell, std::string glob)
    : shell_(shell), folder_(QDir(shell.folder).filesystemPath()), glob_(std::move(glob)) {
  constexpr std::int64_t tenSeconds = 10'000'000'000;
  list("", stale_);
  // Dated back, so that one which is written again within the same tick is known to be new.
  for (auto& [name, status] : stale_) {
    setModified(folder_ / name, status.modified -= tenSeconds);
  }
}

void Reports::list(const std::string& prefix, Files& files) const {
  namespace fs = std::filesystem;
  std::error_code error;
  for (const fs::path& path :
       std::vector<fs::path>(fs::directory_iterator(folder_ / prefix, error), {})) {
    const std::string last = path.filename().string();
    const FileStatus status = statusOf(path).value_or(FileStatus());
    const bool isPackages = last == "node_modules" || last == "site-packages" || last == ".git";
    if (status.kind == FileStatus::Kind::Folder &&
        (!isPackages || glob_.find(last) != std::string::npos)) {
      list(prefix + last + '/', files);
    } else if (status.kind == FileStatus::Kind::File && matchesGlob(glob_, prefix + last)) {
      files[prefix + last] = status;
    }
  }
}

Result<Findings> Reports::readNew() const {
  Files files;
  list("", files);
  Findings all;
  for (const auto& [name, status] : files) {
    QFile file(folder_ / name);
    const auto old = stale_.find(name);
    if ((old != stale_.end() && old->second.modified == status.modified) ||
        !file.open(QFile::ReadOnly)) {
      continue;
    }
    const QByteArray bytes = file.read(4 * check::maxOutputBytes);
    if (bytes.trimmed().isEmpty()) {
      return refuse("The run stopped before it wrote its report. Does the code exit?");
    }
    auto found = bytes.trimmed().startsWith('{') ? readJsonReport(bytes) : readJUnit(bytes);
    if (!found) {
      return refuse("The report " + quote(name) + ' ' + found.error().message);
    }
    all.isKnown = true;
    all.printed += found->printed;
    std::ranges::move(found->tests, std::back_inserter(all.tests));
  }
  const auto tidy = [this](QString& text) {
    text = QString::fromStdString(shell_.readable(text.toStdString()));
  };
  tidy(all.printed);
  for (FoundTest& test : all.tests) {
    std::ranges::for_each(test.failures, tidy);
    std::ranges::for_each(
        std::array{std::ref(test.name), std::ref(test.group), std::ref(test.stack)}, tidy);
  }
  return all.isKnown ? Result<Findings>(std::move(all))
                     : refuse("The test command wrote no report in " + quote(glob_) +
                              ". Did it find no test, or stop before its end?");
}

} // namespace katascope::running

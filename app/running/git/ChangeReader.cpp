#include "app/running/git/ChangeReader.h"

namespace katascope::running {

Result<story::FileChanges> ChangeReader::changesAt(std::size_t place) {
  if (const auto read = ahead_.empty() ? readAhead(place) : Result<void>(); !read) {
    return Failure(read.error());
  }
  story::FileChanges before;
  story::FileChanges after;
  for (const TreeEntry& entry : ahead_.front()) {
    if (const auto old = files_.find(entry.name); old != files_.end()) {
      before.insert(*old);
    }
    if (const story::SharedCode code = entry.blob.empty() ? nullptr : codeOf(contents_[next_++])) {
      after[entry.name] = code;
      if (entry.kind == ProjectFile::Kind::Executable) {
        executable_.insert(entry.name);
      }
    }
  }
  ahead_.pop_front();
  story::FileChanges changes = story::changesFrom(before, after);
  story::applyChanges(files_, changes);
  return changes;
}

// Starting git costs more than reading a commit, so many are read at once.
Result<void> ChangeReader::readAhead(std::size_t place) {
  const auto trees = place == 0 ? repository_.tree(commits_.front().id).map([](const Tree& all) {
    return std::vector<Tree>{all};
  })
                                : comingTrees_.get();
  return trees
      .and_then([&](const auto& read) {
        const Tree unread = keepShown(read);
        listFrom(place + ahead_.size());
        return repository_.read(unread);
      })
      .map([this](Project read) {
        contents_ = std::move(read);
        next_ = 0;
      });
}

void ChangeReader::listFrom(std::size_t place) {
  static constexpr std::size_t mostCommits = 250;
  if (place < commits_.size()) {
    comingTrees_ = std::async(std::launch::async, [this, place] {
      return repository_.differences(
          commits_.subspan(place - 1, std::min(mostCommits, commits_.size() - place) + 1));
    });
  }
}

// Gives the files to read. One that cannot be shown is kept as deleted.
Tree ChangeReader::keepShown(const std::vector<Tree>& trees) {
  constexpr std::size_t enoughBytes = 16 << 20;
  Tree unread;
  for (std::size_t at = 0, bytes = 0; at < trees.size() && bytes < enoughBytes; ++at) {
    Tree& kept = ahead_.emplace_back();
    for (TreeEntry entry : trees[at]) {
      if (!entry.name.starts_with(folder_)) {
        continue;
      }
      entry.name.erase(0, folder_.size());
      if (!entry.blob.empty() && shown_.mayShow(entry.name, entry.kind, entry.size)) {
        unread.push_back(entry);
        bytes += entry.size;
      } else {
        entry.blob.clear();
      }
      kept.push_back(entry);
    }
  }
  return unread;
}

story::SharedCode ChangeReader::codeOf(const ProjectFile& file) {
  story::SharedCode code = shown_.codeOf(file.name, file.bytes);
  bytesRead_ += code ? file.bytes.size() : 0;
  return code;
}

} // namespace katascope::running

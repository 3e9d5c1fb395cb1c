#pragma once

#include "app/system/Guard.h"
#include "core/kata/Diagnostic.h"

#include <QLockFile>

#include <memory>

namespace katascope {

/// A private temporary folder. If this process is killed the guard removes it, and failing that the
/// next one that is made does.
class ScratchFolder {
public:
  static Result<std::unique_ptr<ScratchFolder>> make();
  explicit ScratchFolder(const QString& path);
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  const QString& path() const { return path_; }

private:
  QString path_;
  Guarded guarded_;
  QLockFile lock_;
};

} // namespace katascope

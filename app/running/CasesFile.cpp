#include "app/running/CasesFile.h"

#include "app/files/Decoding.h"
#include "app/files/Files.h"
#include "core/check/OwnCases.h"

namespace katascope {

Result<CasesFile> readCasesFile(const QString& path) {
  return openFile(path).and_then([&](const InputSource& bytes) {
    return (bytes.size > check::maxCasesBytes ? check::casesTooLarge() : readText(bytes))
        .and_then([](const std::string& text) {
          return check::parseCases(text).map([&](const auto& checker) {
            return CasesFile{checker, text};
          });
        })
        .map_error([&](const Diagnostic& fault) { return inFile(path, fault); });
  });
}

} // namespace katascope

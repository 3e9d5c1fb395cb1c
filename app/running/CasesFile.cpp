#include "app/running/CasesFile.h"

#include "app/files/Decoding.h"
#include "app/files/Files.h"
#include "core/check/OwnCases.h"

namespace katascope {

Result<CasesFile> readCasesFile(const QString& path) {
  return parseFile(path, check::maxCasesBytes, check::casesTooLarge, {},
                   [](const std::string& text) {
                     return check::parseCases(text).map([&](const auto& checker) {
                       return CasesFile{checker, text};
                     });
                   });
}

} // namespace katascope

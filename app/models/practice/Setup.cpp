#include "app/models/practice/Setup.h"

#include "app/models/Files.h"
#include "app/models/check/CheckInfo.h"
#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace katascope::practice {
namespace {

const DocumentKind setupDocument{"setup", "hidden", "Hidden file"};

constexpr std::array<std::pair<const char*, QString Setup::*>, 6> textKeys{
    {{"kata", &Setup::kata},
     {"language", &Setup::language},
     {"build", &Setup::build},
     {"test", &Setup::test},
     {"report", &Setup::report},
     {"solve", &Setup::solve}}};

Result<Setup> setupIn(const Json& object) {
  JsonFields fields(object);
  Setup setup;
  for (const auto& [key, member] : textKeys) {
    setup.*member = QString::fromStdString(fields.text(key).value_or("")).trimmed();
  }
  setup.timeout = fields.count("timeout");
  if (setup.timeout && (setup.timeout < 1 || setup.timeout > check::Settings::longestTimeout)) {
    fields.failOn("timeout", *setup.timeout,
                  "from 1 to " + grouped(std::int64_t(check::Settings::longestTimeout)) +
                      " seconds");
  }
  const Json& given = fields.object("options");
  JsonFields options(given);
  for (const auto& option : given.items()) {
    setup.options[option.key()] = options.requiredText(option.key().c_str());
  }
  fields.adopt(options);
  setup.hidden = textsIn(fields, "hidden", fields.list("hidden"));
  setup.otherKeys = fields.rest();
  return fields.fault() ? Result<Setup>(Failure(*fields.fault())) : setup;
}

QString digestOf(const QStringList& texts) {
  QCryptographicHash hash(QCryptographicHash::Sha256);
  for (const QString& text : texts) {
    hash.addData(QByteArray::number(text.size()) + ':' + text.toUtf8());
  }
  return QString::fromLatin1(hash.result().toHex());
}

QString approvalKeyOf(const QString& folder) {
  return QStringLiteral("practice/approved/") + digestOf({QDir(folder).canonicalPath()});
}

QString approvalOf(const Setup& setup) {
  return digestOf({setup.build, setup.test, setup.solve});
}

} // namespace

Result<Setup> parseSetup(std::string_view text) {
  if (!trim(text).starts_with('{')) {
    return refuse(R"(This must be a JSON object, such as {"test": "make test"}.)");
  }
  return parseDocument(text, setupDocument).and_then(setupIn);
}

Result<Setup> readSetup(const QString& folder) {
  const QString path = QDir(folder).filePath(setupName);
  return readTextFile(path).and_then([&](const DecodedText& file) {
    return parseSetup(file.text).map_error(
        [&](const Diagnostic& fault) { return inFile(path, fault); });
  });
}

Result<void> saveSetup(const QString& folder, const Setup& setup) {
  Json object = Json::object();
  for (const auto& [key, member] : textKeys) {
    object[key] = (setup.*member).toStdString();
  }
  if (setup.timeout) {
    object["timeout"] = *setup.timeout;
  }
  addUnlessEmpty(object, "options", setup.options);
  addUnlessEmpty(object, "hidden", setup.hidden);
  addOtherKeys(object, setup.otherKeys);
  return saveFile(QDir(folder).filePath(setupName), writeDocument(object, setupDocument));
}

bool hasSetup(const QString& folder) {
  return QDir(folder).exists(setupName);
}

Result<record::Commands> commandsOf(const Setup& setup, KataFinder findKata) {
  record::Commands commands{setup.build, setup.test, setup.report, setup.solve};
  commands.timeout = setup.timeout ? *setup.timeout : commands.timeout;
  commands.checking.timeout = std::min(commands.checking.timeout, commands.timeout);
  if (setup.test.isEmpty()) {
    return refuse("A practice needs a test command.");
  }
  const auto addChecker = [&](const KataInfo* kata) -> Result<void> {
    if (kata->check == nullptr) {
      return refuse("This kata has no cases to score.");
    }
    return completeOptions(kata->check().options, setup.options)
        .and_then(kata->check().plan)
        .map([&](const CheckPlan& plan) { commands.checker = plan.checker; });
  };
  const bool isScored = !setup.solve.isEmpty() && !setup.kata.isEmpty();
  return (isScored ? findKata(setup.kata).and_then(addChecker) : Result<void>())
      .and_then([&] { return checkCommands(commands); })
      .map([&] { return commands; });
}

bool isApproved(const QString& folder, const Setup& setup) {
  return QSettings().value(approvalKeyOf(folder)).toString() == approvalOf(setup);
}

void storeApproval(const QString& folder, const Setup& setup) {
  QSettings().setValue(approvalKeyOf(folder), approvalOf(setup));
}

} // namespace katascope::practice

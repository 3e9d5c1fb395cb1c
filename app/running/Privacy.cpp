#include "app/running/Privacy.h"

#include "app/system/Tools.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope::running {

QString withoutPrivateParts(QString text) {
  static const QRegularExpression login(QStringLiteral(R"((?<=://)[^\s/"'<>]{1,2000}@)"));
  static const QRegularExpression address(
      QStringLiteral(R"((?<![\w.%+-])[\w.%+-]{1,64}+@(?:[\w-]{1,63}+\.)+\p{L}{2,}+(?![\w(]))"),
      QRegularExpression::UseUnicodePropertiesOption);
  if (text.contains(u'@')) {
    text.remove(login).replace(address, QStringLiteral("[address]"));
  }
  const QString home = QDir::homePath();
  text = withPlainPaths(std::move(text), home);
  if (!QDir::home().isRoot() && text.contains(home)) {
    // A longer name that starts alike is another folder.
    text.replace(
        QRegularExpression(
            QStringLiteral(R"((?<![\w.-])%1(?![\w-]|\.\w))").arg(QRegularExpression::escape(home))),
        QStringLiteral("~"));
  }
  return text;
}

story::Commands withoutPrivateParts(story::Commands commands) {
  for (std::string* line : {&commands.build, &commands.test, &commands.solve, &commands.serve}) {
    *line = withoutPrivateParts(QString::fromStdString(*line)).toStdString();
  }
  return commands;
}

bool isNamedAsSecret(const std::string& name) {
  static const QRegularExpression usual(
      QStringLiteral(
          R"((^|/)(\.env([.-](?!(example|sample|template|dist)$)[^/]*)?|[^/]+\.env|\.envrc|)"
          R"(\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|yarnrc(\.yml)?|dev\.vars|secrets?)|)"
          R"([._]netrc|id_(rsa|dsa|ecdsa|ed25519)(_sk)?|credentials|auth\.json|local\.properties|)"
          R"(([^/]*[._-])?(secrets?|credentials)\.(json|ya?ml|toml|ini|txt|edn|properties|cfg)|)"
          R"((client_secret|service[_-]?account)[^/]*\.json|)"
          R"([^/]+\.(pem|key|ppk|p8|p12|pfx|jks|keystore|kdbx|tfvars|tfstate))$|)"
          R"((^|/)\.(ssh|aws|gnupg|kube|docker|secrets?)/)"),
      QRegularExpression::CaseInsensitiveOption);
  return usual.match(QString::fromStdString(name)).hasMatch();
}

QStringList secretsIn(const QString& text) {
  static const QRegularExpression value(
      QStringLiteral(R"(^(?:[\w."' -]{0,80}?[=:](?!=|$))?+[ "']*([^\s"']{6,})["',]*\r?$)"),
      QRegularExpression::MultilineOption);
  static const QRegularExpression plain(QStringLiteral(R"(^(?:[a-zA-Z_]{0,13}|[\d.]{0,15})$)"));
  QStringList secrets;
  for (const QRegularExpressionMatch& found : value.globalMatch(text)) {
    if (!found.captured(1).contains(plain)) {
      secrets << found.captured(1);
    }
  }
  return secrets;
}

} // namespace katascope::running

#pragma once

#include <QProcess>

namespace katascope {

/// Makes it the leader of a family, which the terminal's signals do not reach. Call it before the
/// process starts.
void giveOwnFamily(QProcess& process);

/// Such as "Segmentation fault", of a process that has crashed.
std::string crashOf(const QProcess& process);

/// Kills a child that leads its own session, and its process group. Where /proc lists them, the
/// rest of its session and all their descendants go too. The child may have just ended: its id
/// cannot pass to another process while any of its session is left.
void killProcessTree(qint64 process);

} // namespace katascope

#include "app/system/ProcessFamily.h"

#include "app/system/windows/Handle.h"

#include <QDeadlineTimer>

namespace katascope {

/// Windows ends a job's processes when its last handle closes, so they need no guard.
struct ProcessFamily::State {
  Handle job = owning(::CreateJobObjectW(nullptr, nullptr));
};

ProcessFamily::ProcessFamily(QProcess& process) : state_(std::make_shared<State>()) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            JOB_OBJECT_LIMIT_BREAKAWAY_OK;
  ::SetInformationJobObject(state_->job.get(), JobObjectExtendedLimitInformation, &limits,
                            sizeof limits);
  // It waits until it is in the job, or it could start another outside it.
  const PROCESS_INFORMATION* started = nullptr;
  const QProcess::CreateProcessArgumentModifier usual = process.createProcessArgumentsModifier();
  process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments* arguments) {
    usual(arguments);
    arguments->flags |= CREATE_SUSPENDED;
    started = arguments->processInformation;
  });
  process.start();
  process.setCreateProcessArgumentsModifier(usual);
  if (process.state() == QProcess::Running) {
    ::AssignProcessToJobObject(state_->job.get(), started->hProcess);
    ::ResumeThread(started->hThread);
  }
}

void ProcessFamily::kill() const {
  ::TerminateJobObject(state_->job.get(), 1);
  // Until they are gone, their files and folders cannot be removed.
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION left{};
  for (const QDeadlineTimer patience(2000);
       ::QueryInformationJobObject(state_->job.get(), JobObjectBasicAccountingInformation, &left,
                                   sizeof left, nullptr) != 0 &&
       left.ActiveProcesses > 0 && !patience.hasExpired();) {
    ::Sleep(2);
  }
}

void ProcessFamily::killLeftBehind(qint64 /*leader*/) {}

std::string crashOf(const QProcess& process) {
  switch (const auto code = static_cast<DWORD>(process.exitCode())) {
  case EXCEPTION_ACCESS_VIOLATION:
    return "Access violation";
  case EXCEPTION_STACK_OVERFLOW:
    return "Stack overflow";
  case EXCEPTION_INT_DIVIDE_BY_ZERO:
    return "Division by zero";
  case STATUS_DLL_NOT_FOUND:
    return "A DLL was not found";
  default:
    return "Exception 0x" + QString::number(code, 16).toUpper().toStdString();
  }
}

} // namespace katascope

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <thread>

#include "tools/match/os/child.hpp"
#include "tools/match/os/spawn_windows.hpp"

// In ntdll since Windows XP, but in no header.
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);

namespace amazons::match {
namespace {

constexpr DWORD kBlockSize = 64 * 1024;
constexpr DWORD kMillisecondsToExit = 2000;

Handle make_event() {
  Handle event = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
  if (!event) throw_windows_error("cannot make an event");
  return event;
}

DWORD milliseconds_until(Deadline deadline) {
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
  return static_cast<DWORD>(std::clamp<std::int64_t>(left.count(), 0, INFINITE));
}

// Runs ReadFile or WriteFile until it ends, the deadline passes or `alarm` is set. `size` is the
// most bytes to move, and then how many were.
template <typename Call, typename Byte>
Transfer transfer(Call call, const Handle& pipe, Byte* bytes, DWORD& size, const Handle& alarm,
                  Deadline deadline) {
  const Handle finished = make_event();
  OVERLAPPED request{};
  request.hEvent = finished.get();
  if (!call(pipe.get(), bytes, size, nullptr, &request) && GetLastError() != ERROR_IO_PENDING) {
    return Transfer::kClosed;
  }
  const std::array events{finished.get(), alarm.get()};
  if (WaitForMultipleObjects(2, events.data(), FALSE, milliseconds_until(deadline)) !=
      WAIT_OBJECT_0) {
    CancelIoEx(pipe.get(), &request);
  }
  if (GetOverlappedResult(pipe.get(), &request, &size, TRUE)) return Transfer::kDone;
  return GetLastError() == ERROR_OPERATION_ABORTED ? Transfer::kGaveUp : Transfer::kClosed;
}

bool is_set(const Handle& event) { return WaitForSingleObject(event.get(), 0) == WAIT_OBJECT_0; }

// Reads once more after the alarm, which catches the last words of a child that has just died.
void drain(const Handle& errors, const Handle& alarm, const Child::OnErrors& on_errors) {
  std::array<char, kBlockSize> block;
  for (bool is_last = false; !is_last;) {
    is_last = is_set(alarm);
    DWORD size = kBlockSize;
    const Transfer result = transfer(ReadFile, errors, block.data(), size, alarm, Deadline::max());
    if (result == Transfer::kClosed) return;
    if (result == Transfer::kDone) on_errors({block.data(), size});
  }
}

std::vector<Handle> processes_in(const Handle& job) {
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } list{};  // a JOBOBJECT_BASIC_PROCESS_ID_LIST with room
  QueryInformationJobObject(job.get(), JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  std::vector<Handle> processes;
  for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
    Handle process = own(OpenProcess(PROCESS_SUSPEND_RESUME, FALSE, static_cast<DWORD>(id)));
    if (process) processes.push_back(std::move(process));
  }
  return processes;
}

}  // namespace

struct Child::State {
  Handle job = make_job();
  Handle process;
  std::vector<Handle> suspended;
  Pipe input{PIPE_ACCESS_OUTBOUND};
  Pipe output{PIPE_ACCESS_INBOUND};
  Pipe errors{PIPE_ACCESS_INBOUND};
  Handle alarm = make_event();  // set to end every wait
  std::optional<std::stop_callback<std::function<void()>>> on_stop;
  std::jthread drainer;

  void stop_draining() {
    SetEvent(alarm.get());
    drainer = {};
  }
};

Child::Child(const std::vector<std::string>& words, const std::filesystem::path& directory,
             const std::stop_token& stop, OnErrors on_errors)
    : state_(std::make_unique<State>()) {
  State& state = *state_;
  state.process =
      spawn(words, directory,
            {state.input.theirs.get(), state.output.theirs.get(), state.errors.theirs.get()},
            state.job.get());
  for (Pipe* pipe : {&state.input, &state.output, &state.errors}) pipe->theirs.reset();
  state.on_stop.emplace(stop, [&state] { SetEvent(state.alarm.get()); });
  state.drainer = std::jthread(drain, std::cref(state.errors.ours), std::cref(state.alarm),
                               std::move(on_errors));
}

Child::~Child() {
  TerminateJobObject(state_->job.get(), 1);
  WaitForSingleObject(state_->process.get(), kMillisecondsToExit);
  state_->stop_draining();
}

Transfer Child::write(std::string_view text, Deadline deadline) {
  while (!text.empty()) {
    auto size = static_cast<DWORD>(std::min<std::size_t>(text.size(), kBlockSize));
    const Transfer result =
        transfer(WriteFile, state_->input.ours, text.data(), size, state_->alarm, deadline);
    if (result != Transfer::kDone) return result;
    text.remove_prefix(size);
  }
  return Transfer::kDone;
}

void Child::close_input() { state_->input.ours.reset(); }

Transfer Child::read(std::string& text, Deadline deadline) {
  std::array<char, kBlockSize> block;
  DWORD size = 0;
  while (size == 0) {  // a write of no bytes arrives as a read of none
    // A child that never stops writing must not hold off the deadline.
    if (milliseconds_until(deadline) == 0 || is_set(state_->alarm)) return Transfer::kGaveUp;
    size = kBlockSize;
    const Transfer result =
        transfer(ReadFile, state_->output.ours, block.data(), size, state_->alarm, deadline);
    if (result != Transfer::kDone) return result;
  }
  text.append(block.data(), size);
  return Transfer::kDone;
}

std::optional<std::string> Child::wait_for_exit() {
  const bool has_ended =
      WaitForSingleObject(state_->process.get(), kMillisecondsToExit) == WAIT_OBJECT_0;
  state_->stop_draining();
  DWORD status = 0;
  if (!has_ended || !GetExitCodeProcess(state_->process.get(), &status)) return std::nullopt;
  constexpr DWORD kFirstCrashCode = 0xc0000000;
  return status >= kFirstCrashCode ? fmt::format("crashed with code {:#x}", status)
                                   : fmt::format("exited with status {}", status);
}

void Child::suspend() {
  if (!state_->suspended.empty()) return;
  state_->suspended = processes_in(state_->job);
  for (const Handle& process : state_->suspended) NtSuspendProcess(process.get());
}

void Child::resume() {
  for (const Handle& process : state_->suspended) NtResumeProcess(process.get());
  state_->suspended.clear();
}

// Children inherit this, so an engine that lacks a DLL fails instead of showing a dialog.
void prepare_for_children() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

}  // namespace amazons::match

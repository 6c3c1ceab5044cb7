#include "tools/match/os/spawn_windows.hpp"

#include <cstddef>
#include <random>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

namespace fs = std::filesystem;

// So that the C runtime's parser gives the word back: backslashes are doubled only before a quote.
std::string quoted_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\v\"*?&|<>^()") == std::string::npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

// Windows looks for a program from the parent's directory, not from the child's.
std::string program_from(const fs::path& directory, const std::string& word) {
  for (const char* const suffix : {"", ".exe"}) {
    const fs::path path = directory / (word + suffix);
    if (std::error_code ignored; fs::is_regular_file(path, ignored)) {
      return fs::absolute(path).make_preferred().string();
    }
  }
  return word;
}

// What CreateProcess takes only as a list. The values must outlive it.
class Attributes {
 public:
  explicit Attributes(DWORD count) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, count, 0, &size);
    bytes_.resize(size);
    if (!InitializeProcThreadAttributeList(list(), count, 0, &size)) fail();
  }
  ~Attributes() { DeleteProcThreadAttributeList(list()); }

  LPPROC_THREAD_ATTRIBUTE_LIST list() {
    return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes_.data());
  }

  template <typename T>
  void set(DWORD_PTR name, T& value) {
    if (!UpdateProcThreadAttribute(list(), 0, name, &value, sizeof value, nullptr, nullptr)) fail();
  }

 private:
  static void fail() { throw_windows_error("cannot prepare a process"); }

  std::vector<std::byte> bytes_;
};

}  // namespace

void throw_windows_error(const std::string& what) {
  throw std::system_error(last_windows_error(), what);
}

Pipe::Pipe(DWORD direction) {
  constexpr DWORD kCapacity = 64 * 1024;
  std::random_device random;
  const std::string name = R"(\\.\pipe\amazons-)" + std::to_string(GetCurrentProcessId()) + '-' +
                           std::to_string(random()) + '-' + std::to_string(random());
  ours = own(CreateNamedPipeA(name.c_str(),
                              direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                              PIPE_REJECT_REMOTE_CLIENTS, 1, kCapacity, kCapacity, 0, nullptr));
  SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
  const DWORD access = direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES
                                                        : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  if (ours)
    theirs = own(CreateFileA(name.c_str(), access, 0, &inheritable, OPEN_EXISTING, 0, nullptr));
  if (!theirs) throw_windows_error("cannot open a pipe");
}

Handle make_job() {
  Handle job = own(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  // The second flag keeps an engine that crashes from waiting behind a dialog.
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job || !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                       sizeof limits)) {
    throw_windows_error("cannot make a job object");
  }
  return job;
}

Handle spawn(std::vector<std::string> words, const fs::path& directory,
             std::array<HANDLE, 3> streams, HANDLE job) {
  const std::string failure = "cannot run " + quote(words[0]);
  words[0] = program_from(directory, words[0]);
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted_argument(word);
  std::wstring wide_line = fs::path(line).native();

  // Born into the job, it cannot escape even if the runner is killed at once.
  Attributes attributes(2);
  attributes.set(PROC_THREAD_ATTRIBUTE_JOB_LIST, job);
  attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams);
  STARTUPINFOEXW start{};
  start.StartupInfo.cb = sizeof start;
  start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  start.StartupInfo.hStdInput = streams[0];
  start.StartupInfo.hStdOutput = streams[1];
  start.StartupInfo.hStdError = streams[2];
  start.lpAttributeList = attributes.list();

  // With a hidden console of its own, it does not hear the runner's Ctrl-C.
  constexpr DWORD kFlags =
      EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP;
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE, kFlags, nullptr,
                      directory.empty() ? nullptr : directory.c_str(), &start.StartupInfo,
                      &child)) {
    throw_windows_error(failure);
  }
  CloseHandle(child.hThread);
  return own(child.hProcess);
}

}  // namespace amazons::match

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <streambuf>

#include "engine/support/handle_windows.hpp"
#include "protocol/cli/startup.hpp"

// The shells of Windows leave *.sgf to the program. This asks MinGW's runtime to expand it.
extern "C" {
int _dowildcard = -1;
}

namespace amazons::cli {
namespace {

// What is typed at a console, as UTF-8. Asked for bytes, older consoles give only ASCII.
class ConsoleReader : public std::streambuf {
 protected:
  int_type underflow() override {
    std::array<wchar_t, kMostAtOnce> typed;
    for (int size = 0; size == 0;) {
      DWORD count = 0;
      SetLastError(ERROR_SUCCESS);
      const bool is_read =
          ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), kMostAtOnce, &count, nullptr);
      // Ctrl-C ends a read with nothing, and is dealt with on another thread.
      if (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED) continue;
      constexpr wchar_t kCtrlZ = 0x1a;
      if (!is_read || count == 0 || typed[0] == kCtrlZ) return traits_type::eof();
      size = WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), bytes_.data(),
                                 static_cast<int>(bytes_.size()), nullptr, nullptr);
      setg(bytes_.data(), bytes_.data(), bytes_.data() + size);
    }
    return traits_type::to_int_type(bytes_[0]);
  }

 private:
  static constexpr DWORD kMostAtOnce = 4096;
  std::array<char, 3 * kMostAtOnce> bytes_{};
};

// Makes the console speak UTF-8 and obey escape sequences, until the program ends.
class ConsoleSetup {
 public:
  ConsoleSetup() {
    SetConsoleOutputCP(CP_UTF8);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
      if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode)) {
        SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      }
    }
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode)) {
      std::cin.rdbuf(&reader_);
    }
  }
  ~ConsoleSetup() { SetConsoleOutputCP(old_code_page_); }

 private:
  UINT old_code_page_ = GetConsoleOutputCP();
  ConsoleReader reader_;
};

}  // namespace

// The arguments are UTF-8 already, as startup_windows.manifest asks for that.
std::vector<std::string> start_process(int argc, char** argv) {
  static ConsoleSetup console;
  // Text mode would spoil records that go through a pipe.
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  return {argv + std::min(argc, 1), argv + argc};
}

}  // namespace amazons::cli

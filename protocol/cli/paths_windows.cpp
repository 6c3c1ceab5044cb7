#include <cwchar>
#include <locale>

#include "engine/support/handle_windows.hpp"

// The libstdc++ of Debian's MinGW writes a std::filesystem::path as UTF-8, but reads one through
// the C locale, which cannot be UTF-8 in msvcrt. So the linker sends codecvt<wchar_t>::do_in here.
extern "C" std::codecvt_base::result widen_path(const void*, std::mbstate_t&, const char* from,
                                                const char* from_end, const char*& from_next,
                                                wchar_t* to, wchar_t* to_end,
                                                wchar_t*& to_next) __asm__(AMAZONS_WRAPPER);

std::codecvt_base::result widen_path(const void*, std::mbstate_t&, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end, wchar_t*& to_next) {
  const int size = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to,
                                       static_cast<int>(to_end - to));
  from_next = size > 0 ? from_end : from;
  to_next = to + size;
  return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

#include <algorithm>
#include <array>
#include <utility>

#include "engine/records/transcode.hpp"
#include "engine/support/handle_windows.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

// Windows numbers these too, but converts neither.
constexpr UINT kUtf16 = 1200;
constexpr UINT kUtf32 = 12000;
constexpr UINT kGb18030 = 54936;
constexpr UINT kGbk = 936;

constexpr auto kCodePages = std::to_array<std::pair<std::string_view, UINT>>(
    {{"", CP_ACP},      {"utf8", CP_UTF8},  {"utf16", kUtf16},      {"utf32", kUtf32},
     {"ascii", 20127},  {"usascii", 20127}, {"latin1", 28591},      {"gb18030", kGb18030},
     {"gbk", kGbk},     {"gb2312", kGbk},   {"euccn", kGbk},        {"big5", 950},
     {"shiftjis", 932}, {"sjis", 932},      {"eucjp", 20932},       {"iso2022jp", 50220},
     {"euckr", 949},    {"uhc", 949},       {"koi8r", 20866},       {"koi8u", 21866},
     {"tis620", 874},   {"iso885911", 874}, {"maccyrillic", 10007}, {"maccentraleurope", 10029}});

// Families whose names end in a number, and what to add to it.
constexpr auto kNumberedCodePages = std::to_array<std::pair<std::string_view, UINT>>(
    {{"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", 28590}});

std::optional<UINT> code_page_named(std::string_view charset) {
  std::string name = to_lower(charset);
  std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
  for (const auto& [known, page] : kCodePages) {
    // Wine has only the older set, which holds every common character.
    if (name == known) return page == kGb18030 && !IsValidCodePage(page) ? kGbk : page;
  }
  for (const auto& [family, base] : kNumberedCodePages) {
    if (!name.starts_with(family)) continue;
    UINT number = 0;
    std::from_chars(name.data() + family.size(), name.data() + name.size(), number);
    if (number > 0 && IsValidCodePage(base + number)) return base + number;
  }
  return std::nullopt;
}

// From UTF-16 or UTF-32, whose byte order mark says which end comes first.
std::wstring from_units(std::string_view bytes, std::size_t width) {
  const bool is_big_endian = bytes.size() >= width && bytes.substr(width - 2, 2) == "\xfe\xff";
  std::wstring wide;
  for (; bytes.size() >= width; bytes.remove_prefix(width)) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[is_big_endian ? i : width - 1 - i]);
    }
    if (unit > 0xffff) wide += static_cast<wchar_t>(0xd800 + ((unit - 0x10000) >> 10));
    wide += static_cast<wchar_t>(unit > 0xffff ? 0xdc00 + (unit & 0x3ff) : unit);
  }
  return bytes.empty() ? wide : wide + L'\ufffd';
}

std::wstring to_wide(std::string_view bytes, UINT page) {
  if (page == kUtf16 || page == kUtf32) return from_units(bytes, page == kUtf16 ? 2 : 4);
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), 0);
  wide.resize(MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size));
  return wide;
}

std::string from_wide(const std::wstring& wide, UINT page) {
  constexpr int kMostBytesInAUnit = 4;
  const int size = static_cast<int>(wide.size());
  std::string bytes(kMostBytesInAUnit * wide.size(), 0);
  bytes.resize(WideCharToMultiByte(page, 0, wide.data(), size, bytes.data(),
                                   kMostBytesInAUnit * size, nullptr, nullptr));
  return bytes;
}

}  // namespace

std::optional<std::string> transcode(std::string_view bytes, const std::string& from,
                                     const std::string& to) {
  const std::optional<UINT> source = code_page_named(from);
  const std::optional<UINT> target = code_page_named(to);
  if (!source || !target || target == kUtf16 || target == kUtf32) return std::nullopt;
  return from_wide(to_wide(bytes, *source), *target);
}

}  // namespace amazons

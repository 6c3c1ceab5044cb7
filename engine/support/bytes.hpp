#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "engine/support/error.hpp"

// The pieces of our binary files, which hold little-endian numbers as they lie in memory.
namespace amazons {

static_assert(std::endian::native == std::endian::little);

// 64-bit FNV-1a.
constexpr std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

template <typename T>
void append_bytes(std::string& bytes, const T& value) {
  static_assert(std::is_trivially_copyable_v<T>);
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

// Moves the front of `bytes` into `value`.
template <typename T>
void take_bytes(std::string_view& bytes, T& value) {
  static_assert(std::is_trivially_copyable_v<T>);
  if (bytes.size() < sizeof value) throw InputError("it is cut short");
  std::memcpy(&value, bytes.data(), sizeof value);
  bytes.remove_prefix(sizeof value);
}

template <typename T>
T take_bytes(std::string_view& bytes) {
  T value;
  take_bytes(bytes, value);
  return value;
}

// How each of our files starts.
inline std::string signature(std::string_view magic, std::uint32_t version) {
  std::string bytes(magic);
  append_bytes(bytes, version);
  return bytes;
}

// The rest of the file. Throws InputError unless it has this signature, which makes it `kind`.
inline std::string_view after_signature(std::string_view bytes, std::string_view magic,
                                        std::uint32_t version, const std::string& kind) {
  if (!bytes.starts_with(magic)) throw InputError("it is not " + kind);
  bytes.remove_prefix(magic.size());
  if (const auto found = take_bytes<std::uint32_t>(bytes); found != version) {
    throw InputError("it has format version " + std::to_string(found) +
                     ", and this program reads version " + std::to_string(version));
  }
  return bytes;
}

// Throws InputError unless `rest`, the end of `file`, is just the checksum of all before it.
inline void expect_final_checksum(std::string_view file, std::string_view rest) {
  const std::uint64_t actual = checksum(file.substr(0, file.size() - rest.size()));
  if (take_bytes<std::uint64_t>(rest) != actual) throw InputError("its checksum is wrong");
  if (!rest.empty()) throw InputError("it goes on after the checksum");
}

}  // namespace amazons

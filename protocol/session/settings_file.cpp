#include <algorithm>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "protocol/session/options.hpp"

namespace amazons {
namespace {

// A # inside a word may be part of a path.
std::string_view without_comment(std::string_view text) {
  return trim(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
}

// What follows the equals sign. Between quotes every character stands for itself.
std::string_view setting_value(std::string_view text) {
  const std::string_view value = trim(text);
  if (!value.starts_with('"') && !value.starts_with('\'')) return without_comment(text);
  const std::size_t end = value.find(value.front(), 1);
  if (end == std::string_view::npos) throw InputError(quote(value) + " lacks its closing quote");
  const std::string_view rest = trim(value.substr(end + 1));
  if (!rest.empty() && !rest.starts_with('#')) {
    throw InputError(quote(rest) + " follows the closing quote");
  }
  return value.substr(1, end - 1);
}

void apply_settings_line(Settings& settings, std::string_view line) {
  if (line.find('\0') != std::string_view::npos) throw InputError("this is not UTF-8 text");
  line = trim(line);
  if (line.empty() || line.starts_with('#')) return;
  const std::size_t equals = without_comment(line).find('=');
  if (equals == std::string_view::npos) throw InputError(quote(line) + " is not NAME = VALUE");
  find_option(trim(line.substr(0, equals))).set(settings, setting_value(line.substr(equals + 1)));
}

}  // namespace

Settings with_settings_text(Settings settings, std::string_view text) {
  text = without_byte_order_mark(text);
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    try {
      apply_settings_line(settings, line);
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(number) + ": " + error.what());
    }
  }
  return settings;
}

Settings with_settings_text(Settings settings, std::string_view text, const std::string& path) {
  try {
    return with_settings_text(std::move(settings), text);
  } catch (const InputError& error) {
    throw InputError(quote(path) + ", " + error.what());
  }
}

Settings with_settings_file(Settings settings, const std::string& path) {
  return with_settings_text(std::move(settings), read_file(path, kMaxSettingsMebibytes), path);
}

}  // namespace amazons

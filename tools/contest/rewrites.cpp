#include "tools/contest/rewrites.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace amazons::bundler {
namespace {

using Lines = std::vector<std::string>;

bool is_in_name(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::size_t indent_of(const std::string& line) { return line.find_first_not_of(' '); }

std::string last_name_in(std::string_view text) {
  return {std::find_if_not(text.rbegin(), text.rend(), is_in_name).base(), text.end()};
}

// The stand-ins take the place of these headers.
bool is_unknown_to_gcc7(const std::string& line) {
  constexpr std::array kHeaders{"bit",        "charconv", "compare", "concepts",
                                "filesystem", "ranges",   "span",    "stop_token"};
  return line.starts_with("#pragma GCC unroll") ||
         std::ranges::any_of(kHeaders, [&](const std::string& header) {
           return line == "#include <" + header + ">";
         });
}

// `line` starts a declaration in a class.
std::optional<std::string> data_member_in(std::string line) {
  line.erase(0, indent_of(line));
  for (const char* other : {"//", "static", "using ", "friend ", "template ", "enum ", "struct ",
                            "class ", "__extension__", "}"}) {
    if (line.starts_with(other)) return std::nullopt;
  }
  const std::size_t end = std::min(line.find(" ="), line.find_first_of("{;"));
  // As in `int x = 0, y = 0;`.
  const bool declares_more = line.find(',', end) < line.find_first_of("({<;", end);
  line = line.substr(0, end);
  // What follows the type's own brackets is a name, unless this is a function.
  const std::string rest = line.substr(line.find_last_of('>') + 1);
  if (rest.find_first_of("()") != std::string::npos || line.find('(') < line.find('<')) {
    return std::nullopt;
  }
  const std::string name = last_name_in(rest);
  if (name.empty() || declares_more || rest.find(',') != std::string::npos) {
    throw std::runtime_error("cannot tell which member this declares: " + line);
  }
  return name;
}

struct ClassOutline {
  std::string name;
  std::vector<std::string> members;
};

// The class that `lines[at]` is directly inside.
ClassOutline class_around(const Lines& lines, std::size_t at) {
  const std::size_t indent = indent_of(lines[at]);
  const auto is_outside = [&](const std::string& line) {
    return indent_of(line) < indent - 1 && !line.starts_with('#');
  };
  while (!is_outside(lines.at(at))) --at;
  const std::string& head = lines[at];
  if (head.find(" : ") != std::string::npos) {
    throw std::runtime_error("cannot compare a class that has a base: " + head);
  }
  ClassOutline outline{last_name_in(head.substr(0, head.find(" {"))), {}};
  while (!is_outside(lines.at(++at))) {
    if (indent_of(lines[at]) != indent) continue;
    if (auto member = data_member_in(lines[at])) outline.members.push_back(std::move(*member));
  }
  return outline;
}

bool is_default_comparison(const std::string& line) {
  return line.ends_with(") = default;") && (line.find(" operator==(") != std::string::npos ||
                                            line.find(" operator<=>(") != std::string::npos);
}

// `friend bool operator==(T, T) = default;` compares T's members one by one, and <=> orders by
// them.
std::string spelled_out_comparison(const Lines& lines, std::size_t at) {
  const std::string& line = lines[at];
  const ClassOutline outline = class_around(lines, at);
  const auto tie = [&](const char* object) {
    std::string list;
    for (const std::string& member : outline.members) {
      list.append(list.empty() ? "" : ", ").append(object).append(member);
    }
    return "::std::tie(" + list + ")";
  };
  const bool is_ordering = line.find("<=>") != std::string::npos;
  const bool is_constexpr = line.find("constexpr") != std::string::npos;
  std::ostringstream text;
  for (const char* sign : {"==", "<", ">", "<=", ">="}) {
    text << std::string(indent_of(line), ' ') << "friend " << (is_constexpr ? "constexpr " : "")
         << "bool operator" << sign << "(const " << outline.name << "& a, const " << outline.name
         << "& b) { return " << tie("a.") << ' ' << sign << ' ' << tie("b.") << "; }\n";
    if (!is_ordering) break;
  }
  return text.str();
}

// Where an expression such as `words[0].substr(1)` begins, given where it ends.
std::size_t start_of_operand(const std::string& text, std::size_t end) {
  for (int depth = 0;; --end) {
    const char c = text.at(end - 1);
    if (c == ')' || c == ']') {
      ++depth;
    } else if (c == '(' || c == '[') {
      if (depth-- == 0) return end;
    } else if (text.compare(end - 2, 2, "->") == 0 || text.compare(end - 2, 2, "::") == 0) {
      --end;
    } else if (depth == 0 && !is_in_name(c) && c != '.') {
      return end;
    }
  }
}

// `text.starts_with(x)` becomes `starts_with(text, x)`, since no member can be added to a string.
void call_as_free_function(std::string& text, const std::string& name) {
  for (const std::string access : {".", "->"}) {
    const std::string call = access + name + '(';
    for (std::size_t at = 0; (at = text.find(call, at)) != std::string::npos;) {
      text.replace(at, call.size(), ", ");
      text.insert(start_of_operand(text, at), "::amazons::" + name + (access == "." ? "(" : "(*"));
    }
  }
}

void replace_all(std::string& text, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size()) {
    text.replace(at, old.size(), with);
  }
}

}  // namespace

std::string rewritten_for_gcc7(std::string source) {
  call_as_free_function(source, "starts_with");
  call_as_free_function(source, "ends_with");
  replace_all(source, "std::integral ", "typename ");
  replace_all(source, "std::greater()", "std::greater<>()");
  replace_all(source, "std::less()", "std::less<>()");

  Lines lines;
  std::istringstream in(source);
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  std::string text;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (is_default_comparison(lines[at])) {
      text += spelled_out_comparison(lines, at);
    } else if (!is_unknown_to_gcc7(lines[at])) {
      text.append(lines[at]).append("\n");
    }
  }
  return text;
}

}  // namespace amazons::bundler

#include "engine/records/sgf_syntax.hpp"

#include <algorithm>

#include "engine/records/record.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

constexpr std::string_view kSgfSpace = " \t\n\v\f";
constexpr std::string_view kSgfLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

std::string_view after_any(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

bool opens_sgf_tree(std::string_view text) {
  return text.starts_with('(') && after_any(text.substr(1), kSgfSpace).starts_with(';');
}

}  // namespace

std::size_t find_sgf_tree(std::string_view text) {
  char line_start = '\0';
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') line_start = '\0';
    if (line_start == '\0' && text[i] > ' ') line_start = text[i];
    // A name in a PGN tag or a championship header may look like anything.
    if (line_start == '[' || line_start == '#' || !opens_sgf_tree(text.substr(i))) continue;
    const std::string_view name = after_any(text.substr(i + 1), " \t\n;");
    const bool has_property = after_any(after_any(name, kSgfLetters), kSgfSpace).starts_with('[');
    if (has_property || line_start == '(') return i;
  }
  return std::string_view::npos;
}

std::vector<SgfNode> SgfScanner::next_main_line() {
  std::vector<SgfNode> nodes;
  if (!skip_to_tree()) return nodes;
  const int first_line = line_;
  values_ = 0;
  bool on_main_line = true;  // it ends at the first ')'
  bool in_node = false;
  char last_bracket = '(';
  for (int depth = 0; depth > 0 || on_main_line;) {
    skip_space();
    if (rest_.empty())
      fail_on_line(first_line, "this game has no closing ')': is the file cut short?");
    if (rest_[0] == '(' || rest_[0] == ')') {
      last_bracket = take();
      depth += last_bracket == '(' ? 1 : -1;
      on_main_line = on_main_line && last_bracket == '(';
      in_node = false;
      if (depth > kMaxSgfNesting) {
        fail_on_line(line_,
                     "variations are nested over " + std::to_string(kMaxSgfNesting) + " deep");
      }
    } else if (rest_[0] == ';' && last_bracket == '(') {
      take();
      in_node = true;
      if (on_main_line && (nodes.size() < 2 || !nodes.back().empty())) nodes.emplace_back();
    } else if (in_node) {
      take_property(on_main_line ? &nodes.back() : nullptr);
    } else {
      fail_on_line(line_, quote(rest_.substr(0, rest_.find('\n'))) + " is outside every variation");
    }
  }
  return nodes;
}

char SgfScanner::take() {
  const char c = rest_[0];
  rest_.remove_prefix(1);
  if (c == '\n') ++line_;
  return c;
}

void SgfScanner::skip_space() {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  while (!rest_.empty()) {
    if (rest_.starts_with(kNoBreakSpace)) {
      take();
    } else if (kSgfSpace.find(rest_[0]) == std::string_view::npos) {
      return;
    }
    take();
  }
}

// Titles and signatures may stand between games, but moves there mean a misplaced bracket.
bool SgfScanner::skip_to_tree() {
  while (!rest_.empty() && !opens_sgf_tree(rest_)) {
    if (take() != ';') continue;
    const std::string name = to_lower(after_any(rest_, kSgfSpace).substr(0, 2));
    if (name == "w[" || name == "b[") {
      fail_on_line(line_, "a move stands outside its game: a '(' is missing or a ')' comes early");
    }
  }
  return !rest_.empty();
}

std::string SgfScanner::take_name() {
  const std::string_view word = rest_.substr(0, rest_.find_first_not_of(kSgfLetters));
  if (word.empty() || word.size() > 64) {
    fail_on_line(line_, quote(rest_.substr(0, rest_.find('\n'))) + " is not an SGF property");
  }
  rest_.remove_prefix(word.size());
  // Old files spell names out, as in AddBlack, and then only the capitals count.
  std::string capitals;
  std::string raised;
  for (const char c : word) {
    if (c <= 'Z') capitals += c;
    raised += c <= 'Z' ? c : static_cast<char>(c - 'a' + 'A');
  }
  return word.size() <= 2 ? raised : capitals;
}

std::string SgfScanner::take_value(bool nests) {
  const int first_line = line_;
  take();
  std::string value;
  for (bool inner_bracket = false; !rest_.empty();) {
    char c = take();
    if (c == ']' && !inner_bracket) return value;
    if (c == '\\' && !rest_.empty()) {
      c = take();
      if (c == '\n') continue;  // a soft line break
    }
    if (nests && (c == '[' || c == ']')) inner_bracket = c == '[';
    value += c;
  }
  fail_on_line(first_line, "this value has no closing ']': is the file cut short?");
}

void SgfScanner::take_property(SgfNode* node) {
  const std::string name = take_name();
  skip_space();
  if (!rest_.starts_with('[')) fail_on_line(line_, "an SGF property has no value in [brackets]");
  for (; rest_.starts_with('['); skip_space()) {
    const int line = line_;
    // PlayStrategy keeps a FEN in IP, and its FENs have a [pocket].
    std::string value = take_value(name == "IP");
    if (node == nullptr) continue;
    if (++values_ > kMaxSgfValues) {
      fail_on_line(line, "this game has over " + std::to_string(kMaxSgfValues) + " values");
    }
    node->push_back({name, std::move(value), line});
  }
}

}  // namespace amazons

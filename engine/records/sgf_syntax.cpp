#include "engine/records/sgf_syntax.hpp"

#include <algorithm>

#include "engine/records/encoding.hpp"
#include "engine/records/move_text.hpp"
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

std::string sgf_text(std::string_view name, std::string_view value) {
  std::string text = std::string(name) + '[';
  for (const char c : printable_lines(value)) {
    if (c == ']' || c == '\\') text += '\\';
    text += c;
  }
  return text + ']';
}

std::string sgf_text(const SgfNode& node) {
  std::string text;
  for (std::size_t i = 0; i < node.size(); ++i) {
    const bool is_further_value = i > 0 && node[i].name == node[i - 1].name;
    text += sgf_text(is_further_value ? "" : node[i].name, node[i].value);
  }
  return text;
}

std::string sgf_text(const SgfTree& tree) {
  std::string text;
  for (const SgfNode& node : tree.nodes) {
    text.append(&node == tree.nodes.data() ? "" : ";").append(sgf_text(node));
  }
  for (const SgfTree& branch : tree.branches) text += "(;" + sgf_text(branch) + ')';
  return text;
}

SgfTree parse_sgf_part(std::string_view text) {
  const std::string whole = "(;" + std::string(text) + ')';
  SgfScanner scanner(whole);
  std::optional<SgfTree> tree = scanner.next_tree();
  if (!scanner.is_at_end()) throw InputError("its brackets do not match");
  return std::move(*tree);
}

std::optional<SgfTree> SgfScanner::next_tree() {
  if (!skip_to_tree()) return std::nullopt;
  const int first_line = line_;
  values_ = parts_ = 0;
  on_main_line_ = true;
  take();
  SgfTree root;
  for (std::vector<SgfTree*> open{&root}; !open.empty();) {
    skip_space();
    if (rest_.empty())
      fail_on_line(first_line, "this game has no closing ')': is the file cut short?");
    SgfTree& tree = *open.back();
    if (rest_[0] == '(') {
      take();
      count_part();
      open.push_back(&tree.branches.emplace_back());
      if (std::ssize(open) > kMaxSgfNesting) {
        fail_on_line(line_,
                     "variations are nested over " + std::to_string(kMaxSgfNesting) + " deep");
      }
    } else if (rest_[0] == ')') {
      take();
      on_main_line_ = false;
      open.pop_back();
    } else if (!tree.branches.empty() || (tree.nodes.empty() && rest_[0] != ';')) {
      fail_on_line(line_, quote(rest_.substr(0, rest_.find('\n'))) + " is outside every variation");
    } else if (rest_[0] == ';') {
      while (rest_.starts_with(';')) {
        take();
        skip_space();
      }
      const bool has_property = !rest_.starts_with('(') && !rest_.starts_with(')');
      if (tree.nodes.empty() || has_property) tree.nodes.emplace_back();
    } else {
      take_property(tree.nodes.back());
    }
  }
  return root;
}

std::vector<SgfNode> SgfScanner::next_main_line() {
  std::vector<SgfNode> nodes;
  const SgfTree root = next_tree().value_or(SgfTree());
  for (const SgfTree* tree = &root;; tree = tree->branches.data()) {
    nodes.insert(nodes.end(), tree->nodes.begin(), tree->nodes.end());
    if (tree->branches.empty()) return nodes;
  }
}

void SgfScanner::count_part() {
  if (++parts_ <= kMaxSgfTreeParts) return;
  fail_on_line(line_,
               "this game has over " + std::to_string(kMaxSgfTreeParts) + " values and variations");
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
  const std::string_view from = rest_;
  const int first_line = line_;
  while (!rest_.empty() && !opens_sgf_tree(rest_)) {
    if (take() != ';') continue;
    const std::string name = to_lower(after_any(rest_, kSgfSpace).substr(0, 2));
    if (name == "w[" || name == "b[") {
      fail_on_line(line_, "a move stands outside its game: a '(' is missing or a ')' comes early");
    }
  }
  refuse_stray_moves(from.substr(0, from.size() - rest_.size()), first_line);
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
  return word.size() <= 2 || capitals.empty() ? raised : capitals;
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

void SgfScanner::take_property(SgfNode& node) {
  const std::string name = take_name();
  skip_space();
  if (!rest_.starts_with('[')) fail_on_line(line_, "an SGF property has no value in [brackets]");
  for (; rest_.starts_with('['); skip_space()) {
    const int line = line_;
    // PlayStrategy keeps a FEN in IP, and its FENs have a [pocket].
    std::string value = take_value(name == "IP");
    count_part();
    if (on_main_line_ && ++values_ > kMaxSgfValues) {
      fail_on_line(line, "this game has over " + std::to_string(kMaxSgfValues) + " values");
    }
    node.push_back({name, std::move(value), line});
  }
}

}  // namespace amazons

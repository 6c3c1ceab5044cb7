#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace amazons {

inline constexpr int kMaxSgfNesting = 1000;
inline constexpr std::size_t kMaxSgfValues = 100'000;       // in the main line of one game
inline constexpr std::size_t kMaxSgfTreeParts = 1'000'000;  // values and brackets in all of it

// A property with several values makes one of these for each.
struct SgfProperty {
  std::string name;   // in capitals
  std::string value;  // without its escapes
  int line = 0;
};

using SgfNode = std::vector<SgfProperty>;

// The first branch goes on with the line, and the others are its variations.
struct SgfTree {
  std::vector<SgfNode> nodes;  // only the first can be empty
  std::vector<SgfTree> branches;
};

// NAME[value], with escapes.
std::string sgf_text(std::string_view name, std::string_view value);
std::string sgf_text(const SgfNode& node);

// Without the tree's own brackets and first semicolon, as in a MoveNote.
std::string sgf_text(const SgfTree& tree);

// The reverse. Throws InputError.
SgfTree parse_sgf_part(std::string_view text);

// Where the first game tree opens, or npos if the text is not SGF.
std::size_t find_sgf_tree(std::string_view text);

// SGF's brackets, without their meaning.
class SgfScanner {
 public:
  explicit SgfScanner(std::string_view text) : rest_(text) {}

  // The next game, or nothing after the last. Throws InputError.
  std::optional<SgfTree> next_tree();

  // Only its main line: the root, then the nodes that have properties. Empty after the last game.
  std::vector<SgfNode> next_main_line();

  bool is_at_end() const { return rest_.empty(); }

 private:
  char take();
  void skip_space();
  bool skip_to_tree();
  std::string take_name();
  std::string take_value(bool nests);
  void take_property(SgfNode& node);
  void count_part();

  std::string_view rest_;
  int line_ = 1;
  bool on_main_line_ = true;  // it ends at the first ')'
  std::size_t values_ = 0;
  std::size_t parts_ = 0;
};

}  // namespace amazons

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace amazons {

inline constexpr int kMaxSgfNesting = 1000;
inline constexpr std::size_t kMaxSgfValues = 100'000;  // in the main line of one game

// A property with several values makes one of these for each.
struct SgfProperty {
  std::string name;   // in capitals
  std::string value;  // without its escapes
  int line = 0;
};

using SgfNode = std::vector<SgfProperty>;

// Where the first game tree opens, or npos if the text is not SGF.
std::size_t find_sgf_tree(std::string_view text);

// SGF's brackets, without their meaning.
class SgfScanner {
 public:
  explicit SgfScanner(std::string_view text) : rest_(text) {}

  // The next game's main line: its root, then the nodes that have properties. Empty after the last
  // game. Throws InputError.
  std::vector<SgfNode> next_main_line();

 private:
  char take();
  void skip_space();
  bool skip_to_tree();
  std::string take_name();
  std::string take_value(bool nests);
  void take_property(SgfNode* node);

  std::string_view rest_;
  int line_ = 1;
  std::size_t values_ = 0;
};

}  // namespace amazons

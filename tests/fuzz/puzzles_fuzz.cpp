#include "engine/support/text.hpp"
#include "protocol/gtp/puzzle_commands.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace amazons::fuzz {
namespace {

std::string solve_puzzle(std::string_view input) {
  const std::size_t choice = take_choice(input, 4);
  const std::vector<std::string_view> words = split_words(input);
  if (choice == 0) return puzzle_checkers(words, {std::chrono::milliseconds(20), 16});
  if (choice == 1) return puzzle_rooks(words);
  return choice == 2 ? puzzle_crag(words) : puzzle_crag_optimal(words);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (const auto reply = unless_refused([&] { return solve_puzzle(as_text(data, size)); })) {
    require(!reply->empty() && is_digit(reply->front()), "a reply starts with its answer");
  }
  return 0;
}

}  // namespace amazons::fuzz

#include "engine/notation/fen.hpp"

#include <algorithm>
#include <vector>

#include "engine/notation/moves.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

struct FenPieces {
  ByColor<Bitboard> amazons;
  Bitboard arrows;

  Bitboard& named(char symbol) {
    if (symbol == 'Q') return amazons.white;
    if (symbol == 'q') return amazons.black;
    if (symbol == '*' || symbol == 'p' || symbol == 'P') return arrows;
    throw InputError(quote({&symbol, 1}) + " is not Q, q, * or a number");
  }
};

// Returns the rank's width.
int read_fen_rank(std::string_view text, int rank, FenPieces& pieces) {
  int file = 0;
  while (!text.empty()) {
    const auto digits =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
    if (digits > 0) {
      file += parse_integer(text.substr(0, digits), "a run of empty squares", 1, kMaxSide);
    } else {
      pieces.named(text[0]) |= Bitboard(Square(file++, rank));
    }
    if (file > kMaxSide)
      throw InputError("rank " + std::to_string(rank + 1) + " has over 10 squares");
    text.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return file;
}

Position read_fen_fields(const std::vector<std::string_view>& fields) {
  if (fields.empty()) throw InputError("it is empty");
  std::string_view board = fields[0];
  if (board.ends_with(']')) board = board.substr(0, board.find('['));
  const auto height = std::ranges::count(board, '/') + 1;
  if (height > kMaxSide) throw InputError("it has over 10 ranks");

  BoardSize size{0, static_cast<int>(height)};
  FenPieces pieces;
  int rank = size.height;
  for (const std::string_view text : split(board, '/')) {
    const int width = read_fen_rank(text, --rank, pieces);
    if (rank == size.height - 1) size.width = width;
    if (width != size.width) {
      throw InputError("rank " + std::to_string(rank + 1) + " has " + std::to_string(width) +
                       " squares, but the top rank has " + std::to_string(size.width));
    }
  }
  const Color side = fields.size() > 1 ? parse_color(fields[1]) : Color::kWhite;
  // The other fields mean nothing in Amazons, but a move among them would be lost.
  const std::string rest = join(std::span(fields).subspan(std::min<std::size_t>(fields.size(), 2)));
  if (count_squares(rest) > 1) throw InputError("moves cannot follow it here: " + quote(rest));
  return {size, pieces.amazons, pieces.arrows, side};
}

}  // namespace

std::string to_fen(const Position& position) {
  std::string fen;
  for (int rank = position.size().height - 1; rank >= 0; --rank) {
    int run = 0;
    const auto end_run = [&] {
      if (run > 0) fen += std::to_string(run);
      run = 0;
    };
    for (int file = 0; file < position.size().width; ++file) {
      const Square square(file, rank);
      if (position.empty().contains(square)) {
        ++run;
        continue;
      }
      end_run();
      if (!position.amazons().contains(square)) {
        fen += '*';
      } else {
        fen += position.amazons(Color::kWhite).contains(square) ? 'Q' : 'q';
      }
    }
    end_run();
    fen += rank > 0 ? '/' : ' ';
  }
  return fen + (position.side_to_move() == Color::kWhite ? 'w' : 'b');
}

Position parse_fen(std::string_view text) {
  try {
    return read_fen_fields(split_words(text));
  } catch (const InputError& error) {
    throw InputError(std::string("bad FEN: ") + error.what());
  }
}

}  // namespace amazons

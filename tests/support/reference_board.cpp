#include "tests/support/reference_board.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

namespace amazons::testing {

ReferenceBoard::ReferenceBoard(const std::string& fen) {
  std::istringstream fields(fen);
  std::string board;
  std::string side;
  fields >> board >> side;
  white_to_move_ = side != "b";
  std::istringstream rows(board);
  for (std::string row; std::getline(rows, row, '/');) {
    std::string rank;
    for (std::size_t i = 0, used = 1; i < row.size(); i += used, used = 1) {
      if (std::isdigit(row[i]) != 0) {
        rank.append(std::stoul(row.substr(i), &used), '.');
      } else {
        rank += row[i];
      }
    }
    ranks_.insert(ranks_.begin(), rank);
  }
}

std::string ReferenceBoard::fen() const {
  std::string text;
  for (const std::string& rank : ranks_) text.insert(0, rank + '/');
  text.back() = ' ';
  for (std::size_t at = text.find('.'); at != std::string::npos; at = text.find('.')) {
    const std::size_t run = text.find_first_not_of('.', at) - at;
    text = text.substr(0, at) + std::to_string(run) + text.substr(at + run);
  }
  return text + (white_to_move_ ? 'w' : 'b');
}

std::vector<ReferenceBoard::Cell> ReferenceBoard::cells_with(char piece) const {
  std::vector<Cell> cells;
  for (int rank = 0; rank < std::ssize(ranks_); ++rank) {
    for (int file = 0; file < std::ssize(ranks_[rank]); ++file) {
      if (ranks_[rank][file] == piece) cells.push_back({file, rank});
    }
  }
  return cells;
}

std::vector<ReferenceBoard::Cell> ReferenceBoard::slides(Cell from, int stride) const {
  std::vector<Cell> cells;
  for (int up = -1; up <= 1; ++up) {
    for (int right = -1; right <= 1; ++right) {
      for (int steps = 1; steps <= stride && (up != 0 || right != 0); ++steps) {
        const Cell to{from.file + steps * right, from.rank + steps * up};
        if (to.rank < 0 || to.rank >= std::ssize(ranks_) || to.file < 0 ||
            to.file >= std::ssize(ranks_[0]) || ranks_[to.rank][to.file] != '.') {
          break;
        }
        cells.push_back(to);
      }
    }
  }
  return cells;
}

std::vector<std::string> ReferenceBoard::moves() const {
  const auto name = [](Cell cell) {
    return static_cast<char>('a' + cell.file) + std::to_string(cell.rank + 1);
  };
  std::vector<std::string> found;
  for (const Cell from : cells_with(white_to_move_ ? 'Q' : 'q')) {
    ReferenceBoard lifted = *this;
    lifted.at(from) = '.';
    for (const Cell to : slides(from, 10)) {
      const std::string queen_move = name(from) + '-' + name(to) + '/';
      for (const Cell arrow : lifted.slides(to, 10)) found.push_back(queen_move + name(arrow));
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

bool ReferenceBoard::play(const std::string& move) {
  const std::vector<std::string> legal = moves();
  if (!std::binary_search(legal.begin(), legal.end(), move)) return false;
  const auto cell = [&](std::size_t start) {
    return Cell{move[start] - 'a', std::stoi(move.substr(start + 1)) - 1};
  };
  std::swap(at(cell(0)), at(cell(move.find('-') + 1)));
  at(cell(move.find('/') + 1)) = '*';
  white_to_move_ = !white_to_move_;
  return true;
}

ReferenceBoard::Grid ReferenceBoard::distances(char piece, int stride) const {
  Grid grid(ranks_.size(), std::vector<int>(ranks_[0].size(), kUnreachable));
  std::vector<Cell> frontier = cells_with(piece);
  for (int distance = 1; !frontier.empty(); ++distance) {
    std::vector<Cell> next;
    for (const Cell from : frontier) {
      for (const Cell to : slides(from, stride)) {
        if (grid[to.rank][to.file] != kUnreachable) continue;
        grid[to.rank][to.file] = distance;
        next.push_back(to);
      }
    }
    frontier = next;
  }
  return grid;
}

}  // namespace amazons::testing

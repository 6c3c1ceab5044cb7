#include "engine/puzzles/rooks.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "engine/puzzles/puzzle_error.hpp"

// Rooks cut each line into gaps, and a gap is attacked if an enemy stands at either end. A sweep
// down the rows adds up the gaps, and counts once the squares where two attacked gaps cross.
namespace amazons::puzzles {
namespace {

struct Rook {
  Cell cell;  // x is the row and y the column
  bool enemy = false;
  bool attack_below = false;  // in the gap between this rook and the next in its column
  int column_rank = 0;        // among the columns that hold a rook
};

// Which columns are attacked in the sweep's row, as a Fenwick tree over their ranks.
class AttackedColumns {
 public:
  explicit AttackedColumns(std::size_t most) : attacked_(most), sums_(most + 1) {}

  int size() const { return static_cast<int>(attacked_.size()); }

  void set(int rank, bool attacked) {
    if (attacked_[rank] == attacked) return;
    attacked_[rank] = attacked;
    for (int i = rank + 1; i <= size(); i += i & -i) sums_[i] += attacked ? 1 : -1;
  }

  int count_before(int rank) const {
    int count = 0;
    for (int i = rank; i > 0; i -= i & -i) count += sums_[i];
    return count;
  }

 private:
  std::vector<bool> attacked_;
  std::vector<int> sums_;
};

std::vector<Rook> rooks_by_column(std::span<const Cell> friends, std::span<const Cell> enemies) {
  std::vector<Rook> rooks;
  rooks.reserve(friends.size() + enemies.size());
  for (const Cell cell : friends) rooks.push_back({.cell = cell, .enemy = false});
  for (const Cell cell : enemies) rooks.push_back({.cell = cell, .enemy = true});
  std::ranges::sort(rooks, {}, [](const Rook& r) { return std::pair(r.cell.y, r.cell.x); });

  const auto clash = std::ranges::adjacent_find(
      rooks, [](const Rook& a, const Rook& b) { return a.cell == b.cell && a.enemy != b.enemy; });
  if (clash != rooks.end()) {
    throw PuzzleError("square " + to_string(clash->cell) + " cannot be both friend and enemy");
  }
  const auto same_cell = [](const Rook& a, const Rook& b) { return a.cell == b.cell; };
  rooks.erase(std::unique(rooks.begin(), rooks.end(), same_cell), rooks.end());
  return rooks;
}

// Returns how many squares are attacked along columns, and readies both arguments for the sweep.
std::int64_t scan_columns(int side, std::vector<Rook>& rooks, AttackedColumns& columns) {
  std::int64_t attacked = 0;
  int rank = -1;
  for (std::size_t i = 0; i < rooks.size(); ++i) {
    Rook& rook = rooks[i];
    if (i == 0 || rooks[i - 1].cell.y != rook.cell.y) {
      columns.set(++rank, rook.enemy);
      if (rook.enemy) attacked += rook.cell.x;
    }
    const bool last = i + 1 == rooks.size() || rooks[i + 1].cell.y != rook.cell.y;
    rook.column_rank = rank;
    rook.attack_below = rook.enemy || (!last && rooks[i + 1].enemy);
    if (rook.attack_below) attacked += (last ? side : rooks[i + 1].cell.x) - rook.cell.x - 1;
  }
  return attacked;
}

// Returns how many squares are attacked along their row but not along their column.
std::int64_t sweep_rows(int side, std::span<const Rook> rooks, AttackedColumns& columns) {
  // The edges of the board act as friends that stand just outside it.
  const Rook left_edge{.cell = {0, -1}, .column_rank = -1};
  const Rook right_edge{.cell = {0, side}, .column_rank = columns.size()};
  std::int64_t attacked = 0;
  const auto add_gap = [&](const Rook& left, const Rook& right) {
    if (!left.enemy && !right.enemy) return;
    attacked += right.cell.y - left.cell.y - 1;
    attacked -=
        columns.count_before(right.column_rank) - columns.count_before(left.column_rank + 1);
  };
  for (std::size_t i = 0; i < rooks.size(); ++i) {
    const Rook& rook = rooks[i];
    if (i == 0 || rooks[i - 1].cell.x != rook.cell.x) add_gap(left_edge, rook);
    const bool last = i + 1 == rooks.size() || rooks[i + 1].cell.x != rook.cell.x;
    add_gap(rook, last ? right_edge : rooks[i + 1]);
    columns.set(rook.column_rank, rook.attack_below);
  }
  return attacked;
}

}  // namespace

std::int64_t count_safe_squares(int side, std::span<const Cell> friends,
                                std::span<const Cell> enemies) {
  check_side(side);
  check_piece_count(friends.size() + enemies.size());
  check_on_board(friends, side, "friend");
  check_on_board(enemies, side, "enemy");

  std::vector<Rook> rooks = rooks_by_column(friends, enemies);
  AttackedColumns columns(rooks.size());
  std::int64_t attacked = scan_columns(side, rooks, columns);
  std::ranges::sort(rooks, {}, &Rook::cell);
  attacked += sweep_rows(side, rooks, columns);
  return std::int64_t{side} * side - std::ssize(rooks) - attacked;
}

}  // namespace amazons::puzzles

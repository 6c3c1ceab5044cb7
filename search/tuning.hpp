#pragma once

#include <span>
#include <string_view>

namespace amazons {

// Depths inside the search count hundredths of a ply, so that reductions can be gradual.
inline constexpr int kPly = 100;

// The search's parameters. Widths are in moves.
struct Tuning {
  int selective = 1;  // 0 searches every move to the full depth, and so finds minimax's value

  int root_width = 96;       // moves that the root begins with
  int leaf_width = 16;       // moves evaluated one ply above the leaves
  int width_per_ply = 16;    // and how many more for each further ply
  int widening = 175;        // percent of its last width at which a node proposes moves again
  int base_moves = 13;       // moves searched at a node
  int moves_per_ply = 4;     // and how many more for each ply of depth
  int surprise_weight = 10;  // hundredths of a square lost in the order per bit of policy log-loss
  int history_bonus = 178;   // the most that past success adds to a logit, in 64ths of a bit
  int killers = 2;           // recent best moves of the same ply that are always evaluated

  int rank_reduction = 82;    // per doubling of a move's rank
  int below_reduction = 170;  // per spread that a move's evaluation lies below alpha
  int above_reduction = 25;   // per spread that it lies above beta
  int root_reduction = 92;    // the share of a reduction, in percent, that applies at the root
  int leaf_margin = 102;      // a leaf gives up this far below alpha, in percent of the spread
  int hash_margin = 82;       // has no effect, and stays for the programs and settings that name it
  int aspiration = 10;        // half the root's first window, in hundredths of a square

  // Three ways to average out the evaluation's errors, in percent.
  int correction = 50;  // of a move's expected error, added to its evaluation
  int blend = 17;       // the evaluation's share in the score of a one-ply search; less if deeper
  int runner_up = 35;   // the second best move's share in a leaf's score

  // A node that need only reach beta can spare itself evaluations. Margins in percent of the
  // spread.
  int eager_tries = 3;    // moves that it may search before all are evaluated
  int eager_margin = 30;  // how far above beta those must lie
  int give_up = 60;  // how far below alpha, per ply, its best must lie for it to evaluate no more

  int surprise_reduction = 12;  // per bit of policy log-loss beyond the usual
  int hindsight = 50;   // the stored score's share, in percent, in what a move is expected to score
  int depth_bonus = 6;  // hundredths of a square gained in the order per ply of that score's depth

  struct Parameter {
    std::string_view name;
    int Tuning::*value;
    int lowest;
    int highest;
    int step;  // a change that should matter a little; 0 if the parameter is not to be tuned
  };

  static std::span<const Parameter> parameters();

  // Throws InputError for an unknown name or a value out of range.
  void set(std::string_view name, std::string_view value);

  // The same from "name=value".
  void set(std::string_view assignment);

  friend bool operator==(const Tuning&, const Tuning&) = default;
};

}  // namespace amazons

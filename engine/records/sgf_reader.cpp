#include <algorithm>
#include <array>
#include <optional>

#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/move_text.hpp"
#include "engine/records/sgf.hpp"
#include "engine/records/sgf_notes.hpp"
#include "engine/records/sgf_points.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

bool is_sgf_move(const SgfProperty& property) {
  return property.name == "W" || property.name == "B";
}

bool is_fen_property(const SgfProperty& property) {
  return property.name == "IP" && property.value.find('/') != std::string::npos;
}

// Whether it says how the file is written, which a new file says anew.
bool describes_file(const SgfProperty& property) {
  static constexpr std::array<std::string_view, 5> kNames{"GM", "FF", "CA", "AP", "SZ"};
  return is_fen_property(property) || std::ranges::find(kNames, property.name) != kNames.end();
}

// Gives one line of a tree its meaning: the main line, or a variation.
class SgfGameReader {
 public:
  Record read_game(const SgfTree& tree) {
    // SGF gives the properties of a node no order, and points mean nothing without the size.
    for (const SgfProperty& property : tree.nodes.front())
      visit(property, &SgfGameReader::read_root);
    read_line(tree);
    return std::move(record_);
  }

 private:
  struct Fork {
    const SgfTree* branch;
    std::size_t turn;
    std::optional<Color> due;
    bool in_mid_turn;
  };

  void read_line(const SgfTree& first) {
    std::vector<Fork> forks;
    for (const SgfTree* tree = &first;; tree = tree->branches.data()) {
      for (const SgfNode& node : tree->nodes) read_node(node, &node == first.nodes.data());
      if (tree->branches.empty()) break;
      for (const SgfTree& branch : std::span(tree->branches).subspan(1)) {
        forks.push_back({&branch, record_.game.turns().size(), due_, !steps_.empty()});
      }
    }
    try {
      finish();
    } catch (const InputError& error) {
      fail_on_line(line_, error.what());
    }
    for (const Fork& fork : forks) {
      make_note(record_.notes, fork.turn).variations.push_back(read_variation(fork));
    }
  }

  Variation read_variation(const Fork& fork) const {
    SgfGameReader reader;
    Record& line = reader.record_;
    const Game unplayed(position_after(record_.game, fork.turn));
    line.game = unplayed;
    reader.size_ = size_;
    reader.started_ = reader.is_variation_ = true;
    reader.square_per_node_ = square_per_node_;
    reader.due_ = fork.due;
    try {
      if (!fork.in_mid_turn) reader.read_line(*fork.branch);
    } catch (const InputError&) {
      line.game = unplayed;
    }
    if (line.game.turns().empty() || !line.warnings.empty()) {
      return {unplayed, {}, "", sgf_text(*fork.branch)};
    }
    return {std::move(line.game), std::move(line.notes), line.comment, line.sgf};
  }

  void read_node(const SgfNode& node, bool is_first) {
    placed_ = Bitboard();
    const std::size_t earlier_turns = record_.game.turns().size();
    for (const SgfProperty& property : node) visit(property, &SgfGameReader::read_setup);
    for (const SgfProperty& property : node) visit(property, &SgfGameReader::read_move);
    const std::vector<Turn>& turns = record_.game.turns();
    const bool has_move = turns.size() > earlier_turns;
    // What a node without a move says goes with the move before it.
    const auto note = [&]() -> MoveNote& { return make_note(record_.notes, turns.size() - 1); };
    SgfNode others;
    for (const SgfProperty& property : node) {
      if (changes_position(property)) continue;
      if (!is_variation_ && (describes_file(property) || read_sgf_game_info(property, record_)))
        continue;
      if (property.name == "C") {
        add_comment(turns.empty() ? record_.comment : note().comment, property.value);
      } else if (!has_move || !read_sgf_note(property, turns.back().color, note())) {
        others.push_back(property);
      }
    }
    if (others.empty()) return;
    (turns.empty() ? record_.sgf : note().sgf) +=
        (has_move || is_first ? "" : ";") + sgf_text(others);
  }

  void visit(const SgfProperty& property, void (SgfGameReader::*reader)(const SgfProperty&)) {
    line_ = property.line;
    try {
      (this->*reader)(property);
    } catch (const InputError& error) {
      const std::string text = property.name + '[' + property.value + ']';
      if (is_sgf_move(property))
        fail_on_move(line_, record_.game.turns().size(), text, error.what());
      fail_on_line(line_, quote(text) + ": " + error.what());
    }
  }

  void read_root(const SgfProperty& property) {
    const std::string_view value = trim(property.value);
    if (property.name == "SZ") size_ = parse_sgf_size(value);
    if (property.name == "GM") {
      square_per_node_ = value == "1";
      if (value != "18" && !square_per_node_) throw InputError("Amazons is GM[18]");
    }
    if (is_fen_property(property)) {
      const Position start = parse_lone_fen(value);
      size_ = start.size();
      amazons_ = {start.amazons(Color::kWhite), start.amazons(Color::kBlack)};
      arrows_ = start.arrows();
      first_ = start.side_to_move();
      has_setup_ = true;
    }
  }

  void read_setup(const SgfProperty& property) {
    const std::string& name = property.name;
    const auto text = [&] { return std::string(trim(printable_lines(property.value))); };
    if (name == "PL") {
      due_ = parse_color(text());
      if (!first_) first_ = due_;
    }
    if (name == "AW") place(text(), &amazons_.white);
    if (name == "AB") place(text(), &amazons_.black);
    if (name == "AA") place(text(), &arrows_);
    if (name == "AE") place(text(), nullptr);
  }

  void place(std::string_view points, Bitboard* pieces) {
    if (started_) throw InputError("the board is changed in the middle of the game");
    const Bitboard area = parse_sgf_area(to_lower(points), size_);
    if ((area & placed_).any()) throw InputError("a point is set up twice");
    placed_ |= area;
    for (Bitboard* old : {&amazons_.white, &amazons_.black, &arrows_}) *old = old->without(area);
    if (pieces != nullptr) *pieces |= area;
    has_setup_ = true;
  }

  void read_move(const SgfProperty& property) {
    if (!is_sgf_move(property)) return;
    const Color color = parse_color(property.name);
    std::string value = to_lower(property.value);
    std::erase(value, '\n');
    value = std::string(trim(value));
    if (value.empty() || value == "tt") {
      const bool stuck = started_ && record_.game.position().is_over();
      if (!square_per_node_ && !stuck) throw InputError("Amazons has no passes");
    } else if (value == "resign") {
      if (record_.result.empty()) record_.result = win_for(opponent(color)) + "Resign";
    } else if (half_turn_line_ != 0) {
      throw InputError("the turn before it, on line " + std::to_string(half_turn_line_) +
                       ", has no arrow");
    } else if (const auto squares = parse_squares(value); squares && squares->size() == 2) {
      half_turn_line_ = line_;
    } else if (std::ranges::any_of(value, is_digit)) {
      play(color, parse_move(value));  // Little Golem's form
    } else if (square_per_node_ && value.size() == 2) {
      step(color, parse_sgf_point(value, size_));
    } else if (value.size() == 6 || value.size() == 4) {
      const auto point = [&](std::size_t i) { return parse_sgf_point(value.substr(i, 2), size_); };
      const Move move{point(0), point(2), value.size() == 6 ? point(4) : Square()};
      if (move.arrow.exists()) return play(color, move);
      half_turn_line_ = line_;
    } else {
      throw InputError("a move is three points, as in W[djddgd]");
    }
  }

  // Go programs save a turn as three moves, of which only the first has a meaningful colour.
  void step(Color color, Square square) {
    if (steps_.empty()) stepping_ = color;
    steps_.push_back(square);
    if (steps_.size() < 3) return;
    play(stepping_, {steps_[0], steps_[1], steps_[2]});
    steps_.clear();
  }

  void play(Color color, Move move) {
    if (!started_) {
      record_.game = Game(start(first_.value_or(color), Turn{color, move}));
      started_ = true;
    }
    if (color != due_.value_or(record_.game.position().side_to_move())) {
      throw InputError("illegal move: it is " + to_string(opponent(color)) + "'s turn");
    }
    record_.game.play(color, move);
    due_.reset();
  }

  Position start(Color side_to_move, std::optional<Turn> opening) const {
    if (has_setup_) return {size_, amazons_, arrows_, side_to_move};
    if (size_.width != size_.height) throw InputError("a board that is not square needs a set-up");
    const Position usual = Position::start(size_.width).with_side_to_move(side_to_move);
    // The specification puts Black at the bottom and most programs put White there.
    if (!opening || !usual.amazons(opponent(opening->color)).contains(opening->move.from))
      return usual;
    return {size_, {usual.amazons(Color::kBlack), usual.amazons(Color::kWhite)}, {}, side_to_move};
  }

  void finish() {
    if (!steps_.empty()) half_turn_line_ = line_;
    if (half_turn_line_ != 0) warn_of_half_turn(record_, half_turn_line_);
    if (started_) return;
    if (square_per_node_) throw InputError("GM[1] is Go, and this game has no Amazons turn");
    record_.game = Game(start(first_.value_or(Color::kWhite), std::nullopt));
  }

  Record record_;
  int line_ = 1;
  BoardSize size_;
  ByColor<Bitboard> amazons_;
  Bitboard arrows_;
  Bitboard placed_;  // by the current node
  bool has_setup_ = false;
  bool started_ = false;
  std::optional<Color> first_;
  std::optional<Color> due_;  // named by PL since the last move
  bool square_per_node_ = false;
  Color stepping_ = Color::kWhite;
  std::vector<Square> steps_;
  int half_turn_line_ = 0;  // only the last turn may lack its arrow
  bool is_variation_ = false;
};

}  // namespace

std::vector<Record> read_sgf(std::string_view text) {
  std::vector<Record> records;
  SgfScanner scanner(text);
  while (const std::optional<SgfTree> tree = scanner.next_tree()) {
    add_record(records, SgfGameReader().read_game(*tree));
  }
  return records;
}

}  // namespace amazons

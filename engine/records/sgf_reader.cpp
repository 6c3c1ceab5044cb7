#include <algorithm>
#include <optional>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/encoding.hpp"
#include "engine/records/sgf.hpp"
#include "engine/records/sgf_syntax.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

BoardSize parse_sgf_size(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto side = [](std::string_view digits) {
    return parse_integer(trim(digits), "the board size", 1, kMaxSide);
  };
  const int width = side(text.substr(0, colon));
  return {width, colon == std::string_view::npos ? width : side(text.substr(colon + 1))};
}

Square parse_sgf_point(std::string_view point, BoardSize size) {
  if (point.size() == 2) {
    const int file = point[0] - 'a';
    const int rank = size.height - 1 - (point[1] - 'a');
    if (size.contains(file, rank)) return {file, rank};
  }
  throw InputError(quote(point) + " is not a point on the board");
}

// One point, or the rectangle between two.
Bitboard parse_sgf_area(std::string_view text, BoardSize size) {
  if (text.empty()) return {};
  const std::size_t colon = text.find(':');
  const Square a = parse_sgf_point(text.substr(0, colon), size);
  const Square b =
      colon == std::string_view::npos ? a : parse_sgf_point(text.substr(colon + 1), size);
  const auto between = [](int x, int p, int q) {
    return std::min(p, q) <= x && x <= std::max(p, q);
  };
  Bitboard area;
  for (const Square square : Bitboard::rectangle(size)) {
    if (between(square.file(), a.file(), b.file()) && between(square.rank(), a.rank(), b.rank())) {
      area |= Bitboard(square);
    }
  }
  return area;
}

bool is_sgf_move(const SgfProperty& property) {
  return property.name == "W" || property.name == "B";
}

// Gives one main line its meaning.
class SgfGameReader {
 public:
  Record read(const std::vector<SgfNode>& nodes) {
    // SGF gives the properties of a node no order, and points mean nothing without the size.
    for (const SgfProperty& property : nodes.front()) visit(property, &SgfGameReader::read_root);
    for (const SgfNode& node : nodes) {
      placed_ = Bitboard();
      for (const SgfProperty& property : node) visit(property, &SgfGameReader::read_other);
      for (const SgfProperty& property : node) visit(property, &SgfGameReader::read_move);
    }
    try {
      finish();
    } catch (const InputError& error) {
      fail_on_line(line_, error.what());
    }
    return std::move(record_);
  }

 private:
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
    if (property.name == "IP" && value.find('/') != std::string_view::npos) {
      const Position start = parse_fen(value);
      size_ = start.size();
      amazons_ = {start.amazons(Color::kWhite), start.amazons(Color::kBlack)};
      arrows_ = start.arrows();
      first_ = start.side_to_move();
      has_setup_ = true;
    }
  }

  void read_other(const SgfProperty& property) {
    const std::string& name = property.name;
    const auto text = [&] { return std::string(trim(single_line(property.value))); };
    if (name == "PW") record_.players.white = text();
    if (name == "PB") record_.players.black = text();
    if (name == "EV" && text() != "null") record_.event = text();  // Little Golem's "no event"
    if (name == "DT") record_.date = text();
    if (name == "RE") record_.result = normal_result(text());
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
    } else if (std::ranges::any_of(value, is_digit)) {
      play(color, parse_move(value));  // Little Golem's form
    } else if (square_per_node_ && value.size() == 2) {
      step(color, parse_sgf_point(value, size_));
    } else if (value.size() == 6) {
      const auto point = [&](std::size_t i) { return parse_sgf_point(value.substr(i, 2), size_); };
      play(color, {point(0), point(2), point(4)});
    } else {
      throw InputError(value.size() == 4 ? "the turn has no arrow"
                                         : "a move is three points, as in W[djddgd]");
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
    if (!steps_.empty()) throw InputError("the last turn has no arrow");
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
};

}  // namespace

std::vector<Record> read_sgf(std::string_view text) {
  std::vector<Record> records;
  SgfScanner scanner(text);
  for (std::vector<SgfNode> nodes; !(nodes = scanner.next_main_line()).empty();) {
    add_record(records, SgfGameReader().read(nodes));
  }
  return records;
}

}  // namespace amazons

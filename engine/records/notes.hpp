#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"
#include "engine/score.hpp"

// What a record says about its moves.
namespace amazons {

enum class Fault : std::uint8_t { kNone, kInaccuracy, kMistake, kBlunder };

std::string_view fault_name(Fault fault);  // mistake
std::string_view fault_mark(Fault fault);  // ?

struct Variation;

// Scores are White's.
struct MoveNote {
  std::optional<std::chrono::microseconds> time{};       // that the move took
  std::optional<std::chrono::microseconds> time_left{};  // on the mover's clock after it
  std::optional<Score> score{};
  std::optional<int> win_permille{};  // White's chance
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  bool proved = false;  // the score is exact
  Fault fault = Fault::kNone;
  Move better{};
  std::optional<Score> better_score{};
  std::optional<Score> loss{};  // what the mover gave away
  std::string comment{};
  std::string sgf{};  // properties that mean nothing to us, and the nodes up to the next move
  std::vector<Variation> variations;  // played instead of this move

  MoveNote();
  bool operator==(const MoveNote&) const;
};

struct Variation {
  Game game;  // from where it branches off
  std::vector<MoveNote> notes{};
  std::string comment{};  // before the first move
  std::string sgf{};      // the same as a note's; or all of a variation that has no turns

  friend bool operator==(const Variation&, const Variation&) = default;
};

// Notes run parallel to a game's turns. They may stop early, or have one more, which holds
// variations that go on where the game stops.
const MoveNote* find_note(std::span<const MoveNote> notes, std::size_t turn);
MoveNote& make_note(std::vector<MoveNote>& notes, std::size_t turn);

// Where the variations of that turn branch off.
Position position_after(const Game& game, std::size_t turns);

bool colors_alternate(const Game& game);

// Adds a paragraph, with a space for each control character but the line feed.
void add_comment(std::string& comment, std::string_view text);

// One of a note's values, with its name in each format. Times are in milliseconds.
struct NoteField {
  enum class Kind : std::uint8_t { kNumber, kTime, kFlag, kWord };

  std::string_view json_key;
  std::string_view sgf_property;  // empty if SGF has a way of its own
  std::string_view pgn_command;   // as in [%eval 1.5]; likewise
  Kind kind;
  std::string (*get)(const MoveNote&);       // empty if the note lacks it
  bool (*set)(MoveNote&, std::string_view);  // false if the text is no such value
};

std::span<const NoteField> note_fields();

}  // namespace amazons

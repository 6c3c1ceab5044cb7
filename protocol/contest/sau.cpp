#include "protocol/contest/sau.hpp"

#include <algorithm>
#include <vector>

#include "engine/movegen.hpp"
#include "engine/notation/sau.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

Move parse_sau_move(std::string_view text) {
  if (const std::optional<Move> move = from_sau(text)) return *move;
  throw InputError(quote(text) + " is not six letters from A to J");
}

// The judge ends the game as soon as either side is shut in, whoever is to move, and gives it to
// the first player if both are.
bool loses_before_sau_judge(const Position& position, Move move) {
  const Color mover = position.side_to_move();
  const Position after = position.after(move);
  return !after.can_move(mover) && (mover == Color::kBlack || !after.is_over());
}

class SauServer {
 public:
  SauServer(Session& session, Channel& channel) : session_(session), channel_(channel) {}

  void run() {
    serve_words(channel_, std::bind_front(&SauServer::execute, this),
                [this](const std::exception& error) { channel_.note(describe(error)); });
  }

 private:
  void execute(std::string_view name, Arguments words) {
    if (name == "name?") return channel_.write_line("name " + std::string(kEngineName));
    if (name == "new") return start_game(join(words));
    if (name == "move") return answer_move(parse_sau_move(join(words)));
    if (name == "error") return replace_move();
    if (name == "end") return end_game();
    throw InputError("unknown command " + quote(name));
  }

  void start_game(const std::string& side) {
    if (side != "black" && side != "white") throw InputError("new needs black or white");
    session_.new_game(Position::start());
    sent_.clear();
    if (side == "black") send_move();
  }

  void end_game() {
    session_.stop_pondering();
    sent_.clear();
  }

  void answer_move(Move move) {
    session_.play(session_.position().side_to_move(), move);
    sent_.clear();
    send_move();
  }

  void replace_move() {
    if (sent_.empty() || session_.game().turns().empty() ||
        session_.game().turns().back().move != sent_.back()) {
      throw InputError("there is no move of ours to take back");
    }
    session_.undo();
    send_move();
  }

  // No move if all have been refused, or there are none.
  Move choose() {
    const Position position = session_.position();
    const Color color = position.side_to_move();
    const auto loses = [&](Move move) { return loses_before_sau_judge(position, move); };
    if (sent_.empty()) {
      const Move best = session_.choose_move(color);
      if (!best.exists() || !loses(best)) return best;
    }
    std::vector<Move> moves = legal_moves(position);
    std::erase_if(moves, [&](Move move) { return std::ranges::count(sent_, move) > 0; });
    if (!std::ranges::all_of(moves, loses)) std::erase_if(moves, loses);
    if (moves.empty()) return {};
    Limits limits = search_caps(session_.settings());
    limits.root_moves = std::move(moves);
    return session_.think_on_clock(color, limits).best_move();
  }

  void send_move() {
    const Move move = choose();
    if (!move.exists()) return;
    session_.play(session_.position().side_to_move(), move);
    sent_.push_back(move);
    channel_.write_line("move " + to_sau(move));
    session_.ponder();
  }

  Session& session_;
  Channel& channel_;
  std::vector<Move> sent_;  // on this turn; the judge has refused all but perhaps the last
};

}  // namespace

void serve_sau(Session& session, Channel& channel) { SauServer(session, channel).run(); }

}  // namespace amazons

#include "protocol/contest/botzone.hpp"

#include "engine/support/text.hpp"

namespace amazons {
namespace {

// The site allows a second, which has to cover starting the process.
constexpr std::chrono::milliseconds kBotzoneMoveTime{850};

Position botzone_start() { return Position::start(kBotzoneSide).with_side_to_move(Color::kBlack); }

BotzoneMove answer_botzone(const BotzoneRequest& request, Session& session) {
  const bool we_start = request.moves.front() == kNoBotzoneMove;
  const bool is_new = request.is_whole_game || we_start;
  Game game = is_new ? Game(botzone_start()) : session.game();
  for (const BotzoneMove& move : std::span(request.moves).subspan(we_start ? 1 : 0)) {
    game.play(from_botzone(move, Color::kBlack));
  }
  if (is_new) session.new_game(game.start());
  session.set_game(std::move(game));

  const Color color = session.position().side_to_move();
  const Move move = session.choose_move(color);
  if (!move.exists()) return kNoBotzoneMove;
  session.play(color, move);
  return to_botzone(move, Color::kBlack);
}

// A whole game is the turn number, then its moves, then two lines of stored data. Those may be
// missing, so they are skipped as they come and never waited for.
class SimpleBotzoneReader {
 public:
  explicit SimpleBotzoneReader(Channel& channel) : channel_(channel) {}

  std::optional<BotzoneRequest> operator()(std::string_view line) {
    const std::size_t words = split_words(line).size();
    if (data_lines_ > 0 && words != kNoBotzoneMove.size()) {
      --data_lines_;
      return std::nullopt;
    }
    data_lines_ = 0;
    if (words == 0) return std::nullopt;
    if (words > 1) return BotzoneRequest{{parse_botzone_line(line)}, false};
    return read_game(parse_integer(trim(line), "the turn number", 1, kBotzoneSide * kBotzoneSide));
  }

 private:
  BotzoneRequest read_game(int turn) {
    // All the lines are taken before any is judged, so that a bad game gets a single reply.
    std::vector<std::string> lines;
    while (std::ssize(lines) < 2 * turn - 1) {
      channel_.peek_line();
      const std::optional<std::string> line = channel_.read_line();
      if (!line) throw InputError("the input ends inside the list of moves");
      constexpr std::size_t kLongestMove = 256;
      lines.emplace_back(trim(*line).substr(0, kLongestMove));
    }
    data_lines_ = 2;
    BotzoneRequest request{{}, true};
    for (const std::string& line : lines) request.moves.push_back(parse_botzone_line(line));
    return request;
  }

  Channel& channel_;
  int data_lines_ = 0;
};

// The line after the move is the one that the site shows as debugging output.
std::string write_simple_botzone(const BotzoneMove& move, const std::string& problem) {
  const std::string text = to_botzone_line(move);
  return problem.empty() ? text : text + '\n' + problem;
}

}  // namespace

void serve_botzone_form(const BotzoneForm& form, Session& session, Channel& channel) {
  session.set_default_move_time(kBotzoneMoveTime);
  session.set_game(Game(botzone_start()));
  while (const std::optional<std::string> line = channel.read_line()) {
    std::string reply;
    try {
      check_line_length(*line);
      const std::optional<BotzoneRequest> request = form.read(*line);
      if (!request) continue;
      reply = form.write(answer_botzone(*request, session), "");
    } catch (const std::exception& error) {
      reply = form.write(kNoBotzoneMove, "error: " + describe(error));
    }
    if (session.settings().one_shot) return channel.write_line(reply);
    channel.write_line(reply + "\n>>>BOTZONE_REQUEST_KEEP_RUNNING<<<");
  }
}

void serve_botzone_simple(Session& session, Channel& channel) {
  serve_botzone_form({SimpleBotzoneReader(channel), write_simple_botzone}, session, channel);
}

}  // namespace amazons

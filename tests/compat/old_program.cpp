// A program as a user of release 1.0.0 would have written it. It builds and passes against that
// release too, so never change it to suit a later one.
#include <boost/test/unit_test.hpp>
#include <sstream>

#include "engine/fen.hpp"
#include "engine/movegen.hpp"
#include "engine/notation.hpp"
#include "engine/perft.hpp"
#include "engine/puzzles/checkers.hpp"
#include "engine/puzzles/crag.hpp"
#include "engine/puzzles/rooks.hpp"
#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "engine/records/sgf.hpp"
#include "engine/sau_notation.hpp"
#include "engine/text.hpp"
#include "eval/evaluator.hpp"
#include "eval/explain.hpp"
#include "eval/network_file.hpp"
#include "protocol/bench.hpp"
#include "protocol/botzone.hpp"
#include "protocol/gtp.hpp"
#include "protocol/gtp_steps.hpp"
#include "protocol/people/analyze.hpp"
#include "protocol/people/convert.hpp"
#include "protocol/people/play.hpp"
#include "protocol/people/review.hpp"
#include "protocol/sau.hpp"
#include "protocol/serve.hpp"
#include "protocol/session.hpp"
#include "protocol/think_among.hpp"
#include "protocol/uci.hpp"
#include "search/alpha_beta.hpp"
#include "search/baseline.hpp"
#include "search/endgame/fill.hpp"
#include "search/endgame/solver.hpp"
#include "search/players.hpp"

namespace {

using namespace amazons;

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

Limits one_ply() {
  Limits limits;
  limits.depth = 1;
  return limits;
}

Settings quick_settings() { return with_settings_text({}, "depth = 1\nhash = 1"); }

BOOST_AUTO_TEST_CASE(use_the_rules) {
  BOOST_CHECK(perft(Position::start(), 1) == 2176);
  Game game;
  game.play(parse_move("d1-d7/g7"));
  BOOST_CHECK(parse_fen(to_fen(game.position())) == game.position());
  BOOST_CHECK(to_sau(game.turns().front().move) == "DJDDGD");
  try {
    game.play(parse_move("d7-d8/d9"));
    BOOST_ERROR("an illegal move was played");
  } catch (const InputError& error) {
    BOOST_CHECK(has(to_lower(error.what()), "illegal move"));
  }
}

BOOST_AUTO_TEST_CASE(use_records) {
  Record record{Game(), {"Ann", "Bo"}, "Club", "2024-05-01", "W+Resign"};
  record.game.play(parse_move("d1-d7/g7"));
  BOOST_CHECK(read_records(to_sgf(record)).front() == record);
  BOOST_CHECK(write_records({&record, 1}, RecordFormat::kMoves) == "d1-d7/g7\n");
  BOOST_CHECK(winner(record) == Color::kWhite);
}

BOOST_AUTO_TEST_CASE(use_puzzles) {
  namespace puzzles = amazons::puzzles;
  const std::vector<puzzles::Cell> pieces{{1, 1}, {3, 3}};
  BOOST_CHECK(puzzles::longest_capture(5, {0, 0}, pieces).landings.size() == 2);
  BOOST_CHECK(puzzles::count_safe_squares(4, {}, pieces) == 4);
  BOOST_CHECK(puzzles::best_category({4, 4, 5}).score == 50);
}

BOOST_AUTO_TEST_CASE(use_the_evaluator) {
  const Position lopsided = parse_fen("q*8/**8/10/10/10/10/10/10/10/Q9 w");
  BOOST_CHECK(win_chance(Evaluator().score(lopsided)) > 0.9);
  BOOST_CHECK(territory(lopsided).black.none());
  const Evaluator embedded = Evaluator::with_networks(Simd::kPortable);
  const Position start = Position::start();
  const auto copy = read_network(network_bytes(*embedded.network_for(start)));
  BOOST_CHECK(Evaluator().with_network(copy).score(start) == embedded.score(start));
}

BOOST_AUTO_TEST_CASE(use_the_players) {
  const Position start = Position::start(6);
  const PlayerSettings settings{PlayerKind::kAlphaBeta, Evaluator(), 1, 1, 0, Tuning()};
  AlphaBetaPlayer alpha_beta(settings);
  MinimaxPlayer minimax(settings.evaluator);
  GreedyPlayer greedy;
  RandomPlayer random(1);
  for (Player* player : std::vector<Player*>{&alpha_beta, &minimax, &greedy, &random}) {
    BOOST_CHECK(start.is_legal(player->think(start, one_ply(), {}).best_move()));
  }

  const std::atomic<bool> stop = true;
  const Limits until_stopped{std::nullopt, std::nullopt, std::nullopt, std::nullopt, 1, &stop};
  BOOST_CHECK(start.is_legal(make_player(settings)->think(start, until_stopped, {}).best_move()));

  const std::vector<Move> only{legal_moves(start).back()};
  BOOST_CHECK(think_among(alpha_beta, settings.evaluator, start, only, one_ply(), {}).best_move() ==
              only.front());
}

// A player of the user's own knows nothing of what later releases added to Limits.
class FirstMovePlayer final : public Player {
 public:
  Report think(const Position& position, const Limits&, const OnProgress&) override {
    return {{Line{{legal_moves(position).front()}, Score(), 1, false}}, 1, Duration()};
  }
};

BOOST_AUTO_TEST_CASE(use_a_player_of_our_own) {
  FirstMovePlayer player;
  const Position start = Position::start(6);
  const std::vector<Move> only{legal_moves(start).back()};
  BOOST_CHECK(think_among(player, Evaluator(), start, only, one_ply(), {}).best_move() ==
              only.front());

  const Record record = read_records("d1-d7/g7").front();
  BOOST_CHECK(review_game(record, player, Evaluator(), one_ply(), [](const GameReview&) {
              }).moves.size() == 1);
}

BOOST_AUTO_TEST_CASE(use_the_exact_methods) {
  const Position ending = parse_fen("Q1*q3 b");
  BOOST_CHECK(Solver().solve_winner(ending).winner == Color::kBlack);
  BOOST_CHECK(Solver(1).solve_margin(ending, Budget{1000}).lower == Score(150));
  BOOST_CHECK(Filler().fill(ending, Color::kBlack).lower == 3);
}

BOOST_AUTO_TEST_CASE(use_a_session) {
  Session session(quick_settings());
  session.set_option("eval", "classic");
  session.new_game(Position::start(6));
  session.clock(Color::kWhite) = GameClock({std::chrono::minutes(1)});
  session.play(Color::kWhite, session.choose_move(Color::kWhite));
  BOOST_CHECK(session.clock(Color::kWhite)->left() < std::chrono::minutes(1));
  const std::vector<Move> only{legal_moves(session.position()).back()};
  BOOST_CHECK(session.think(session.position(), one_ply(), {}, only).best_move() == only.front());
  BOOST_CHECK(session.player().think(session.position(), one_ply(), {}).best_move().exists());
  BOOST_CHECK(session.undo());

  bool has_run = false;
  Background background;
  background.start([&](const std::atomic<bool>&) { has_run = true; });
  background.wait();
  BOOST_CHECK(has_run);

  std::ostringstream out;
  run_bench(session, out);
  BOOST_CHECK(out.str().ends_with(" nps\n"));
}

std::string talk(void (*server)(Session&, Channel&), const std::string& input) {
  Session session(quick_settings());
  std::istringstream in(input);
  std::ostringstream out;
  Channel channel(in, out, session.log());
  server(session, channel);
  return out.str();
}

void serve_more_commands(Session& session, Channel& channel) {
  const auto count = [](Session&, Arguments) {
    Reply reply;
    reply.stream = [](Channel& to, const std::atomic<bool>&) { to.write_line("one two"); };
    return reply;
  };
  CommandTable table;
  table.add(standard_commands());
  table.add(extension_commands());
  table.add(
      {{"greet", "NAME", "", [](Session&, Arguments words) { return Reply(quote(words[0])); }},
       {"count", "", "", count}});
  serve_commands(std::move(table), session, channel);
}

BOOST_AUTO_TEST_CASE(use_the_dialects) {
  BOOST_CHECK(talk(serve_gtp, "name\n") == "= Amazons\n\n");
  BOOST_CHECK(talk(serve_gtp_steps, "genmove b\n").starts_with("= "));
  BOOST_CHECK(talk(serve_gtp_katago, "genmove b\n").starts_with("= "));
  BOOST_CHECK(has(talk(serve_uci, "uci\ngo depth 1\n"), "bestmove "));
  BOOST_CHECK(has(talk(serve_sau, "new black\n"), "move "));
  BOOST_CHECK(split_words(talk(serve_botzone_simple, "1\n-1 -1 -1 -1 -1 -1\n")).size() >= 6);
  BOOST_CHECK(talk(serve_more_commands, "greet Ann\n") == "= 'Ann'\n\n");
  BOOST_CHECK(has(talk(serve_more_commands, "count\n"), "one two"));

  Session session(quick_settings());
  std::istringstream in("protocol_version\n");
  std::ostringstream out;
  serve(session, in, out);
  BOOST_CHECK(out.str() == "= 2\n\n");
}

BOOST_AUTO_TEST_CASE(use_the_commands_for_people) {
  std::ostringstream out;
  std::ostringstream err;
  std::istringstream to_convert("d1-d7/g7");
  run_convert({"-", RecordFormat::kSgf, 0}, to_convert, out, err);
  BOOST_CHECK(has(out.str(), "GM[18]"));

  std::istringstream to_analyze("d1-d7/g7");
  run_analyze({"-", "", 0, PlayerSettings(), one_ply()}, to_analyze, out, err);
  BOOST_CHECK(has(out.str(), "d1-d7/g7"));

  std::istringstream typed("a4-a5/a6\nquit\n");
  run_play({parse_human_colors("white"), 10, 1, "", PlayerSettings(), Limits()}, typed, out);
  BOOST_CHECK(has(out.str(), "Black"));
}

}  // namespace

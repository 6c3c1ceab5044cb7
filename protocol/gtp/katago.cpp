#include "protocol/gtp/katago.hpp"

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

std::string square_or_pass(Square square) { return square.exists() ? to_go_text(square) : "pass"; }

// Colours are checked for spelling only: the middle step of a turn carries the opponent's.
void check_colors(Arguments words) {
  for (const std::string_view word : words) parse_color(word);
}

// All of the steps, or none.
Reply play_katago_steps(StepGame& game, Arguments squares) {
  std::size_t played = 0;
  try {
    for (; played < squares.size(); ++played) {
      if (to_lower(squares[played]) == "pass") {
        game.give_up();
      } else {
        game.play(parse_go_square(squares[played]));
      }
    }
  } catch (const InputError&) {
    for (; played > 0; --played) game.undo();
    throw;
  }
  return {};
}

std::vector<Command> katago_commands(StepGame& game) {
  const auto play = [&game](Session&, Arguments words) {
    check_colors(words.first(words.size() - 1));
    return play_katago_steps(game, words.last(1));
  };
  const auto play_turn = [&game](Session&, Arguments words) {
    return play_katago_steps(game, words);
  };
  const auto generate = [&game](Session&, Arguments words) {
    check_colors(words);
    return generate_or_pass(game);
  };
  const auto suggest = [&game](Session&, Arguments words) {
    check_colors(words);
    return square_or_pass(game.suggest());
  };
  const auto generate_turn = [&game](Session&, Arguments words) {
    check_colors(words);
    std::string last = generate_or_pass(game);
    while (last != "pass" && !game.steps().empty()) last = generate_or_pass(game);
    return last;
  };
  return {
      // GUIs choose their analysis command by this name.
      {"name", "", "the name of the dialect",
       [](Session&, Arguments) { return std::string("KataGo"); }},
      {"play", "[COLOR] SQUARE", "play one step; the colour is ignored", play},
      {"play3", "FROM TO ARROW", "play a whole turn", play_turn},
      {"p", "FROM TO ARROW", "the same as play3", play_turn},
      {"genmove", "[COLOR]", "choose and play one step", generate},
      {"reg_genmove", "[COLOR]", "choose one step without playing it", suggest},
      {"genmove3", "[COLOR]", "finish the turn, and name its last square", generate_turn},
      {"g", "[COLOR]", "the same as genmove3", generate_turn},
  };
}

}  // namespace

std::string generate_or_pass(StepGame& game) {
  const Square square = game.generate();
  if (!square.exists()) game.give_up();
  return square_or_pass(square);
}

void serve_gtp_katago(Session& session, Channel& channel) {
  serve_gtp_katago(session, channel, std::nullopt);
}

void serve_gtp_katago(Session& session, Channel& channel, std::optional<Color> viewpoint) {
  StepGame game(session);
  CommandTable table = step_commands(game);
  table.add(katago_commands(game));
  table.add(katago_analysis_commands(game, viewpoint));
  table.add(katago_setting_commands());
  allow_interrupts(table);
  serve_commands(std::move(table), session, channel);
}

}  // namespace amazons

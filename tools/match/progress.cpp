#include "tools/match/progress.hpp"

#include "engine/support/text.hpp"
#include "tools/match/summary.hpp"

namespace amazons::match {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

std::string format_duration(std::int64_t seconds) {
  const auto two_digits = [](std::int64_t value) { return std::to_string(100 + value).substr(1); };
  return std::to_string(seconds / 3600) + ':' + two_digits(seconds / 60 % 60) + ':' +
         two_digits(seconds % 60);
}

std::string game_line(const GameResult& result, const Standings& standings) {
  const ByColor<int> players = standings.schedule().players(result.index);
  const auto name = [&](Color color) { return standings.settings().engines[players[color]].name; };
  return "Game " + std::to_string(result.index + 1) + ": " + name(result.winner) + " beat " +
         name(opponent(result.winner)) + " (" + std::string(name_of(result.reason)) +
         (result.detail.empty() ? "" : ": ") + result.detail + ")";
}

}  // namespace

void Progress::start(const Standings& standings, int total_games) {
  total_games_ = total_games;
  games_at_start_ = standings.games();
  start_time_ = std::chrono::steady_clock::now();
  if (games_at_start_ > 0) out_ << "Resuming after " << games_at_start_ << " games\n";
  if (terminal_width_ > 0) redraw(standings);
  out_.flush();
}

void Progress::show(const GameResult& result, const Standings& standings) {
  if (terminal_width_ == 0) {
    out_ << game_line(result, standings) << "; " << status(standings) << '\n';
  } else {
    if (is_fault(result.reason)) out_ << kEraseLine << game_line(result, standings) << '\n';
    redraw(standings);
  }
  out_.flush();
}

void Progress::finish() { out_ << (terminal_width_ > 0 ? kEraseLine : "\n") << std::flush; }

std::string Progress::status(const Standings& standings) const {
  std::string text = std::to_string(standings.games()) + '/' + std::to_string(total_games_);
  if (standings.settings().engines.size() > 2) return text;
  text += ", score " + std::to_string(standings.wins()[0][1]) + '-' +
          std::to_string(standings.wins()[1][0]);
  if (const Pentanomial& pairs = standings.pairing(0).pairs; count_trials(pairs) > 0) {
    text += ", Elo " + format_elo(estimate_elo(pairs), 0);
  }
  if (standings.settings().sprt) text += ", LLR " + format_fixed(standings.sprt().llr, 2);
  return text;
}

void Progress::redraw(const Standings& standings) {
  std::string text = status(standings);
  if (const int played = standings.games() - games_at_start_; played > 0) {
    const auto left = (std::chrono::steady_clock::now() - start_time_) / played * 1.0 *
                      (total_games_ - standings.games());
    text += standings.settings().sprt ? ", at most " : ", ";
    text += format_duration(std::chrono::ceil<std::chrono::seconds>(left).count()) + " left";
  }
  out_ << kEraseLine << text.substr(0, terminal_width_ - 1);
}

}  // namespace amazons::match

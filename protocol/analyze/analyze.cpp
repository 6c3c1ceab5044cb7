#include "protocol/analyze/analyze.hpp"

#include <fmt/core.h>

#include <ostream>

#include "engine/notation/moves.hpp"
#include "engine/support/files.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"
#include "protocol/analyze/page.hpp"
#include "protocol/io/default_time.hpp"
#include "protocol/io/record_files.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

std::string review_heading(const Record& record) {
  return review_title(record) + '\n' + review_subtitle(record) +
         "\nScores are White's lead in squares.\n\n"
         "  #  side   move             score  better        score    loss\n";
}

std::string latest_review_row(const GameReview& review) {
  const MoveReview& move = review.moves.back();
  const Turn turn = review.record.game.turns()[review.moves.size() - 1];
  std::string row = padded_left(std::to_string(review.moves.size()), 3) + "  " +
                    to_string(turn.color) + "  " + padded(to_string(turn.move), 12) +
                    padded(std::string(fault_mark(move.fault)), 3) +
                    padded_left(signed_score(move.score), 7);
  if (move.better.exists()) {
    row += "  " + padded(to_string(move.better), 12) +
           padded_left(signed_score(move.better_score), 7) + padded_left(to_string(move.loss), 8);
  }
  if (move.fault != Fault::kNone) row.append("  ").append(fault_name(move.fault));
  return row + '\n';
}

void check_analyze_settings(const AnalyzeSettings& settings) {
  if (settings.player.kind == PlayerKind::kRandom || settings.player.kind == PlayerKind::kGreedy) {
    throw InputError("the random and greedy players give no scores: analyse with alphabeta");
  }
  if (settings.html_path.empty()) return;
  std::error_code missing;
  if (std::filesystem::equivalent(settings.path, settings.html_path, missing)) {
    throw InputError("the page would replace the record " + quote(settings.path));
  }
  check_writable(settings.html_path);
}

}  // namespace

void run_analyze(const AnalyzeSettings& settings, std::istream& in, std::ostream& out,
                 std::ostream& err) {
  check_analyze_settings(settings);
  const std::vector<Record> records = load_games(settings.path, in, settings.game);
  const std::unique_ptr<Player> player = make_player(settings.player);
  const Limits limits = with_default_time(settings.caps, std::chrono::milliseconds(500));
  std::size_t done = 0;
  std::size_t total = 0;
  for (const Record& record : records) total += record.game.turns().size();
  ProgressLine progress(err);
  const auto counter = [&] { return fmt::format("analysed {} of {} moves", done, total); };
  // The table may share the terminal.
  const auto print = [&](const std::string& text) {
    progress.show("");
    write_all(out, text);
    progress.show(counter(), done, total);
  };
  const auto on_move = [&](const GameReview& so_far) {
    ++done;
    if (!progress.is_live() && (done % 10 == 0 || done == total)) progress.print(counter());
    print(latest_review_row(so_far));
  };
  std::vector<GameReview> reviews;
  for (const Record& record : records) {
    print((reviews.empty() ? "" : "\n") + review_heading(record));
    reviews.push_back(review_game(record, *player, settings.player.evaluator, limits, on_move));
    print('\n' + fault_summary(reviews.back(), Color::kWhite) + '\n' +
          fault_summary(reviews.back(), Color::kBlack) + '\n');
  }
  if (!settings.html_path.empty()) write_file(settings.html_path, review_page(reviews));
}

}  // namespace amazons

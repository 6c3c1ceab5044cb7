#include "protocol/analyze/analyze.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/records/formats.hpp"
#include "engine/support/files.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"
#include "protocol/analyze/annotate.hpp"
#include "protocol/analyze/page.hpp"
#include "protocol/io/default_time.hpp"
#include "protocol/io/record_files.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

constexpr std::string_view kScoreLegend = "Scores are White's lead in squares.\n\n";

bool is_bare_position(const Record& record) { return record.game.turns().empty(); }

std::string review_heading(const Record& record) {
  return fmt::format("{}\n{}\n{}  #  side   move             score  better        score    loss\n",
                     review_title(record), review_subtitle(record), kScoreLegend);
}

std::string latest_review_row(const GameReview& review) {
  const MoveReview& move = review.moves.back();
  const Turn turn = review.record.game.turns()[review.moves.size() - 1];
  std::string row =
      fmt::format("{:3}  {}  {:12}{:3}{:>7}", review.moves.size(), to_string(turn.color),
                  to_string(turn.move), fault_mark(move.fault), signed_score(move.score));
  if (move.better.exists()) {
    row += fmt::format("  {:12}{:>7}{:>8}", to_string(move.better), signed_score(move.better_score),
                       to_string(move.loss));
  }
  if (move.fault != Fault::kNone) row.append("  ").append(fault_name(move.fault));
  return row + (move.in_opening ? "  opening\n" : "\n");
}

std::string position_row(const GameReview& review, std::size_t number) {
  return fmt::format("{:3}  {:>7}  {:8}{:13}{}\n", number, signed_score(review.start_score),
                     review.start_proved ? "proved" : "",
                     review.start_line.empty() ? "game over" : to_string(review.start_line[0]),
                     to_fen(review.record.game.start()));
}

// Prints the tables as the reviews grow, and the progress below them.
class ReviewPrinter {
 public:
  // There are no tables if `out` is null.
  ReviewPrinter(std::ostream* out, std::ostream& err, std::span<const Record> records)
      : out_(out), progress_(err) {
    for (const Record& record : records)
      total_ += std::max<std::size_t>(record.game.turns().size(), 1);
    if (std::ranges::all_of(records, is_bare_position)) unit_ = "positions";
  }

  void begin(const Record& record) {
    const std::string gap = ++records_ > 1 ? "\n" : "";
    if (!is_bare_position(record)) {
      print(gap + review_heading(record));
    } else if (!lists_positions_) {
      print(fmt::format("{}{}  #    score          best         position\n", gap, kScoreLegend));
    }
    lists_positions_ = is_bare_position(record);
  }

  void add_row(const std::string& row) {
    ++done_;
    if (!progress_.is_live() && (done_ % 10 == 0 || done_ == total_)) progress_.print(counter());
    print(row);
  }

  void end(const GameReview& review) {
    if (lists_positions_) return add_row(position_row(review, records_));
    print(fmt::format("\n{}\n{}\n", fault_summary(review, Color::kWhite),
                      fault_summary(review, Color::kBlack)));
  }

 private:
  std::string counter() const { return fmt::format("analysed {} of {} {}", done_, total_, unit_); }

  // The table may share the terminal.
  void print(const std::string& text) {
    progress_.show("");
    if (out_ != nullptr) write_all(*out_, text);
    progress_.show(counter(), done_, total_);
  }

  std::ostream* out_;
  ProgressLine progress_;
  std::string_view unit_ = "moves";
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  std::size_t records_ = 0;
  bool lists_positions_ = false;
};

bool name_one_file(const std::string& a, const std::string& b) {
  std::error_code missing;
  return a == b || std::filesystem::equivalent(a, b, missing) ||
         std::filesystem::absolute(a, missing).lexically_normal() ==
             std::filesystem::absolute(b, missing).lexically_normal();
}

// Before the searches, which may take hours.
void check_outputs(const AnalyzeSettings& settings, std::span<const std::string> inputs) {
  std::vector<std::string> outputs;
  for (const std::string& path : {settings.html_path, settings.sgf_path, settings.json_path}) {
    if (path.empty()) continue;
    for (const std::string& other : outputs) {
      if (name_one_file(path, other)) throw InputError("two outputs would go to " + quote(path));
    }
    outputs.push_back(path);
    if (path == "-") continue;
    for (const std::string& input : inputs) {
      if (!name_one_file(input, path) && !name_one_file(match_results_path(input).string(), path))
        continue;
      throw InputError(fmt::format("the {} would replace the record {}",
                                   path == settings.html_path ? "page" : "review", quote(input)));
    }
    check_writable(path);
  }
}

void write_outputs(const AnalyzeSettings& settings, std::span<const GameReview> reviews,
                   std::ostream& out) {
  const auto write = [&](const std::string& path, const std::string& text) {
    path == "-" ? write_all(out, text) : write_file(path, text);
  };
  if (!settings.html_path.empty()) write(settings.html_path, review_page(reviews));
  if (settings.sgf_path.empty() && settings.json_path.empty()) return;
  std::vector<Record> records;
  for (const GameReview& review : reviews) records.push_back(annotated(review));
  if (!settings.sgf_path.empty())
    write(settings.sgf_path, write_records(records, RecordFormat::kSgf));
  if (!settings.json_path.empty())
    write(settings.json_path, write_records(records, RecordFormat::kJson));
}

}  // namespace

void run_analyze(const AnalyzeSettings& settings, std::istream& in, std::ostream& out,
                 std::ostream& err) {
  PlayerSettings player = settings.player;
  if (player.kind == PlayerKind::kRandom || player.kind == PlayerKind::kGreedy) {
    throw InputError("the random and greedy players give no scores: analyse with alphabeta");
  }
  player.skill = kMaxSkill;
  player.variety = Score();
  std::vector<std::string> inputs = settings.more_paths;
  inputs.insert(inputs.begin(), settings.path);
  check_outputs(settings, inputs);
  const std::vector<Record> records = load_games(inputs, in, settings.game, err);
  Session session(Settings(), player);
  const Limits limits = with_default_time(settings.caps, std::chrono::milliseconds(500));

  std::vector<GameReview> reviews;
  {
    const bool has_table =
        settings.html_path != "-" && settings.sgf_path != "-" && settings.json_path != "-";
    ReviewPrinter printer(has_table ? &out : nullptr, err, records);
    const auto on_move = [&](const GameReview& so_far) {
      printer.add_row(latest_review_row(so_far));
    };
    for (const Record& record : records) {
      printer.begin(record);
      reviews.push_back(review_game(record, session, limits, on_move));
      printer.end(reviews.back());
    }
  }
  write_outputs(settings, reviews, out);
}

}  // namespace amazons

#include "protocol/analyze/page.hpp"

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "eval/explain.hpp"
#include "protocol/analyze/page_template.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

// Ranks from the top, split by '/': W and B are amazons, # an arrow, w and b empty squares that
// the colour owns, and '.' the others.
std::string page_board(const Position& position) {
  const ByColor<Bitboard> owned = territory(position);
  const auto symbol = [&](Square square) {
    if (position.amazons(Color::kWhite).contains(square)) return 'W';
    if (position.amazons(Color::kBlack).contains(square)) return 'B';
    if (!position.empty().contains(square)) return '#';
    if (owned.white.contains(square)) return 'w';
    return owned.black.contains(square) ? 'b' : '.';
  };
  std::string board;
  for (int rank = position.size().height - 1; rank >= 0; --rank) {
    for (int file = 0; file < position.size().width; ++file) board += symbol({file, rank});
    if (rank > 0) board += '/';
  }
  return board;
}

std::string page_row(const Position& position, const std::string& attributes,
                     const std::vector<std::string>& cells) {
  std::string row = "<tr data-board=\"" + page_board(position) + '"' + attributes + '>';
  for (const std::string& cell : cells) row += "<td>" + cell + "</td>";
  return row + "</tr>\n";
}

std::string page_rows(const GameReview& review) {
  const Game& game = review.record.game;
  std::string rows =
      page_row(game.start(), "", {"", "start", "", signed_score(review.start_score), "", ""});
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const MoveReview& move = review.moves[i];
    const Turn turn = game.turns()[i];
    const bool improves = move.better.exists();
    rows +=
        page_row(game.position_before(i).after(turn.move),
                 " data-side=\"" + capitalized(turn.color) + "\" class=\"" +
                     std::string(fault_name(move.fault)) + '"',
                 {std::to_string(i + 1), to_string(turn.move), std::string(fault_mark(move.fault)),
                  signed_score(move.score), improves ? to_string(move.better) : "",
                  improves ? to_string(move.loss) : ""});
  }
  return rows;
}

std::string page_section(const GameReview& review) {
  return "<section>\n<h1>" + escape_html(review_title(review.record)) + "</h1>\n<p>" +
         escape_html(review_subtitle(review.record)) + ". " + fault_summary(review, Color::kWhite) +
         ". " + fault_summary(review, Color::kBlack) +
         ".</p>\n<table>\n<thead><tr><th>#</th><th>Move</th><th></th><th>Score</th><th>Better</th>"
         "<th>Loss</th></tr></thead>\n<tbody>\n" +
         page_rows(review) + "</tbody>\n</table>\n</section>\n";
}

}  // namespace

std::string review_page(std::span<const GameReview> reviews) {
  std::string sections;
  for (const GameReview& review : reviews) sections += page_section(review);
  std::string page(kPageTemplate);
  const auto fill = [&](std::string_view mark, const std::string& text) {
    page.replace(page.find(mark), mark.size(), text);
  };
  // The later mark first, so that a name that looks like a mark is never filled in.
  fill("{{games}}", sections);
  fill("{{title}}", escape_html(review_title(reviews.front().record)));
  return page;
}

}  // namespace amazons

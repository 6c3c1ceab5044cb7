#include "protocol/analyze/page.hpp"

#include <fmt/format.h>

#include "engine/notation/fen.hpp"
#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "eval/explain.hpp"
#include "protocol/analyze/page_template.hpp"
#include "protocol/html/components.hpp"
#include "protocol/io/wording.hpp"

namespace amazons {
namespace {

constexpr std::string_view kPageSection = R"(<section>
<h1>{title}</h1>
<p>{subtitle}. {white_faults}. {black_faults}.</p>
<div class="viewer">
<div>
<amazons-replay fen="{fen}" moves="{moves}"></amazons-replay>
<label><input type="checkbox" checked> Territory</label>
<p class="comment" aria-live="polite"></p>
</div>
<div>
<amazons-graph></amazons-graph>
<div class="moves"><table>
<thead><tr><th>#</th><th>Move</th><th></th><th>Score</th><th>Better</th><th>Loss</th></tr></thead>
<tbody>
{rows}</tbody>
</table></div>
</div>
</div>
</section>
)";

// A letter a square from the top left: w and b for those that the colour owns, '.' for the others.
std::string page_territory(const Position& position) {
  const ByColor<Bitboard> owned = territory(position);
  std::string letters;
  for (int rank = position.size().height - 1; rank >= 0; --rank) {
    for (int file = 0; file < position.size().width; ++file) {
      const Square square(file, rank);
      letters += owned.white.contains(square) ? 'w' : owned.black.contains(square) ? 'b' : '.';
    }
  }
  return letters;
}

std::string page_row(const Position& position, bool proved, const std::string& attributes,
                     const std::vector<std::string>& cells) {
  return fmt::format("<tr data-territory=\"{}\"{}{}><td>{}</td></tr>\n", page_territory(position),
                     proved ? " data-proved" : "", attributes, fmt::join(cells, "</td><td>"));
}

std::string page_rows(const GameReview& review) {
  const Game& game = review.record.game;
  std::string rows = page_row(game.start(), review.start_proved, "",
                              {"", "start", "", signed_score(review.start_score), "", ""});
  for (std::size_t i = 0; i < review.moves.size(); ++i) {
    const MoveReview& move = review.moves[i];
    const Turn turn = game.turns()[i];
    const bool improves = move.better.exists();
    rows +=
        page_row(game.position_before(i).after(turn.move), move.proved,
                 fmt::format(R"( data-side="{}" class="{}")", capitalized(turn.color),
                             fault_name(move.fault)),
                 {std::to_string(i + 1), to_string(turn.move), std::string(fault_mark(move.fault)),
                  signed_score(move.score), improves ? to_string(move.better) : "",
                  improves ? to_string(move.loss) : ""});
  }
  return rows;
}

std::string page_section(const GameReview& review) {
  std::vector<std::string> moves;
  for (const Turn turn : review.record.game.turns()) moves.push_back(to_string(turn.move));
  return fmt::format(kPageSection, fmt::arg("title", escape_html(review_title(review.record))),
                     fmt::arg("subtitle", escape_html(review_subtitle(review.record))),
                     fmt::arg("white_faults", fault_summary(review, Color::kWhite)),
                     fmt::arg("black_faults", fault_summary(review, Color::kBlack)),
                     fmt::arg("fen", to_fen(review.record.game.start())),
                     fmt::arg("moves", fmt::join(moves, " ")), fmt::arg("rows", page_rows(review)));
}

}  // namespace

std::string review_page(std::span<const GameReview> reviews) {
  std::string sections;
  for (const GameReview& review : reviews) sections += page_section(review);
  std::string page(kPageTemplate);
  const auto fill = [&](std::string_view mark, std::string_view text) {
    page.replace(page.find(mark), mark.size(), text);
  };
  // The later mark first, so that a name that looks like a mark is never filled in.
  fill("{{games}}", sections);
  fill("{{component}}", review_component());
  fill("{{title}}", escape_html(review_title(reviews.front().record)));
  return page;
}

}  // namespace amazons

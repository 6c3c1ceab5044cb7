#include "protocol/capi/handle.hpp"

#include <chrono>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "protocol/json/query.hpp"
#include "protocol/json/white_view.hpp"

namespace amazons {
namespace {

int checked_limit(int value, const std::string& name, int highest) {
  if (value >= 0 && value <= highest) return value;
  throw InputError(name + " must be from 0 to " + std::to_string(highest) + ", not " +
                   std::to_string(value));
}

}  // namespace

const AmazonsReport* ReportForC::assign(const Position& position, const Report& report) {
  texts_.assign(report.lines.size(), {});
  lines_.clear();
  for (const Line& line : report.lines) {
    LineText& text = texts_[lines_.size()];
    text.move = to_string(line.moves.front());
    for (const Move move : line.moves) text.pv += (text.pv.empty() ? "" : " ") + to_string(move);
    const WhiteScore score = white_view(position, line);
    lines_.push_back({text.move.c_str(), text.pv.c_str(), score.squares, score.win, line.depth,
                      static_cast<int>(line.proved)});
  }
  report_ = {lines_.data(), static_cast<int>(lines_.size()), report.nodes};
  return &report_;
}

Limits limits_from_c(const AmazonsLimits* limits, const Position& position) {
  Limits wanted;
  if (limits == nullptr) return wanted;
  if (limits->nodes > 0) wanted.nodes = limits->nodes;
  if (checked_limit(limits->depth, "depth", kMaxDepth) > 0) wanted.depth = limits->depth;
  if (checked_limit(limits->movetime, "movetime", kMaxMilliseconds) > 0) {
    wanted.max_time = std::chrono::milliseconds(limits->movetime);
  }
  if (checked_limit(limits->lines, "lines", kMaxLines) > 0) wanted.lines = limits->lines;
  if (limits->root_moves != nullptr) {
    wanted.root_moves = parse_root_moves(position, split_words(limits->root_moves));
  }
  return wanted;
}

}  // namespace amazons

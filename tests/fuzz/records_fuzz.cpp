#include <algorithm>

#include "engine/records/formats.hpp"
#include "engine/records/records.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace amazons::fuzz {
namespace {

void write_and_read_back(const std::vector<Record>& records) {
  using enum RecordFormat;
  for (const RecordFormat format : {kMoves, kSgf, kPgn, kCcgc, kFen, kJson}) {
    const auto text = unless_refused([&] { return write_records(records, format); });
    if (!text || format == kMoves || format == kFen) continue;
    // The championship format names no colours, so only the moves must survive it.
    const auto is_same = [&](const Record& a, const Record& b) {
      if (format != kCcgc) return a.game == b.game;
      return std::ranges::equal(a.game.turns(), b.game.turns(), {}, &Turn::move, &Turn::move);
    };
    require(std::ranges::equal(read_records(*text), records, is_same), "written games read back");
  }
}

void read_as_records(std::string_view bytes, const ReadOptions& options) {
  if (const auto records = unless_refused([&] { return read_records(bytes, options); })) {
    write_and_read_back(*records);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  read_as_records(as_text(data, size), {});
  read_as_records(as_text(data, size), {.side = 8, .line_per_game = true});
  return 0;
}

}  // namespace amazons::fuzz

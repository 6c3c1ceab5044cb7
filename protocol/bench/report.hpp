#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "protocol/bench/bench.hpp"

namespace amazons {

inline constexpr int kMaxBenchRepeats = 1000;

struct BenchRequest {
  std::vector<Position> positions = bench_positions();
  Limits limits;  // its stop token also ends the repeats
  int repeats = 1;
  bool as_json = false;
};

// The last position of each game in a record file, which may be a list of FENs. Throws InputError.
std::vector<Position> load_bench_positions(const std::filesystem::path& path);

// Runs the bench, and says all that a reader needs to repeat it: as lines of which the last is
// "N nodes M nps", or as one line of JSON. The figures are those of the run of median speed.
void report_bench(Session& session, const BenchRequest& request,
                  const std::function<void(const std::string&)>& write_line);

}  // namespace amazons

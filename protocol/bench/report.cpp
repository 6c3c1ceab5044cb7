#include "protocol/bench/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/records/records.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

using BenchFacts = nlohmann::ordered_json;

// Linux has the name in a file, and Windows in the environment.
std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    std::string value(trim(std::string_view(line).substr(line.find(':') + 1)));
    if (line.starts_with("model name")) return value;
    if (line.starts_with("CPU part")) return "ARM part " + value;
  }
  const char* const name = std::getenv("PROCESSOR_IDENTIFIER");
  return name != nullptr ? name : "unknown";
}

std::int64_t whole_milliseconds(Duration time) {
  return std::chrono::round<std::chrono::milliseconds>(time).count();
}

BenchFacts bench_conditions(const Session& session, const BenchRequest& request) {
  const Settings& settings = session.settings();
  BenchFacts facts{{"version", AMAZONS_VERSION},
                   {"compiler", AMAZONS_COMPILER},
                   {"processor", processor_name()},
                   {"simd", simd_name(session.evaluator().simd())},
                   {"threads", settings.threads},
                   {"hash", settings.hash_megabytes},
                   {"eval", find_option("eval").get(settings)}};
  for (const char* name : {"net", "player", "skill", "variety", "tune"}) {
    const Option& option = find_option(name);
    if (option.get(settings) != option.get(Settings())) facts[name] = option.get(settings);
  }
  const Limits& limits = request.limits;
  if (limits.depth) facts["max_depth"] = *limits.depth;
  if (limits.nodes) facts["max_nodes"] = *limits.nodes;
  if (limits.max_time) facts["max_time_ms"] = whole_milliseconds(*limits.max_time);
  facts["positions"] = request.positions.size();
  return facts;
}

std::string bench_header(const BenchFacts& facts) {
  std::string text;
  for (const auto& fact : facts.items()) {
    const std::string& name = fact.key();
    const BenchFacts& value = fact.value();
    text += fmt::format("{:<12}{}{}\n", name == "simd" ? "kernel" : name,
                        value.is_string() ? value.get<std::string>() : value.dump(),
                        name == "hash" ? " MB" : "");
  }
  return text;
}

}  // namespace

std::vector<Position> load_bench_positions(const std::filesystem::path& path) {
  std::vector<Position> positions;
  for (const Record& record : load_records(path)) {
    for (const std::string& warning : record.warnings) std::cerr << "warning: " << warning << '\n';
    positions.push_back(record.game.position());
  }
  return positions;
}

void report_bench(Session& session, const BenchRequest& request,
                  const std::function<void(const std::string&)>& write_line) {
  assert(request.repeats > 0);
  const auto say = [&](const std::string& line) {
    if (!request.as_json) write_line(line);
  };
  BenchFacts facts = bench_conditions(session, request);
  say(bench_header(facts));

  std::vector<BenchRun> runs;
  const auto show = [&](const Position& position, const Report& report) {
    if (request.limits.stop_token.stop_requested()) throw InputError("the bench was stopped");
    if (runs.empty()) say(describe_bench_position(position, report));
  };
  while (std::ssize(runs) < request.repeats) {
    const BenchRun run = measure_bench(session, request.positions, request.limits, show);
    runs.push_back(run);
    facts["runs"].push_back(
        {{"nodes", run.nodes}, {"nps", run.speed()}, {"time_ms", whole_milliseconds(run.elapsed)}});
    if (runs.size() == 1) say("");
    if (request.repeats > 1) say(fmt::format("run {:<8}{} nps", runs.size(), run.speed()));
  }

  std::ranges::sort(runs, {}, &BenchRun::speed);
  const BenchRun& median = runs[(runs.size() - 1) / 2];
  if (request.repeats > 1) {
    say(fmt::format("median      {} nps\nrange       {} to {} nps", median.speed(),
                    runs.front().speed(), runs.back().speed()));
  }
  say(fmt::format("time        {} ms\n{} nodes {} nps", whole_milliseconds(median.elapsed),
                  median.nodes, median.speed()));
  if (!request.as_json) return;
  facts.update({{"nodes", median.nodes},
                {"nps", median.speed()},
                {"nps_min", runs.front().speed()},
                {"nps_max", runs.back().speed()},
                {"time_ms", whole_milliseconds(median.elapsed)}});
  write_line(facts.dump(-1, ' ', false, BenchFacts::error_handler_t::replace));
}

}  // namespace amazons

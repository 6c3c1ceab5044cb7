#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/gtp/candidates.hpp"

// The arguments and the info lines of the analysis commands of KataGo and Leela Zero.
namespace amazons {

enum class AnalysisStyle : std::uint8_t { kLeela, kKataGo };

struct AnalysisRequest {
  AnalysisStyle style = AnalysisStyle::kKataGo;
  std::optional<Color> viewpoint{};  // else the side whose turn it is, at all three steps
  std::optional<Duration> interval{};
  std::vector<Move> moves{};  // the ways to finish the turn that allow and avoid leave
  std::size_t candidates = 8;
  bool with_ownership = false;
};

// Adds "[COLOR] [CENTISECONDS] [KEY VALUE ...]" to the request. Throws InputError.
AnalysisRequest parse_analysis(AnalysisRequest request, Arguments words, const StepGame& game);

std::string analysis_line(const AnalysisRequest& request, const StepGame& game,
                          const StepCandidates& candidates, std::uint64_t nodes);

}  // namespace amazons

#include "tools/match/engines/engine.hpp"

#include <array>

#include "engine/notation/moves.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {

std::unique_ptr<Engine> start_engine(const EngineSettings& settings, const Launcher& launch,
                                     Deadline deadline) {
  switch (settings.protocol) {
    case Protocol::kGtp:
      return start_gtp(settings, launch, deadline);
    case Protocol::kSau:
      return start_sau(settings, launch, deadline);
    case Protocol::kBotzone:
      return start_botzone(settings, launch);
    case Protocol::kUci:
    case Protocol::kUgi:
      break;
  }
  return start_uci_or_ugi(settings, launch, deadline);
}

Move parse_reply(std::string_view text) {
  if (to_lower(text) == "resign") throw Forfeit(Reason::kResign, "");
  try {
    return parse_move(text);
  } catch (const InputError& error) {
    throw Forfeit(Reason::kIllegal, error.what(),
                  "Answer with three squares: where the amazon stands, where she lands, and where "
                  "her arrow does.");
  }
}

std::string untold_time_warning(const TimeControl& time) {
  if (!time.is_timed()) return "";
  return "has no way to be told its time (" + describe(time) + "), and may use the margin too";
}

std::string advice_for(const Forfeit& fault, Protocol protocol) {
  constexpr std::array<const char*, kProtocolNames.size()> kRules{
      "A GTP reply starts with '=' or '?', and ends with a blank line. An engine of another "
      "protocol needs its prefix: uci:, ugi:, sau: or botzone:.",
      "Answer uci with uciok, isready with readyok, and go with a line such as 'bestmove "
      "d1d7,d7g7'.",
      "Answer ugi with ugiok, isready with readyok, and go with a line such as 'bestmove "
      "d1d7,d7g7'.",
      "Answer 'name?' with 'name NAME', and 'new black' or a move with a line such as 'move "
      "DJDDGD'.",
      "Answer with six numbers from 0 to 7, and then exit or ask to keep running. JSON needs "
      "--option json=true, and a bot that reads to the end --option keep-running=false."};
  if (!fault.advice().empty()) return fault.advice();
  if (fault.reason() == Reason::kCrash && protocol != Protocol::kBotzone) {
    return "Keep running until quit. Its stderr may tell why it ended.";
  }
  return kRules[static_cast<std::size_t>(protocol)];
}

}  // namespace amazons::match

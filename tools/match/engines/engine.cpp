#include "tools/match/engines/engine.hpp"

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
      return start_sau(launch, deadline);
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
    throw Forfeit(Reason::kIllegal, error.what());
  }
}

bool is_standard_start(const Position& position) {
  const int side = position.size().width;
  return side >= kMinStartSide && position == Position::start(side);
}

}  // namespace amazons::match

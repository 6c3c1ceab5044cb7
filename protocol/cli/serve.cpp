#include "protocol/cli/serve.hpp"

#include "engine/support/text.hpp"
#include "protocol/contest/botzone.hpp"
#include "protocol/contest/sau.hpp"
#include "protocol/gtp/gtp.hpp"
#include "protocol/gtp/steps.hpp"
#include "protocol/json/server.hpp"
#include "protocol/uci/uci.hpp"

namespace amazons {
namespace {

void serve_by_first_line(Session& session, Channel& channel) {
  const std::string_view first = trim(channel.peek_line());
  const bool is_bench = first == "bench" || first.starts_with("bench ");
  if (first == "uci" || first == "ugi" || is_bench) return serve_uci(session, channel);
  if (first == "name?") return serve_sau(session, channel);
  serve_gtp(session, channel);
}

void serve_botzone(Session& session, Channel& channel) {
  if (trim(channel.peek_line()).starts_with('{')) return serve_botzone_json(session, channel);
  serve_botzone_simple(session, channel);
}

}  // namespace

void serve(Session& session, std::istream& in, std::ostream& out) {
  Channel channel = session.connect(in, out);
  serve(session, channel);
}

void serve(Session& session, Channel& channel) {
  switch (session.settings().protocol) {
    case Protocol::kAuto:
      return serve_by_first_line(session, channel);
    case Protocol::kGtp:
      return serve_gtp(session, channel);
    case Protocol::kGtpSteps:
      return serve_gtp_steps(session, channel);
    case Protocol::kGtpKataGo:
      return serve_gtp_katago(session, channel);
    case Protocol::kUci:
    case Protocol::kUgi:
      return serve_uci(session, channel);
    case Protocol::kJson:
      return serve_json(session, channel);
    case Protocol::kSau:
      return serve_sau(session, channel);
    case Protocol::kBotzone:
      return serve_botzone(session, channel);
  }
}

}  // namespace amazons

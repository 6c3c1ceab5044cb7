#include <boost/test/unit_test.hpp>
#include <set>

#include "tests/protocol/conversation.hpp"

// Skill and variety reach the move that each dialect plays.
namespace amazons::testing {
namespace {

struct FirstTurn {
  Protocol protocol;
  std::string request;
  std::string reply_start;  // of the lines that name the move
};

const std::vector<FirstTurn> kFirstTurns{
    {Protocol::kGtp, "genmove w\n", "= "},
    {Protocol::kGtpSteps, "genmove b\ngenmove b\ngenmove b\n", "= "},
    {Protocol::kGtpKataGo, "genmove\ngenmove\ngenmove\n", "= "},
    {Protocol::kGtpKataGo, "lz-genmove_analyze\nlz-genmove_analyze\nlz-genmove_analyze\n", "play "},
    {Protocol::kUci, "go\n", "bestmove "},
    {Protocol::kUgi, "go\n", "bestmove "},
    {Protocol::kSau, "new black\n", "move "},
    {Protocol::kBotzone, "1\n-1 -1 -1 -1 -1 -1\n", ""}};

std::size_t distinct_turns(const FirstTurn& turn, const std::string& option, const char* value) {
  std::set<Lines> replies;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    Settings settings = quick_settings(turn.protocol);
    settings.seed = seed;
    find_option(option).set(settings, value);
    replies.insert(starting_with(turn.reply_start, talk(turn.request, settings)));
  }
  BOOST_TEST(!replies.begin()->empty());
  return replies.size();
}

BOOST_AUTO_TEST_SUITE(levels)

BOOST_AUTO_TEST_CASE(the_seed_matters_only_with_skill_or_variety) {
  for (const FirstTurn& turn : kFirstTurns) {
    BOOST_TEST_CONTEXT(turn.request) {
      BOOST_TEST(distinct_turns(turn, "skill", "20") == 1U);
      BOOST_TEST(distinct_turns(turn, "skill", "1") > 1U);
      BOOST_TEST(distinct_turns(turn, "variety", "2") > 1U);
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace amazons::testing

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <boost/test/unit_test.hpp>
#include <csignal>
#include <cstdlib>
#include <iostream>

#include "protocol/play/play.hpp"

namespace amazons::testing {
namespace {

// A game between two people, in a child process behind a pseudo-terminal.
class PlayInTerminal {
 public:
  explicit PlayInTerminal(const char* no_color) : keyboard_(posix_openpt(O_RDWR | O_NOCTTY)) {
    BOOST_REQUIRE(keyboard_ >= 0 && grantpt(keyboard_) == 0 && unlockpt(keyboard_) == 0);
    terminal_ = open(ptsname(keyboard_), O_RDWR | O_NOCTTY);
    std::cout.flush();
    child_ = fork();
    BOOST_REQUIRE(child_ >= 0);
    if (child_ != 0) return;
    close(keyboard_);
    dup2(terminal_, STDIN_FILENO);
    dup2(terminal_, STDOUT_FILENO);
    setenv("TERM", "xterm", 1);
    setenv("NO_COLOR", no_color, 1);
    PlaySettings settings;
    settings.human = {true, true};
    run_play(settings, std::cin, std::cout);
    std::cout.flush();
    _exit(0);
  }
  ~PlayInTerminal() {
    close(keyboard_);
    close(terminal_);
  }
  PlayInTerminal(const PlayInTerminal&) = delete;
  PlayInTerminal& operator=(const PlayInTerminal&) = delete;

  void type(std::string_view keys) const {
    BOOST_REQUIRE(write(keyboard_, keys.data(), keys.size()) > 0);
  }

  // Waits until the text has appeared.
  bool shows(std::string_view text) {
    constexpr int kPatienceMilliseconds = 60'000;
    for (pollfd ready{keyboard_, POLLIN, 0}; screen_.find(text) == std::string::npos;) {
      std::array<char, 4096> block{};
      if (poll(&ready, 1, kPatienceMilliseconds) <= 0) return false;
      const ssize_t count = read(keyboard_, block.data(), block.size());
      if (count <= 0) return false;
      screen_.append(block.data(), static_cast<std::size_t>(count));
    }
    return true;
  }

  bool echoes() const {
    termios modes{};
    tcgetattr(terminal_, &modes);
    return (modes.c_lflag & ECHO) != 0;
  }

  int wait_for_end() const {
    int status = 0;
    waitpid(child_, &status, 0);
    return status;
  }

  pid_t child() const { return child_; }
  const std::string& screen() const { return screen_; }

 private:
  int keyboard_;
  int terminal_ = -1;
  pid_t child_ = -1;
  std::string screen_;
};

BOOST_AUTO_TEST_CASE(keys_and_clicks_play_and_the_terminal_is_put_back) {
  for (const bool by_signal : {false, true}) {
    PlayInTerminal play("");
    BOOST_REQUIRE(play.shows("White to move"));
    BOOST_TEST(!play.echoes());
    play.type(
        "\x1b[<0;14;11M\x1b[<0;14;5M\x1b[<0;23;5M"
        "a7 d4 a8\x7f"
        "7\n");
    BOOST_TEST(play.shows("1. W d1-d7/g7"));
    BOOST_TEST(play.shows("2. B a7-d4/a7"));
    // The last line again, with the cursor keys making it j4 d4 a7, which is then explained.
    play.type("\x1b[A\x01\x1b[C\x1b[C\x7f\x7fj4\n");
    BOOST_TEST(play.shows("cannot land on d4"));
    if (by_signal) {
      kill(play.child(), SIGTERM);
    } else {
      play.type("quit\n");
    }
    BOOST_REQUIRE(play.shows("\x1b[?1000l"));
    BOOST_TEST(play.wait_for_end() == (by_signal ? SIGTERM : 0));
    BOOST_TEST(play.echoes());
  }
}

BOOST_AUTO_TEST_CASE(no_color_means_no_escape_sequence) {
  PlayInTerminal play("1");
  play.type("d1 d7 g7\nquit\n");
  BOOST_REQUIRE(play.shows("Black to move"));
  BOOST_TEST(play.wait_for_end() == 0);
  BOOST_TEST(play.screen().find('\x1b') == std::string::npos);
}

}  // namespace
}  // namespace amazons::testing

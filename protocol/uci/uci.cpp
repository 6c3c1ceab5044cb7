#include "protocol/uci/uci.hpp"

#include <algorithm>
#include <array>

#include "engine/support/text.hpp"
#include "protocol/uci/task_queue.hpp"
#include "protocol/uci/uci_work.hpp"

namespace amazons {
namespace {

// Beyond this, reading waits.
constexpr std::size_t kMostWaitingCommands = 4096;

constexpr std::array<std::string_view, 16> kUciCommands{
    "uci",      "ugi",   "isready", "setoption", "ucinewgame", "uginewgame",
    "position", "go",    "stop",    "ponderhit", "quit",       "query",
    "d",        "bench", "debug",   "register"};

// The searches that were ordered since the last `stop`.
struct UciBatch {
  std::stop_source stop;
  std::stop_source stop_or_quit;
  std::atomic<int> unanswered = 0;
};

// A search that is infinite or ponders.
struct OpenSearch {
  bool ponders = false;
  std::stop_source released{};
  std::promise<std::optional<TimePoint>> release{};
};

// The reading thread never waits for a search, so it hears stop, quit and isready at all times.
// Searches run in the queue, and whatever would change the session takes its turn behind them.
class UciServer {
 public:
  UciServer(Session& session, Channel& channel)
      : session_(session),
        channel_(channel),
        work_(session, channel),
        is_ugi_(session.settings().protocol == Protocol::kUgi) {}

  // A search with limits reaches them at the end of input, so that a file can be piped in.
  ~UciServer() {
    release_search();
    queue_.wait_for_size(0);
  }

  void run() {
    while (!batch_->stop_or_quit.stop_requested()) {
      const std::optional<std::string> line = channel_.read_line();
      if (!line) return;
      guarded([&] { read(*line); })();
      if (queue_.size() < kMostWaitingCommands) continue;
      release_search();
      queue_.wait_for_size(kMostWaitingCommands / 2);
    }
  }

 private:
  using Task = std::function<void()>;

  Task guarded(Task task) {
    return [this, run = std::move(task)] {
      try {
        run();
      } catch (const std::exception& error) {
        work_.complain(describe(error));
      }
    };
  }

  // The specification has unknown words skipped, even before the command.
  void read(std::string_view line) {
    if (line.size() > kMaxLineBytes && line.starts_with("go ")) go({});
    check_line_length(line);
    const std::vector<std::string_view> words = split_words(line);
    const auto name = std::ranges::find_first_of(words, kUciCommands);
    if (name != words.begin()) work_.complain("unknown command " + quote(words[0]));
    if (name != words.end()) execute(*name, {name + 1, words.end()});
  }

  void execute(std::string_view name, Arguments words) {
    if (name == "uci" || name == "ugi") return greet(std::string(name));
    if (name == "isready") return confirm_ready();
    if (name == "setoption") return set_option(words);
    if (name == "ucinewgame" || name == "uginewgame") return new_game();
    if (name == "position") return set_position(parse_uci_position(words));
    if (name == "go") return go(words);
    if (name == "bench") return bench(words);
    if (name == "stop") return stop();
    if (name == "ponderhit") return ponder_hit();
    if (name == "query") return look([this, asked = join(words)] { work_.answer_query(asked); });
    if (name == "d") return look([this] { work_.show_board(); });
    if (name == "quit") batch_->stop_or_quit.request_stop();
  }

  void in_turn(Task task) {
    if (queue_.size() == 0) return task();
    queue_.push(guarded(std::move(task)));
  }

  // For a task that changes nothing, and so need not wait for a lone search.
  void look(Task task) {
    if (queue_.size() == 1 && batch_->unanswered > 0) return task();
    in_turn(std::move(task));
  }

  void greet(const std::string& greeting) {
    is_ugi_ = greeting == "ugi";
    look([this, greeting] { work_.greet(greeting); });
  }

  void confirm_ready() {
    if (batch_->unanswered > 0) return channel_.write_line("readyok");
    in_turn([this] {
      guarded([this] { session_.prepare(); })();
      channel_.write_line("readyok");
    });
  }

  void set_option(Arguments words) {
    if (words.empty() || words[0] != "name") throw InputError("setoption needs name NAME value X");
    const auto divider = std::ranges::find(words, "value");
    const std::string name = to_lower(join({words.begin() + 1, divider}));
    std::string value;
    // From the line itself, since a path may hold two spaces in a row.
    if (words.end() - divider > 1) value = unquote({divider[1].data(), &words.back().back() + 1});
    in_turn([this, name, value] { work_.set_option(name, value); });
  }

  void new_game() {
    release_search();
    in_turn([this] { session_.new_game(Position::start()); });
  }

  void set_position(Game game) {
    release_search();
    in_turn([this, wanted = std::move(game)] { session_.set_game(wanted); });
  }

  void go(Arguments words) {
    release_search();
    UciSignals signals{batch_->stop.get_token(), batch_->stop_or_quit.get_token()};
    const bool is_infinite = std::ranges::count(words, "infinite") > 0;
    if (is_infinite || std::ranges::count(words, "ponder") > 0) {
      open_search_ = OpenSearch{.ponders = !is_infinite};
      signals.released = open_search_->released.get_token();
      signals.release = open_search_->release.get_future();
    }
    start([this, signals, text = join(words), is_ugi = is_ugi_] {
      return work_.go(split_words(text), signals, is_ugi);
    });
  }

  void bench(Arguments words) {
    release_search();
    start([this, stop = batch_->stop.get_token(), text = join(words)] {
      work_.bench(split_words(text), stop);
      return std::string();
    });
  }

  // A search counts as answered before its closing lines go out. Else an isready that the manager
  // sends on seeing them could overtake the commands before it.
  void start(std::function<std::string()> search) {
    ++batch_->unanswered;
    queue_.push([this, batch = batch_, run = std::move(search)] {
      std::string closing;
      guarded([&] { closing = run(); })();
      --batch->unanswered;
      if (!closing.empty()) channel_.write_line(closing);
    });
  }

  void stop() {
    release_search();
    batch_->stop.request_stop();
    batch_->stop_or_quit.request_stop();
    batch_ = std::make_shared<UciBatch>();
  }

  void ponder_hit() {
    if (open_search_ && open_search_->ponders) release_search(std::chrono::steady_clock::now());
  }

  void release_search(std::optional<TimePoint> ponder_hit_time = std::nullopt) {
    if (!open_search_) return;
    open_search_->release.set_value(ponder_hit_time);
    open_search_->released.request_stop();
    open_search_.reset();
  }

  Session& session_;
  Channel& channel_;
  UciWork work_;
  bool is_ugi_;
  std::shared_ptr<UciBatch> batch_ = std::make_shared<UciBatch>();
  std::optional<OpenSearch> open_search_;  // the latest go, until it is released
  TaskQueue queue_;
};

}  // namespace

void serve_uci(Session& session, Channel& channel) { UciServer(session, channel).run(); }

}  // namespace amazons

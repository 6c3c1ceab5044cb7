#include <boost/program_options.hpp>
#include <iostream>

#include "engine/support/text.hpp"
#include "eval/net/network_file.hpp"
#include "tools/train/classic_fit.hpp"
#include "tools/train/fit.hpp"
#include "tools/train/self_play.hpp"
#include "tools/train/tune.hpp"

namespace amazons::train {
namespace {

namespace po = boost::program_options;

constexpr std::string_view kTrainUsage = R"(Usage: amazons-train COMMAND [FLAGS]

  selfplay          play games to learn from
  fit GAMES...      fit a network to files of games, and export it in integers
  classic GAMES...  fit the weights of the classic terms, and print them
  tune              tune the search's parameters by self-play

amazons-train COMMAND --help lists a command's flags; --version prints the version.
)";

// One command's flags. Each is declared once, with the variable that holds its default.
class Flags {
 public:
  Flags() { options_.add_options()("help", "print this"); }

  template <std::integral Integer>
  void integer(const char* name, Integer& value, std::type_identity_t<Integer> lowest,
               std::type_identity_t<Integer> highest, const char* help) {
    text(name, "N", std::string(help) + " (" + std::to_string(value) + ")",
         [=, &value](const std::string& given) {
           value = parse_integer(given, std::string("--") + name, lowest, highest);
         });
  }

  void fraction(const char* name, float& value, const char* help) {
    const auto store = [=, &value](float given) {
      if (!(given >= 0 && given <= 1))
        throw InputError(std::string("--") + name + " must be from 0 to 1");
      value = given;
    };
    const std::string described = std::string(help) + " (" + format_fixed(value, 3) + ")";
    options_.add_options()(name, po::value<float>()->value_name("X")->notifier(store),
                           described.c_str());
  }

  void text(const char* name, const char* shape, const std::string& help,
            const std::function<void(const std::string&)>& use) {
    options_.add_options()(name, po::value<std::string>()->value_name(shape)->notifier(use),
                           help.c_str());
  }

  void required_path(const char* name, std::filesystem::path& path, const char* help) {
    const auto store = [&path](const std::string& given) { path = given; };
    options_.add_options()(
        name, po::value<std::string>()->value_name("FILE")->required()->notifier(store), help);
  }

  void toggle(const char* name, bool& value, const char* help) {
    options_.add_options()(name, po::bool_switch(&value), help);
  }

  void size(int& side) { integer("size", side, kMinStartSide, kMaxSide, "the board's side"); }
  void seed(std::uint64_t& seed) { integer("seed", seed, 0, UINT64_MAX, "the random seed"); }
  void nodes(std::uint64_t& nodes) { integer("nodes", nodes, 1, 1'000'000'000, "nodes a move"); }
  void lambda(float& lambda) { fraction("lambda", lambda, "how far a target looks down the game"); }

  void evaluator(Evaluator& evaluator) {
    evaluator = Evaluator::with_networks();
    text("net", "FILE", "play with this network, or `classic`, not the embedded one",
         [&evaluator](const std::string& path) {
           evaluator =
               path == "classic" ? Evaluator() : Evaluator().with_network(load_network(path));
         });
  }

  void tuning(Tuning& tuning) {
    const auto store = [&tuning](const std::vector<std::string>& settings) {
      for (const std::string& setting : settings) tuning.set(setting);
    };
    options_.add_options()(
        "tune", po::value<std::vector<std::string>>()->value_name("NAME=N")->notifier(store),
        "start from this value");
  }

  void game_files(std::vector<std::filesystem::path>& paths) {
    const auto store = [&paths](const std::vector<std::string>& given) {
      paths.assign(given.begin(), given.end());
    };
    options_.add_options()(
        "from",
        po::value<std::vector<std::string>>()->value_name("GAMES")->required()->notifier(store),
        "a file of games; the flag's name can be left out");
    positional_.add("from", -1);
  }

  // Returns false if only help was wanted.
  bool parse(const std::vector<std::string>& arguments) const {
    po::variables_map given;
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    po::store(po::command_line_parser(arguments)
                  .options(options_)
                  .positional(positional_)
                  .style(style)
                  .run(),
              given);
    if (given.count("help") != 0) {
      std::cout << options_;
      return false;
    }
    po::notify(given);
    return true;
  }

 private:
  po::options_description options_{"Flags", 100};
  po::positional_options_description positional_;
};

void run_self_play(const std::vector<std::string>& arguments) {
  SelfPlaySettings settings;
  settings.games = 1000;
  settings.run.nodes = 4000;
  int side = kMaxSide;
  Flags flags;
  flags.required_path("out", settings.out, "the file of games to write");
  flags.integer("games", settings.games, 1, 1'000'000'000, "games in all shards together");
  flags.nodes(settings.run.nodes);
  flags.size(side);
  flags.seed(settings.run.seed);
  flags.evaluator(settings.evaluator);
  flags.text(
      "shard", "K/N", "play only the Kth of N shares of the games", [&](const std::string& shard) {
        const std::vector<std::string_view> parts = split(shard, '/');
        if (parts.size() != 2) throw InputError("--shard must be K/N, not " + quote(shard));
        settings.run.shards =
            parse_integer<std::uint16_t>(parts[1], "the N of --shard", 1, UINT16_MAX);
        settings.run.shard =
            parse_integer<std::uint16_t>(parts[0], "the K of --shard", 1, settings.run.shards);
      });
  flags.toggle("resume", settings.resume, "add to the file until it has its games");
  if (!flags.parse(arguments)) return;
  settings.run.side = side;
  self_play(settings, std::cout);
}

void run_fit(const std::vector<std::string>& arguments) {
  FitSettings settings;
  Flags flags;
  flags.game_files(settings.games);
  flags.required_path("out", settings.out, "the network to write");
  flags.required_path("checkpoint", settings.checkpoint, "where to keep the weights as they learn");
  flags.text("init", "FILE", "start from the weights in this checkpoint",
             [&](const std::string& path) { settings.init = path; });
  flags.size(settings.side);
  flags.integer("epochs", settings.epochs, 0, 10'000, "passes over the games");
  flags.integer("policy-epochs", settings.policy_epochs, 0, 10'000,
                "of which the policy learns in");
  flags.fraction("rate", settings.rate, "the first learning rate");
  flags.lambda(settings.lambda);
  flags.seed(settings.seed);
  flags.toggle("resume", settings.resume, "go on from the checkpoint");
  if (flags.parse(arguments)) fit(settings, std::cout);
}

void run_classic(const std::vector<std::string>& arguments) {
  FitSettings settings;
  Flags flags;
  flags.game_files(settings.games);
  flags.lambda(settings.lambda);
  if (!flags.parse(arguments)) return;
  for (const auto& knot : fit_classic(load_samples(settings.games, settings.lambda).training)) {
    for (std::size_t term = 0; term < knot.size(); ++term)
      std::cout << (term == 0 ? "{" : ", ") << knot[term];
    std::cout << "},\n";
  }
}

void run_tune(const std::vector<std::string>& arguments) {
  TuneSettings settings;
  Flags flags;
  flags.integer("pairs", settings.pairs, 1, 100'000'000, "pairs of games");
  flags.nodes(settings.nodes);
  flags.size(settings.side);
  flags.seed(settings.seed);
  flags.evaluator(settings.evaluator);
  flags.tuning(settings.start);
  if (flags.parse(arguments)) tune(settings, std::cout);
}

void run_command(std::string_view command, const std::vector<std::string>& arguments) {
  if (command == "selfplay") return run_self_play(arguments);
  if (command == "fit") return run_fit(arguments);
  if (command == "classic") return run_classic(arguments);
  if (command == "tune") return run_tune(arguments);
  if (command != "--help" && command != "--version") {
    throw InputError(quote(command) + " is not a command: see amazons-train --help");
  }
  std::cout << (command == "--help" ? kTrainUsage : "amazons-train " AMAZONS_VERSION "\n");
}

}  // namespace
}  // namespace amazons::train

int main(int argc, char** argv) {
  try {
    amazons::train::run_command(argc > 1 ? argv[1] : "--help",
                                {argv + std::min(argc, 2), argv + argc});
    return 0;
  } catch (const std::bad_alloc&) {
    std::cerr << "amazons-train: out of memory\n";
    return 1;
  } catch (const std::exception& error) {
    std::cerr << "amazons-train: " << error.what() << '\n';
    return 2;
  }
}

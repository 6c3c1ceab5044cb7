#include <nlohmann/json.hpp>

#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {
namespace {

constexpr std::string_view kKeepRunning = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";

// Botzone's first player sits at the top and y runs down, so x is the file and y the rank.
using Coordinates = std::array<int, 6>;
constexpr Coordinates kNoCoordinates{-1, -1, -1, -1, -1, -1};
constexpr std::array<const char*, 6> kCoordinateKeys{"x0", "y0", "x1", "y1", "x2", "y2"};

// Requests and the bot's own responses in turn, from the first request to the newest.
std::vector<Coordinates> botzone_history(const Game& game) {
  std::vector<Coordinates> history;
  if (game.turns().size() % 2 == 0) history.push_back(kNoCoordinates);
  for (const Turn& turn : game.turns()) {
    const auto [from, to, arrow] = turn.move;
    history.push_back({from.file(), from.rank(), to.file(), to.rank(), arrow.file(), arrow.rank()});
  }
  return history;
}

std::string coordinate_line(const Coordinates& numbers) {
  std::string line;
  for (const int number : numbers) line.append(std::to_string(number)).append(" ");
  line.back() = '\n';
  return line;
}

nlohmann::json coordinate_object(const Coordinates& numbers) {
  nlohmann::json object;
  for (int i = 0; i < 6; ++i) object[kCoordinateKeys[i]] = numbers[i];
  return object;
}

Move parse_coordinates(std::string_view line) {
  const std::vector<std::string_view> words = split_words(line);
  if (words.size() != 6) throw InputError("it needs six numbers");
  Coordinates numbers{};
  for (int i = 0; i < 6; ++i) {
    numbers[i] = parse_integer(words[i], kCoordinateKeys[i], -1, kBotzoneSide - 1);
  }
  if (numbers == kNoCoordinates) throw Forfeit(Reason::kResign, "");
  if (std::ranges::min(numbers) < 0) throw InputError("a square is off the board");
  return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
}

// A bot gets a new process and the whole game for each move, unless it asks to keep running.
class BotzoneEngine final : public Engine {
 public:
  BotzoneEngine(const EngineSettings& settings, Launcher launch) : launch_(std::move(launch)) {
    for (const auto& [name, value] : settings.options) {
      (name == "json" ? speaks_json_ : may_keep_running_) = value == "true";
    }
  }

  // There is no handshake, but a missing program shows here.
  void new_game(const Position& /*start*/, Deadline /*deadline*/) override {
    program_.reset();
    launch_();
    data_.clear();
    global_data_.clear();
  }

  Move think(const Game& game, const ByColor<Clock>& /*clocks*/, Deadline deadline) override {
    const std::vector<Coordinates> history = botzone_history(game);
    if (program_) {
      program_->resume();
      program_->send(speaks_json_ ? coordinate_object(history.back()).dump() + '\n'
                                  : coordinate_line(history.back()),
                     deadline);
    } else {
      program_ = launch_();
      program_->send(speaks_json_ ? json_input(history) : simple_input(history), deadline);
      if (!may_keep_running_) program_->close_input();
    }

    std::string reply;
    while (trim(reply).empty()) reply = program_->read_line(deadline);
    const Move move = parse_response(reply);
    finish_turn(deadline);
    return move;
  }

  void end_game(Deadline /*deadline*/) override { program_.reset(); }

 private:
  std::string simple_input(const std::vector<Coordinates>& history) const {
    std::string text = std::to_string((history.size() + 1) / 2) + '\n';
    for (const Coordinates& numbers : history) text += coordinate_line(numbers);
    return text + data_ + '\n' + global_data_ + '\n';
  }

  std::string json_input(const std::vector<Coordinates>& history) const {
    nlohmann::json input{
        {"responses", nlohmann::json::array()}, {"data", data_}, {"globaldata", global_data_}};
    for (std::size_t i = 0; i < history.size(); ++i) {
      input[i % 2 == 0 ? "requests" : "responses"].push_back(coordinate_object(history[i]));
    }
    return input.dump() + '\n';
  }

  Move parse_response(const std::string& reply) {
    try {
      if (!speaks_json_) return parse_coordinates(reply);
      const nlohmann::json output = nlohmann::json::parse(reply);
      const auto text_of = [&](const char* key) {
        return output.contains(key) && output[key].is_string() ? output[key].get<std::string>()
                                                               : "";
      };
      data_ = text_of("data");
      global_data_ = text_of("globaldata");
      std::string numbers;
      for (const char* key : kCoordinateKeys) {
        const nlohmann::json& number = output.at("response").at(key);
        numbers += number.is_number() ? number.dump() + ' ' : "";
      }
      return parse_coordinates(numbers);
    } catch (const InputError& error) {
      throw Forfeit(Reason::kIllegal, quote(reply) + " is not a move: " + error.what());
    } catch (const nlohmann::json::exception&) {
      throw Forfeit(Reason::kIllegal, quote(reply) + " is not a JSON response");
    }
  }

  // The turn ends when the bot exits or asks to keep running. In simple mode the move may be
  // followed by a line each of debug text, data and global data.
  void finish_turn(Deadline deadline) {
    if (!speaks_json_) data_.clear();
    std::optional<std::string> line;
    for (int number = 1; (line = program_->next_line(deadline)); ++number) {
      if (trim(*line) == kKeepRunning) break;
      if (!speaks_json_ && number == 2) data_ = *line;
      if (!speaks_json_ && number == 3) global_data_ = *line;
    }
    if (line && may_keep_running_) {
      program_->suspend();
    } else {
      program_.reset();
    }
  }

  Launcher launch_;
  bool speaks_json_ = false;
  bool may_keep_running_ = true;
  std::unique_ptr<Connection> program_;
  std::string data_;
  std::string global_data_;
};

}  // namespace

std::unique_ptr<Engine> start_botzone(const EngineSettings& settings, const Launcher& launch) {
  return std::make_unique<BotzoneEngine>(settings, launch);
}

}  // namespace amazons::match

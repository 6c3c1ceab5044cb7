#include <nlohmann/json.hpp>

#include "engine/notation/botzone.hpp"
#include "engine/support/text.hpp"
#include "tools/match/engines/dialects.hpp"

namespace amazons::match {
namespace {

constexpr std::string_view kKeepRunning = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";

// Requests and the bot's own responses in turn, from the first request to the newest.
std::vector<BotzoneMove> botzone_history(const Game& game) {
  std::vector<BotzoneMove> history;
  if (game.turns().size() % 2 == 0) history.push_back(kNoBotzoneMove);
  for (const Turn& turn : game.turns()) history.push_back(to_botzone(turn.move, Color::kWhite));
  return history;
}

nlohmann::json coordinate_object(const BotzoneMove& numbers) {
  nlohmann::json object;
  for (int i = 0; i < 6; ++i) object[kBotzoneKeys[i]] = numbers[i];
  return object;
}

Move parse_coordinates(std::string_view line) {
  const BotzoneMove numbers = parse_botzone_line(line);
  if (numbers == kNoBotzoneMove) throw Forfeit(Reason::kResign, "");
  return from_botzone(numbers, Color::kWhite);
}

// A bot gets a new process and the whole game for each move, unless it asks to keep running.
class BotzoneEngine final : public Engine {
 public:
  BotzoneEngine(const EngineSettings& settings, Launcher launch)
      : launch_(std::move(launch)), time_(settings.time) {
    for (const auto& [name, value] : settings.options) {
      (name == "json" ? speaks_json_ : may_keep_running_) = value == "true";
    }
  }

  Introduction introduction() const override { return {"", untold_time_warning(time_)}; }

  // There is no handshake, but a missing program shows here.
  void new_game(const Position& /*start*/, Deadline /*deadline*/) override {
    program_.reset();
    launch_();
    data_.clear();
    global_data_.clear();
  }

  Move think(const Game& game, const ByColor<Clock>& /*clocks*/, Deadline deadline) override {
    const std::vector<BotzoneMove> history = botzone_history(game);
    if (program_) {
      program_->resume();
      program_->send(speaks_json_ ? coordinate_object(history.back()).dump() + '\n'
                                  : to_botzone_line(history.back()) + '\n',
                     deadline);
    } else {
      program_ = launch_();
      program_->send(speaks_json_ ? json_input(history) : simple_input(history), deadline);
      if (!may_keep_running_) program_->close_input();
    }

    program_->await(speaks_json_ ? coordinate_object(history.back()).dump()
                                 : to_botzone_line(history.back()));
    std::string reply;
    while (trim(reply).empty()) reply = program_->read_line(deadline);
    const Move move = parse_response(reply);
    finish_turn(deadline);
    return move;
  }

  void end_game(Deadline /*deadline*/) override { program_.reset(); }

 private:
  std::string simple_input(const std::vector<BotzoneMove>& history) const {
    std::string text = std::to_string((history.size() + 1) / 2) + '\n';
    for (const BotzoneMove& numbers : history) text += to_botzone_line(numbers) + '\n';
    return text + data_ + '\n' + global_data_ + '\n';
  }

  std::string json_input(const std::vector<BotzoneMove>& history) const {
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
      for (const char* key : kBotzoneKeys) {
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
  TimeControl time_;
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

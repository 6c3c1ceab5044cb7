#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <nlohmann/json.hpp>
#include <streambuf>
#include <string>
#include <vector>

#include "protocol/session/options.hpp"

namespace amazons::testing {

// With a small table.
Settings json_settings(int threads = 1);

// Both ends of the pipe to a JSON server.
class JsonClient : private std::streambuf {
 public:
  // Called whenever the server waits for input. An empty string ends the input.
  std::function<std::string()> next_input;

  // Called before each write of the server's. False closes the output.
  std::function<bool()> accepts_output = [] { return true; };

  // Returns all that the server wrote.
  std::vector<nlohmann::json> run(const Settings& settings);

  void wait_for(const std::string& part_of_output);

 private:
  int_type underflow() override;
  std::streamsize xsputn(const char* text, std::streamsize size) override;

  std::string input_;
  std::mutex mutex_;
  std::condition_variable has_grown_;
  std::string output_;
};

std::vector<nlohmann::json> json_answers(const std::string& input,
                                         const Settings& settings = json_settings());

// The one answer to a query, which is given an id.
nlohmann::json json_answer(nlohmann::json query, const Settings& settings = json_settings());

}  // namespace amazons::testing

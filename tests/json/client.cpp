#include "tests/json/client.hpp"

#include <istream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "protocol/cli/serve.hpp"

namespace amazons::testing {

Settings json_settings(int threads) {
  Settings settings;
  settings.protocol = Protocol::kJson;
  settings.hash_megabytes = 1;
  settings.threads = threads;
  return settings;
}

std::vector<nlohmann::json> JsonClient::run(const Settings& settings) {
  Session session(settings);
  std::istream in(this);
  std::ostream out(this);
  serve(session, in, out);
  std::vector<nlohmann::json> answers;
  std::istringstream lines(output_);
  for (std::string line; std::getline(lines, line);) answers.push_back(nlohmann::json::parse(line));
  return answers;
}

void JsonClient::wait_for(const std::string& part_of_output) {
  std::unique_lock lock(mutex_);
  has_grown_.wait(lock, [&] { return output_.find(part_of_output) != std::string::npos; });
}

JsonClient::int_type JsonClient::underflow() {
  input_ = next_input();
  setg(input_.data(), input_.data(), input_.data() + input_.size());
  return input_.empty() ? traits_type::eof() : traits_type::to_int_type(input_.front());
}

std::streamsize JsonClient::xsputn(const char* text, std::streamsize size) {
  if (!accepts_output()) return 0;
  const std::lock_guard lock(mutex_);
  output_.append(text, size);
  has_grown_.notify_all();
  return size;
}

std::vector<nlohmann::json> json_answers(const std::string& input, const Settings& settings) {
  JsonClient client;
  client.next_input = [rest = input]() mutable { return std::exchange(rest, ""); };
  return client.run(settings);
}

nlohmann::json json_answer(nlohmann::json query, const Settings& settings) {
  query["id"] = "a";
  const std::vector<nlohmann::json> answers = json_answers(query.dump() + '\n', settings);
  if (answers.size() != 1) throw std::runtime_error("not one answer to " + query.dump());
  return answers.front();
}

}  // namespace amazons::testing

#pragma once

#include <chrono>
#include <filesystem>
#include <string>

namespace amazons::train {

// Adds up the processor time of the processes that work on a loop, across kills and restarts. Each
// keeps a file of its own in one folder, with a number of milliseconds.
class ProcessorHours {
 public:
  // Throws InputError, as the others do.
  ProcessorHours(std::filesystem::path folder, const std::string& own_name);

  void save();
  void save_now_and_then();

  // Of all the processes.
  double total();

 private:
  std::filesystem::path folder_;
  std::filesystem::path own_file_;
  std::chrono::milliseconds offset_;  // from this process's time to the number in its file
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
};

}  // namespace amazons::train

// Joins sources, and the project's headers that they include, into one source file.
// Usage: amazons-bundle contest|botzone OUTPUT ROOT SOURCE...

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/contest/rewrites.hpp"

namespace amazons::bundler {
namespace {

namespace fs = std::filesystem;

class Bundle {
 public:
  explicit Bundle(fs::path root) : root_(std::move(root)) {}

  const std::string& text() const { return text_; }

  // Leaves out each source that has a header of its own, if nothing else in the bundle includes it.
  void add_needed(std::vector<fs::path> sources) {
    const auto is_needed = [&](const fs::path& source) {
      const fs::path header = header_of(source);
      return !fs::exists(header) || included_.contains(header);
    };
    for (auto next = sources.begin();
         (next = std::ranges::find_if(sources, is_needed)) != sources.end(); sources.erase(next)) {
      add_source(*next);
    }
  }

  void add_file(const fs::path& path) {
    if (!included_.insert(path).second) return;
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    for (std::string line; std::getline(file, line);) add_line(line);
  }

 private:
  static std::string without_suffix(const std::string& text, std::string_view suffix) {
    return text.ends_with(suffix) ? text.substr(0, text.size() - suffix.size()) : text;
  }

  static fs::path header_of(const fs::path& source) {
    const std::string stem = without_suffix(source.string(), ".cpp");
    return without_suffix(without_suffix(stem, "_posix"), "_windows") + ".hpp";
  }

  // Such a header is compiled once for each instruction set, in that set's namespace.
  bool is_kernel_part(const fs::path& path) const {
    const std::string name = path.lexically_relative(root_).generic_string();
    return name.starts_with("eval/simd/") && name != "eval/simd/kernel.hpp";
  }

  void add_source(const fs::path& source) {
    std::erase_if(included_, [&](const fs::path& path) { return is_kernel_part(path); });
    const std::string stem = without_suffix(source.string(), ".cpp");
    if (!stem.ends_with("_posix")) return add_file(source);
    // Their shared headers must stand outside the condition.
    add_file(header_of(source));
    text_ += "#ifdef _WIN32\n";
    add_file(without_suffix(stem, "_posix") + "_windows.cpp");
    text_ += "#else\n";
    add_file(source);
    text_ += "#endif\n";
  }

  void add_line(const std::string& line) {
    const std::string include = "#include \"";
    if (line.starts_with(include)) {
      const std::size_t end = line.find('"', include.size());
      add_file(root_ / line.substr(include.size(), end - include.size()));
    } else if (line != "#pragma once") {
      text_.append(line).append("\n");
    }
  }

  fs::path root_;
  std::set<fs::path> included_;
  std::string text_;
};

std::string preface(const std::string& venues, const std::string& flags) {
  return "// Amazons " AMAZONS_VERSION " for " + venues + ". Generated: do not edit.\n" +
         "// Compile with: g++ " + flags + "\n\n#ifndef NDEBUG\n#define NDEBUG\n#endif\n\n";
}

std::string bundle_text(std::string_view kind, const fs::path& root,
                        std::vector<fs::path> sources) {
  Bundle engine(root);
  engine.add_needed(std::move(sources));
  if (kind == "contest") return preface("SAU and Botzone", "-std=c++20 -O2") + engine.text();
  if (kind != "botzone") throw std::runtime_error("the kind must be contest or botzone");
  Bundle prelude(root);
  prelude.add_file(root / "tools/contest/botzone_prelude.hpp");
  return preface("Botzone", "-std=c++1z -O2 -mavx -pthread") + prelude.text() +
         rewritten_for_gcc7(engine.text());
}

}  // namespace
}  // namespace amazons::bundler

int main(int argc, char** argv) {
  try {
    if (argc < 5) throw std::runtime_error("usage: amazons-bundle KIND OUTPUT ROOT SOURCE...");
    const std::string text =
        amazons::bundler::bundle_text(argv[1], argv[3], {argv + 4, argv + argc});
    if (!(std::ofstream(argv[2], std::ios::binary) << text << std::flush)) {
      throw std::runtime_error(std::string("cannot write ") + argv[2]);
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "amazons-bundle: " << error.what() << '\n';
    return 1;
  }
}

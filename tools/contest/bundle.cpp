// Joins sources, and the project's headers that they include, into one source file.
// Usage: amazons-bundle OUTPUT ROOT SOURCE...

#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <stdexcept>
#include <string>

namespace {

class Bundle {
 public:
  explicit Bundle(std::filesystem::path root) : root_(std::move(root)) {}

  const std::string& text() const { return text_; }

  void add(const std::filesystem::path& path) {
    // A .inc file is meant to be included again, once for each instruction set.
    if (path.extension() != ".inc" && !added_.insert(path.lexically_normal()).second) return;
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    for (std::string line; std::getline(file, line);) add_line(line);
  }

 private:
  void add_line(const std::string& line) {
    const std::string include = "#include \"";
    if (line.starts_with(include)) {
      add(root_ / line.substr(include.size(), line.find('"', include.size()) - include.size()));
    } else if (line != "#pragma once") {
      text_.append(line).append("\n");
    }
  }

  std::filesystem::path root_;
  std::set<std::filesystem::path> added_;
  std::string text_;
};

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc < 4) throw std::runtime_error("usage: amazons-bundle OUTPUT ROOT SOURCE...");
    Bundle bundle(argv[2]);
    for (int i = 3; i < argc; ++i) bundle.add(argv[i]);
    std::ofstream out(argv[1], std::ios::binary);
    out << "// Amazons " AMAZONS_VERSION " for Botzone and SAU. Generated: do not edit.\n"
        << "// Compile with: g++ -std=c++20 -O2\n\n"
        << "#ifndef NDEBUG\n#define NDEBUG\n#endif\n\n"
        << bundle.text();
    if (!out.flush()) throw std::runtime_error(std::string("cannot write ") + argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "amazons-bundle: " << error.what() << '\n';
    return 1;
  }
}

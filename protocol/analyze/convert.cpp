#include "protocol/analyze/convert.hpp"

#include <ostream>

#include "engine/records/encoding.hpp"
#include "engine/support/process.hpp"
#include "protocol/io/record_files.hpp"

namespace amazons {

void run_convert(const ConvertSettings& settings, std::istream& in, std::ostream& out,
                 std::ostream& err) {
  std::vector<std::string> inputs = settings.more_paths;
  inputs.insert(inputs.begin(), settings.path);
  const std::vector<Record> records = load_games(inputs, in, settings.game, err);
  const std::string text = write_records(records, settings.format);
  // The championship's files are GBK, which a terminal would show as rubbish.
  const bool gbk = settings.format == RecordFormat::kCcgc && !is_terminal(out);
  write_all(out, gbk ? encode_gbk(text) : text);
  if (settings.format == RecordFormat::kMoves && !moves_alone_suffice(records)) {
    err << "warning: the moves alone do not show how each game starts; sgf and pgn keep that\n";
  }
}

}  // namespace amazons

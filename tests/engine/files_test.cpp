#include "engine/support/files.hpp"

#include <boost/test/unit_test.hpp>

#include "engine/support/disk.hpp"
#include "tests/support/samples.hpp"

namespace amazons::testing {
namespace {

BOOST_AUTO_TEST_CASE(a_file_is_read_up_to_its_limit) {
  const TempFolder folder;
  const std::string bytes(std::size_t{1} << 20, '\0');
  write_file(folder / "full", bytes);
  BOOST_TEST((read_file(folder / "full", 1) == bytes));
  write_file(folder / "full", bytes + 'x');
  BOOST_TEST(error_of([&] { read_file(folder / "full", 1); }).ends_with("larger than 1 MiB"));
  BOOST_TEST(error_of([&] { read_file(folder / "none", 1); }).starts_with("cannot read"));
  BOOST_TEST(error_of([&] { read_file(folder / ".", 1); }).starts_with("cannot read"));
}

BOOST_AUTO_TEST_CASE(writing_keeps_links_and_permissions_and_leaves_no_draft) {
  namespace fs = std::filesystem;
  const TempFolder folder;
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  write_file(folder / "file", "old");
  fs::permissions(folder / "file", private_file);
  fs::create_symlink("file", folder / "link");
  write_file(folder / "link", "new");
  BOOST_TEST(file_text(folder / "file") == "new");
  BOOST_TEST(fs::is_symlink(folder / "link"));
  BOOST_TEST((fs::status(folder / "file").permissions() == private_file));
  BOOST_TEST(error_of([&] { write_file(folder / "no/such", ""); }).starts_with("cannot write"));
  BOOST_TEST(std::distance(fs::directory_iterator(folder / "."), fs::directory_iterator()) == 2);
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_old_file) {
  const TempFolder folder;
  append_to_file(folder / "file", "o");
  append_to_file(folder / "file", "ld");
  int pieces = 0;
  const auto next_piece = [&] { return ++pieces < 3 ? "new" : throw InputError("no more"); };
  BOOST_TEST(error_of([&] { write_file_in_pieces(folder / "file", next_piece); }) == "no more");
  BOOST_TEST(file_text(folder / "file") == "old");
  write_file_in_pieces(folder / "file", [&] { return --pieces > 0 ? "new" : ""; });
  BOOST_TEST(file_text(folder / "file") == "newnew");
}

BOOST_AUTO_TEST_CASE(a_lock_has_one_holder) {
  const TempFolder folder;
  const auto lock = [&] { const FileLock second(folder / "", "taken"); };
  {
    const FileLock first(folder / "", "");
    BOOST_TEST(error_of(lock) == "taken");
  }
  BOOST_TEST(error_of(lock) == "no error");
}

}  // namespace
}  // namespace amazons::testing

#include <exception>
#include <random>
#include <utility>

#include "engine/support/disk.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace amazons {
namespace {

namespace fs = std::filesystem;

using NextPiece = std::function<std::string_view()>;

NextPiece one_piece(std::string_view bytes) {
  return [bytes]() mutable { return std::exchange(bytes, {}); };
}

// `failure` is what `next_piece` threw, if it did.
std::error_code write_and_rename(const fs::path& path, const NextPiece& next_piece,
                                 const std::exception_ptr& failure) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  const bool is_new = !fs::exists(old);
  // A device or a pipe cannot be replaced.
  if (!is_new && !fs::is_regular_file(old)) return append_and_sync(path, next_piece);
  // Renaming would go round a file's write protection, which appending nothing brings out.
  error = is_new ? std::error_code() : append_and_sync(path, one_piece(""));
  const fs::path target = is_new || error ? path : fs::canonical(path, error);
  if (error) return error;
  const fs::path draft =
      target.parent_path() / (".amazons-" + std::to_string(std::random_device()()));
  if (!is_new) error = append_and_sync(draft, one_piece(""));
  if (!is_new && !error) fs::permissions(draft, old.permissions(), error);
  if (!error) error = append_and_sync(draft, next_piece);
  if (failure) error = std::make_error_code(std::errc::operation_canceled);
  if (!error) fs::rename(draft, target, error);
  if (!error) sync_name(target);
  if (std::error_code ignored; error) fs::remove(draft, ignored);
  return error;
}

void check_written(const fs::path& path, std::error_code error) {
  if (error) throw WriteError("cannot write " + quote(path.string()) + ": " + error.message());
}

}  // namespace

void write_file(const fs::path& path, std::string_view bytes) {
  write_file_in_pieces(path, one_piece(bytes));
}

void write_file_in_pieces(const fs::path& path, const NextPiece& next_piece) {
  std::exception_ptr failure;
  const auto next_or_end = [&] {
    try {
      return next_piece();
    } catch (...) {
      failure = std::current_exception();
      return std::string_view();
    }
  };
  const std::error_code error = write_and_rename(path, next_or_end, failure);
  if (failure) std::rethrow_exception(failure);
  check_written(path, error);
}

void append_to_file(const fs::path& path, std::string_view bytes) {
  std::error_code is_new;
  const std::uintmax_t old_size = fs::file_size(path, is_new);
  const std::error_code error = append_and_sync(path, one_piece(bytes));
  if (std::error_code ignored; error) fs::resize_file(path, is_new ? 0 : old_size, ignored);
  if (is_new) sync_name(path);
  check_written(path, error);
}

}  // namespace amazons

#pragma once

// The little of SQLite that we use, with exceptions for its result codes.

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace pacman::server {

struct SqliteError : std::runtime_error {
  SqliteError(const std::string& message, bool is_damaged)
      : std::runtime_error(message), damaged(is_damaged) {}
  bool damaged;  // The file's contents are at fault, rather than the disk or a lock.
};

// Where SQLite keeps what undoes an unfinished commit. It must go wherever the file goes.
std::filesystem::path journal_of(const std::filesystem::path& file);

// One connection, for one thread at a time. Every failure throws SqliteError.
class Sqlite {
 public:
  // Values are always bound, never pasted into the statement.
  using Blob = std::span<const std::uint8_t>;
  using Values = std::initializer_list<std::variant<std::int64_t, std::string_view, Blob>>;

  struct Row {
    std::int64_t integer(int column) const;
    std::string text(int column) const;
    Blob bytes(int column) const;  // Valid until the next row.
    sqlite3_stmt* statement;
  };

  // Long enough for a backup, or another server that shares the folder, to finish its turn.
  static constexpr std::chrono::milliseconds usual_lock_wait{1000};

  explicit Sqlite(const std::filesystem::path& file,
                  std::chrono::milliseconds lock_wait = usual_lock_wait);

  void run(const char* sql, Values values = {},
           const std::function<void(const Row&)>& on_row = nullptr);
  // The first column of the last row.
  std::int64_t integer(const char* sql, Values values = {});
  // All of `work` is on the disk when this returns, or none of it is.
  void transaction(const std::function<void()>& work);
  void check_integrity();

 private:
  void check(int result) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace pacman::server

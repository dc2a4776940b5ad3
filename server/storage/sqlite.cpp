#include "server/storage/sqlite.hpp"

#include <sqlite3.h>

namespace pacman::server {

std::filesystem::path journal_of(const std::filesystem::path& file) {
  return file.string() + "-journal";
}

std::int64_t Sqlite::Row::integer(int column) const {
  return sqlite3_column_int64(statement, column);
}

std::string Sqlite::Row::text(int column) const {
  const auto* bytes = sqlite3_column_text(statement, column);
  return {bytes, bytes + sqlite3_column_bytes(statement, column)};
}

Sqlite::Blob Sqlite::Row::bytes(int column) const {
  const auto* first = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement, column));
  return {first, static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

Sqlite::Sqlite(const std::filesystem::path& file, std::chrono::milliseconds lock_wait)
    : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(file.string().c_str(), &opened);
  connection_.reset(opened);
  check(result);
  // SQLite would settle for reading, and fail only at the first high score.
  if (sqlite3_db_readonly(opened, "main") != 0) throw SqliteError("the file is read-only", false);
  sqlite3_busy_timeout(opened, static_cast<int>(lock_wait.count()));
}

void Sqlite::run(const char* sql, Values values, const std::function<void(const Row&)>& on_row) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);

  int index = 0;
  for (const auto& value : values) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      // A null pointer would bind NULL rather than the empty text.
      check(sqlite3_bind_text(statement, ++index, text->empty() ? "" : text->data(),
                              static_cast<int>(text->size()), nullptr));
    } else if (const auto* blob = std::get_if<Blob>(&value)) {
      check(blob->empty()
                ? sqlite3_bind_zeroblob(statement, ++index, 0)
                : sqlite3_bind_blob64(statement, ++index, blob->data(), blob->size(), nullptr));
    } else {
      check(sqlite3_bind_int64(statement, ++index, std::get<std::int64_t>(value)));
    }
  }

  int result = SQLITE_OK;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
    if (on_row) on_row(Row{statement});
  }
  check(result);
}

std::int64_t Sqlite::integer(const char* sql, Values values) {
  std::int64_t result = 0;
  run(sql, values, [&](const Row& row) { result = row.integer(0); });
  return result;
}

void Sqlite::transaction(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (...) {
    // Fails harmlessly where the error has already rolled the transaction back.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Sqlite::check_integrity() {
  run("PRAGMA integrity_check(1)", {}, [](const Row& row) {
    if (row.text(0) != "ok") throw SqliteError("it fails SQLite's integrity check", true);
  });
}

void Sqlite::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_DONE) return;
  throw SqliteError(sqlite3_errmsg(connection_.get()),
                    result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR);
}

}  // namespace pacman::server

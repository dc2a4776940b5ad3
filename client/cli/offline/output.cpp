#include "client/cli/offline/output.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <pacman/input_error.hpp>

#include "os/streams.hpp"

namespace pacman::cli {
namespace {

[[noreturn]] void fail_to_write(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), "cannot write " + what);
}

}  // namespace

void print_line(std::string_view line) {
  if (std::fwrite(line.data(), 1, line.size(), stdout) != line.size() ||
      std::putchar('\n') == EOF) {
    fail_to_write("the results");
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_to_write("the results");
}

ProgressLine::ProgressLine() : terminal_(os::is_terminal(stderr)) {}

void ProgressLine::show(std::string_view text) {
  if (!terminal_) return;
  std::fprintf(stderr, "\r%.*s\033[K", static_cast<int>(text.size()), text.data());
  showing_ = true;
}

void ProgressLine::clear() {
  if (std::exchange(showing_, false)) std::fputs("\r\033[K", stderr);
}

GrowingFile::GrowingFile(std::string path)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb"), std::fclose) {
  if (!file_) {
    throw InputError("cannot write " + path_ + ": " + std::generic_category().message(errno));
  }
}

void GrowingFile::append(std::span<const std::uint8_t> bytes) {
  if (bytes.empty()) return;
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
      std::fflush(file_.get()) != 0) {
    fail_to_write(path_);
  }
}

}  // namespace pacman::cli

#include "os/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace pacman::os {

void prepare_standard_streams() {
  // `open` takes the lowest free number. Opened for reading, it refuses writes as a closed one
  // does.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

void report_failure(const std::string& program, const std::string& sentence) {
  std::fprintf(stderr, "%s: %s\n", program.c_str(), sentence.c_str());
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool writes_to(std::FILE* stream, const std::filesystem::path& path) {
  struct stat open_file {};
  struct stat named_file {};
  return fstat(fileno(stream), &open_file) == 0 && stat(path.c_str(), &named_file) == 0 &&
         !S_ISCHR(open_file.st_mode) && open_file.st_dev == named_file.st_dev &&
         open_file.st_ino == named_file.st_ino;
}

std::optional<std::string> take_standard_input() {
  pollfd stream{STDIN_FILENO, POLLIN, 0};
  if (poll(&stream, 1, 0) <= 0) return "";
  std::array<char, 4096> text{};
  const auto size = read(STDIN_FILENO, text.data(), text.size());
  if (size <= 0) return std::nullopt;
  return std::string(text.data(), size);
}

bool write_to_standard_error(std::string_view text, std::chrono::milliseconds timeout) {
  pollfd stream{STDERR_FILENO, POLLOUT, 0};
  if (poll(&stream, 1, static_cast<int>(timeout.count())) == 0) return false;
  return write(STDERR_FILENO, text.data(), text.size()) >= 0;
}

StandardErrorSilencer::StandardErrorSilencer() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
  const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

StandardErrorSilencer::~StandardErrorSilencer() {
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

}  // namespace pacman::os

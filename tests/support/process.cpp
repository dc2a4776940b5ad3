#include "tests/support/process.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <system_error>
#include <thread>

namespace pacman::test {
namespace {

Arguments environment_for(const Launch& launch, const std::filesystem::path& home) {
  auto variables = launch.environment;
  variables.insert({{"HOME", home},
                    {"XDG_CONFIG_HOME", home / ".config"},
                    {"XDG_CACHE_HOME", home / ".cache"},
                    {"XDG_DATA_HOME", home / ".local/share"},
                    {"XDG_STATE_HOME", home / ".local/state"},
                    {"LANG", "C.UTF-8"}});
  for (const char* name :
       {"PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
    if (const char* value = std::getenv(name)) variables.emplace(name, value);
  }
  Arguments entries;
  for (const auto& [name, value] : variables) {
    entries.push_back(std::string(name).append("=").append(value));
  }
  return entries;
}

std::vector<char*> pointers_to(const Arguments& strings) {
  std::vector<char*> pointers;
  for (const auto& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

void redirect(int stream, const char* path, int flags) {
  const int file = open(path, flags, 0600);
  dup2(file, stream);
  if (file != stream) close(file);
}

}  // namespace

std::string program(std::string_view name) { return std::filesystem::path(PACMAN_BIN_DIR) / name; }

Process::Process(const Arguments& command, const Launch& launch)
    : home_(launch.home.empty() ? folder_ / "home" : launch.home), name_(command.at(0)) {
  std::filesystem::create_directories(home_);
  // Files rather than pipes: a child never blocks because the test is not reading.
  const auto out_file = folder_ / "out";
  const auto err_file = folder_ / "err";
  const Arguments environment = environment_for(launch, home_);
  const auto argv = pointers_to(command);
  const auto envp = pointers_to(environment);

  pid_ = fork();
  if (pid_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (pid_ > 0) return;

  prctl(PR_SET_PDEATHSIG, SIGKILL);
  redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
  redirect(STDOUT_FILENO, out_file.c_str(), O_WRONLY | O_CREAT | O_APPEND);
  redirect(STDERR_FILENO, err_file.c_str(), O_WRONLY | O_CREAT | O_APPEND);
  if (launch.close_standard_streams) {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) close(stream);
  }
  if (chdir(home_.c_str()) == 0) execvpe(argv[0], argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  if (running()) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  const std::string log = err();
  if (log.find("Sanitizer") != std::string::npos) ADD_FAILURE() << name_ << " reported:\n" << log;
}

bool Process::running() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) == pid_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

void Process::signal(int number) {
  if (running()) kill(pid_, number);
}

int Process::wait(std::chrono::milliseconds timeout) {
  eventually([&] { return !running(); }, timeout);
  if (!status_) throw std::runtime_error(name_ + " is still running. It logged:\n" + err());
  return *status_;
}

int Process::stop() {
  signal(SIGTERM);
  return wait();
}

std::string Process::out() const { return read_file(folder_ / "out"); }

std::string Process::err() const { return read_file(folder_ / "err"); }

std::string Process::wait_for_out(std::string_view text, std::chrono::milliseconds timeout) {
  return wait_for_line("out", text, timeout);
}

std::string Process::wait_for_err(std::string_view text, std::chrono::milliseconds timeout) {
  return wait_for_line("err", text, timeout);
}

std::string Process::wait_for_line(std::string_view stream, std::string_view text,
                                   std::chrono::milliseconds timeout) {
  std::optional<std::string> found;
  eventually(
      [&] {
        // Asked first, so that the last words of a child that has just ended are still read.
        const bool ended = !running();
        for (auto& line : lines(read_file(folder_ / stream))) {
          if (!found && line.find(text) != std::string::npos) found = std::move(line);
        }
        return found || ended;
      },
      timeout);
  if (!found) {
    throw std::runtime_error(name_ + " never wrote \"" + std::string(text) + "\". It logged:\n" +
                             err());
  }
  return *found;
}

Finished run(const Arguments& command, const Launch& launch) {
  Process process(command, launch);
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

std::vector<std::string> lines(std::string_view text) {
  std::vector<std::string> result;
  for (auto end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    result.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  return result;
}

Arguments joined(Arguments first, const Arguments& rest) {
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

}  // namespace pacman::test

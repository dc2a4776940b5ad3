#include "os/streams.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdlib>
#include <future>
#include <thread>

#include "os/windows/file_id.hpp"
#include "os/windows/wide.hpp"

namespace pacman::os {
namespace {

bool has_standard_error = true;

HANDLE handle_of(std::FILE* stream) {
  if (_fileno(stream) < 0) return INVALID_HANDLE_VALUE;
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

bool is_open(std::FILE* stream) { return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; }

// The console is the shell's too, so it is left as it was found.
void use_utf8_console() {
  static const UINT output_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(output_page); });
  if (DWORD mode = 0; GetConsoleMode(handle_of(stderr), &mode)) {
    SetConsoleMode(handle_of(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

// No one call tells whether a console, a pipe and a file have anything to read, so a thread waits.
std::shared_future<std::optional<std::string>> read_standard_input() {
  std::packaged_task<std::optional<std::string>()> read([]() -> std::optional<std::string> {
    std::array<char, 4096> text{};
    DWORD size = 0;
    ReadFile(GetStdHandle(STD_INPUT_HANDLE), text.data(), DWORD{text.size()}, &size, nullptr);
    if (size == 0) return std::nullopt;
    return std::string(text.data(), size);
  });
  auto result = read.get_future().share();
  std::thread(std::move(read)).detach();
  return result;
}

}  // namespace

void prepare_standard_streams() {
  // The window has no console of its own, but prints to that of a shell that starts it.
  const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) || GetConsoleOutputCP() != 0;
  has_standard_error = has_console || is_open(stderr);
  for (std::FILE* stream : {stdout, stderr}) {
    if (!is_open(stream)) std::freopen(has_console ? "CONOUT$" : "NUL", "w", stream);
    if (is_open(stream)) _setmode(_fileno(stream), _O_BINARY);
  }
  if (has_console) use_utf8_console();
}

void report_failure(const std::string& program, const std::string& sentence) {
  std::fprintf(stderr, "%s: %s\n", program.c_str(), sentence.c_str());
  if (has_standard_error) return;
  MessageBoxW(nullptr, to_wide(sentence).c_str(), to_wide(program).c_str(), MB_ICONERROR);
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool writes_to(std::FILE* stream, const std::filesystem::path& path) {
  const std::optional<FileId> id = file_id_of(handle_of(stream));
  return id && id == file_id(path);
}

std::optional<std::string> take_standard_input() {
  static auto next = read_standard_input();
  if (next.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return "";
  std::optional<std::string> text = next.get();
  if (text) next = read_standard_input();
  return text;
}

bool write_to_standard_error(std::string_view text, std::chrono::milliseconds /*timeout*/) {
  DWORD written = 0;
  return WriteFile(handle_of(stderr), text.data(), static_cast<DWORD>(text.size()), &written,
                   nullptr) != 0;
}

// No library that we use here writes there.
StandardErrorSilencer::StandardErrorSilencer() : saved_(-1) {}
StandardErrorSilencer::~StandardErrorSilencer() = default;

}  // namespace pacman::os

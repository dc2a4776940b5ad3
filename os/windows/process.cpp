#include "os/process.hpp"

#include <windows.h>

#include <mmsystem.h>
#include <psapi.h>

#include <memory>

#include "os/windows/wide.hpp"

namespace pacman::os {

std::filesystem::path executable_path() {
  constexpr DWORD longest_path = 32768;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

std::map<std::string, std::string> environment() {
  const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> block(GetEnvironmentStringsW(),
                                                                           FreeEnvironmentStringsW);
  std::map<std::string, std::string> variables;
  for (wchar_t* entry = block.get(); *entry != L'\0'; entry += std::wcslen(entry) + 1) {
    const std::wstring_view assignment = entry;
    const std::size_t equals = assignment.find(L'=');
    if (equals == assignment.npos) continue;
    // Case does not matter in a name here.
    std::wstring name(assignment.substr(0, equals));
    variables.emplace(to_utf8(CharUpperW(name.data())), to_utf8(assignment.substr(equals + 1)));
  }
  return variables;
}

// Windows has only the limit of its table of handles.
std::int64_t raise_open_file_limit() { return 1 << 24; }

void use_fine_timers() {
  timeBeginPeriod(1);
  // Windows 11 would forget that while the window of a host is minimised. MinGW lacks these names.
  constexpr auto power_throttling = static_cast<PROCESS_INFORMATION_CLASS>(4);
  constexpr ULONG ignore_timer_resolution = 4;
  struct {
    ULONG version = 1;
    ULONG controlled = ignore_timer_resolution;
    ULONG turned_on = 0;
  } throttling;
  SetProcessInformation(GetCurrentProcess(), power_throttling, &throttling, sizeof throttling);
}

std::int64_t resident_bytes() {
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
  return static_cast<std::int64_t>(memory.WorkingSetSize);
}

}  // namespace pacman::os

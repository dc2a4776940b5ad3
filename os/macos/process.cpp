#include "os/process.hpp"

#include <libproc.h>
#include <sys/resource.h>
#include <sys/syslimits.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace pacman::os {

std::filesystem::path executable_path() {
  std::array<char, PROC_PIDPATHINFO_MAXSIZE> path{};
  proc_pidpath(getpid(), path.data(), PROC_PIDPATHINFO_MAXSIZE);
  return path.data();
}

std::int64_t raise_open_file_limit() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  // The hard limit is infinite, which the soft one may not be.
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, OPEN_MAX);
  setrlimit(RLIMIT_NOFILE, &files);
  return sysconf(_SC_OPEN_MAX);
}

void use_fine_timers() {}

std::int64_t resident_bytes() {
  proc_taskinfo task{};
  proc_pidinfo(getpid(), PROC_PIDTASKINFO, 0, &task, sizeof task);
  return static_cast<std::int64_t>(task.pti_resident_size);
}

}  // namespace pacman::os

#include "app/files/files.hpp"

#include <cstdio>
#include <system_error>

#include <pacman/input_error.hpp>

#include "os/file.hpp"
#include "os/streams.hpp"

namespace pacman::app {

namespace fs = std::filesystem;

std::string read_start(const fs::path& path, std::size_t most) try {
  return os::read_start(path, most);
} catch (const std::system_error& error) {
  throw InputError(tr("{file}: {cause}", path.string(), error.code().message()));
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  if (os::writes_to(stdout, path)) {
    throw InputError(path.string() + " is to be read, so the output cannot go there too");
  }
  std::string contents = read_start(path, max_bytes + 1);
  if (contents.size() > max_bytes) {
    throw InputError(tr("{file}: larger than the limit of {size} bytes", path.string(), max_bytes));
  }
  return contents;
}

void require_separate_output(const fs::path& output, const std::vector<fs::path>& inputs) {
  if (os::writes_to(stdout, output) || os::writes_to(stderr, output)) {
    throw InputError(output.string() + " is also where the program prints; name another file");
  }
  for (const fs::path& input : inputs) {
    std::error_code no_such_file;
    if (fs::equivalent(output, input, no_such_file)) {
      throw InputError(output.string() + " is also read by this command; name another file");
    }
  }
}

}  // namespace pacman::app

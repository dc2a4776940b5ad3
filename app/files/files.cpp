#include "app/files/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <pacman/input_error.hpp>

#include "os/streams.hpp"

namespace pacman::app {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

}  // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const auto unreadable = [&] {
    return InputError(path.string() + ": " + std::generic_category().message(errno));
  };
  const File file(std::fopen(path.string().c_str(), "rb"));
  if (!file) throw unreadable();
  if (os::writes_to(stdout, path)) {
    throw InputError(path.string() + " is to be read, so the output cannot go there too");
  }

  constexpr std::size_t piece = 65536;
  std::string contents;
  while (std::feof(file.get()) == 0 && contents.size() <= max_bytes) {
    const std::size_t filled = contents.size();
    contents.resize(filled + piece);
    contents.resize(filled + std::fread(contents.data() + filled, 1, piece, file.get()));
    if (std::ferror(file.get()) != 0) throw unreadable();
  }
  if (contents.size() > max_bytes) {
    throw InputError(path.string() + ": larger than the limit of " + std::to_string(max_bytes) +
                     " bytes");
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

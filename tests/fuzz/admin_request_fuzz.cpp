// Whatever comes to the admin socket, as far as a running server's answer.

#include <cstdlib>
#include <thread>

#include <pacman/input_error.hpp>

#include "app/flags/flags.hpp"
#include "server/admin/admin.hpp"
#include "tests/support/files.hpp"

using namespace pacman;

namespace {

struct RunningAdmin {
  ~RunningAdmin() { host.stop(); }

  test::TempFolder folder;
  server::DiskArchive archive{server::DataFolder(folder.path()), {}};
  server::Host host{{.default_game = protocol::plan_builtin({}).value_or(protocol::GamePlan{})},
                    archive};
  server::DatabaseWatcher watcher{archive.database(), host};
  server::Admin admin{host, archive, watcher};
  std::jthread loop{[this] { host.run(); }};
};

}  // namespace

// A request survives being sent on, and gets whole lines or one of the two kinds of refusal.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static RunningAdmin running;
  const auto request = app::parse_admin_request({reinterpret_cast<const char*>(data), size});
  if (!request) return 0;
  const auto again = app::parse_admin_request(text_of(*request));
  if (!again || text_of(*again) != text_of(*request)) std::abort();
  try {
    if (request->command == "drain") {
      app::parse_seconds(request->argument);  // The command itself would end the server.
    } else if (!running.admin.handle(*request).ends_with('\n')) {
      std::abort();
    }
  } catch (const InputError&) {
    return 0;
  } catch (const std::runtime_error&) {
    return 0;
  }
  return 0;
}

#pragma once

// Opens a server's ports to the internet, on a thread of its own, so that neither the game nor the
// window ever waits for the router. It sends nothing, and has no thread, until `open` is called or
// there is something to remove.

#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "server/port_mapping/port_status.hpp"
#include "server/port_mapping/router.hpp"

namespace pacman::server {

class PortOpener {
 public:
  // Called on the opener's thread with each new answer. It must not call the opener.
  using Listener = std::function<void(const PortStatus&)>;

  // `notes` is the folder of its lasting mappings. It removes those that an earlier run has left.
  explicit PortOpener(std::vector<RouterSearch> searches = usual_searches(),
                      std::filesystem::path notes = {});
  // Waits until the mappings are removed.
  ~PortOpener();

  // In place of whatever was open. It keeps trying after a failure. With `may_last`, it also uses a
  // router that grants only lasting mappings.
  void open(const Ports& ports, Listener listener = {}, bool may_last = false);
  // The listener is not called once this has returned. The mappings go a moment later.
  void close();
  PortStatus status() const;

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace pacman::server

#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "client/cli/headless_client.hpp"

namespace pacman::cli {

// Any number of clients on one thread. They arrive no faster than a server admits one address.
class ClientPool {
 public:
  using MakeClient = std::function<std::unique_ptr<HeadlessClient>(std::size_t index)>;

  ClientPool(std::size_t size, MakeClient make_client);

  // Sleeps until some are due, and updates those.
  void update();
  // No more arrive after this.
  void close() { size_ = clients_.size(); }
  bool is_complete() const { return clients_.size() == size_; }
  const std::vector<std::unique_ptr<HeadlessClient>>& clients() const { return clients_; }

 private:
  std::size_t size_;
  MakeClient make_client_;
  std::vector<std::unique_ptr<HeadlessClient>> clients_;
  protocol::Time next_arrival_;
  protocol::Time next_share_;
  std::size_t share_ = 0;
};

}  // namespace pacman::cli

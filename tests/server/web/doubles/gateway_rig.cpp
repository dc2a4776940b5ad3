#include "tests/server/web/doubles/gateway_rig.hpp"

#include "server/storage/disk_archive.hpp"

namespace pacman::test {

GatewayRig::GatewayRig(server::GatewayOptions options, bool has_large_file)
    : archive_(std::make_unique<server::DiskArchive>(server::DataFolder(folder_ / "data"),
                                                     server::StorageOptions{})) {
  options.bind = protocol::Ip::from_v4({127, 0, 0, 1});
  options.page = folder_.write("page/index.html", "<p>Pac-Man").parent_path();
  folder_.write("page/build.txt", "abc123\n");
  if (has_large_file) resize_file(folder_.write("page/large.wasm", ""), large_file_bytes);

  const server::Config config{.default_game =
                                  protocol::plan_builtin({}).value_or(protocol::GamePlan{})};
  host_ = std::make_unique<server::Host>(config, *archive_, options.bind, 0);
  gateway_ = &open_gateway(*host_, options);
  thread_ = std::thread([this] { host_->run(); });
}

GatewayRig::~GatewayRig() {
  host_->stop();
  thread_.join();
}

}  // namespace pacman::test

#pragma once

// The page's files, and the answers to requests for them. All are read and compressed at the start,
// so no request ever names a path on the disk.

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/web/link_preview.hpp"

namespace pacman::server {

struct HttpRequest {
  std::string_view method;
  std::string_view target;
  std::string_view accept_encoding;
  std::string_view if_none_match;
  std::string_view host{};
};

struct HttpResponse {
  int status = 0;
  std::vector<std::pair<std::string, std::string>> headers;
  std::shared_ptr<const std::string> body;  // Never null. Also given for HEAD, for its length.
};

HttpResponse plain_response(int status, const std::string& sentence);

// The last segment of the path, or "index.html". Nothing for a path that tries to climb or hide.
std::optional<std::string_view> name_in(std::string_view target);

class Site {
 public:
  static constexpr std::size_t max_bytes = 64'000'000;

  // Throws std::runtime_error with one sentence.
  explicit Site(const std::filesystem::path& folder, LinkPreview preview = {});

  // The word in build.txt, or empty.
  const std::string& build() const { return build_; }
  // Sets what gateway.json says.
  void describe_server(const std::string& json);

  HttpResponse respond(const HttpRequest& request) const;

 private:
  struct Asset {
    Asset(std::string_view media_type, const std::string& contents);

    std::string type;
    std::string tag;
    std::shared_ptr<const std::string> plain;
    std::shared_ptr<const std::string> gzipped;  // Null where that would be no smaller.
  };

  std::optional<Asset> front_page_for(const HttpRequest& request) const;
  std::string caching_of(std::string_view name, std::string_view target) const;

  std::map<std::string, Asset, std::less<>> files_;
  std::string build_;
  LinkPreview preview_;
};

}  // namespace pacman::server

#include "server/web/origins.hpp"

#include <algorithm>
#include <sstream>

#include <pacman/input_error.hpp>

#include "protocol/text.hpp"

namespace pacman::server {

std::vector<std::string> parse_origins(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  std::vector<std::string> origins;
  for (std::string word; words >> word;) {
    std::string origin = protocol::comparable_name(word);
    if (origin.ends_with('/')) origin.pop_back();
    const bool is_secure = origin.starts_with("https://");
    if ((!is_secure && !origin.starts_with("http://")) || std::ranges::count(origin, '/') != 2 ||
        origin.ends_with('/') || origin.find_first_of("*?#@") != std::string::npos) {
      throw InputError("\"" + word +
                       "\" is not an origin such as https://example.org, with no path");
    }
    if (origin.ends_with(is_secure ? ":443" : ":80")) origin.resize(origin.rfind(':'));
    origins.push_back(origin);
  }
  return origins;
}

bool is_origin_of(std::string_view origin, std::string_view host) {
  const std::string name(host);
  return origin == "http://" + name || origin == "https://" + name;
}

}  // namespace pacman::server

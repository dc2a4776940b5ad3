// The high scores that the page keeps in a browser.

#include <cstdlib>

#include "client/web/services/browser_scores.hpp"
#include "protocol/text.hpp"
#include "tests/client/web/browser_double.hpp"

using namespace pacman;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  test::stored = {{"scores.json", std::string(data, data + size)}};
  for (const auto& entry : web::stored_scores().value_or(std::vector<protocol::ScoreEntry>())) {
    if (!protocol::is_plain_text(entry.score.name, protocol::max_name_length)) std::abort();
  }
  return 0;
}

// What a chat program shows for a link to the page. It never learns what follows the link's #.
#pragma once

#include <string>
#include <string_view>

namespace pacman::server {

// What is left empty stays as the page has it.
struct LinkPreview {
  std::string title;
  std::string description;
  std::string page_url;  // Ends in a slash.
};

// Fills in the page's Open Graph tags. Their picture needs a whole address.
std::string with_preview(std::string page, const LinkPreview& preview);

}  // namespace pacman::server

#include "server/web/link_preview.hpp"

namespace pacman::server {
namespace {

std::string escaped_for_attribute(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    escaped += is_markup ? "&#" + std::to_string(letter) + ';' : std::string(1, letter);
  }
  return escaped;
}

void set_tag(std::string& page, const std::string& property, const std::string& text,
             bool is_prefix) {
  const std::string opening = "property=\"og:" + property + "\" content=\"";
  const std::size_t tag = page.find(opening);
  if (tag == std::string::npos || text.empty()) return;
  const std::size_t start = tag + opening.size();
  page.replace(start, is_prefix ? 0 : page.find('"', start) - start, escaped_for_attribute(text));
}

}  // namespace

std::string with_preview(std::string page, const LinkPreview& preview) {
  set_tag(page, "title", preview.title, false);
  set_tag(page, "description", preview.description, false);
  set_tag(page, "image", preview.page_url, true);
  return page;
}

}  // namespace pacman::server

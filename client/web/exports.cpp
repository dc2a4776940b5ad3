// What the browser asks of the program. script/program.ts is the other side.

#include <nlohmann/json.hpp>

#include "client/web/browser.hpp"
#include "client/web/page.hpp"

#define FOR_BROWSER(name) __attribute__((export_name(#name))) name

namespace pacman::web {
namespace {

// A page has no `main` whose frame could hold it, as each call returns to the browser.
PageLoop* the_page = nullptr;

std::string handed(int size) { return browser::take_handed(size).value_or(""); }

}  // namespace

void FOR_BROWSER(start)(int json_size) { the_page = new PageLoop(read_start(handed(json_size))); }

void FOR_BROWSER(step)(int json_size, float pixel_ratio) {
  the_page->step(read_reports(handed(json_size)), pixel_ratio);
}

void FOR_BROWSER(draw)(float width, float height) { the_page->draw({width, height}); }

void FOR_BROWSER(suspend)() { the_page->suspend(); }

void FOR_BROWSER(print_figures)() {
  const client::NetworkFigures* figures = the_page->figures();
  if (figures == nullptr) return;
  const nlohmann::json line{{"turns_sent", figures->turns_sent},
                            {"turns_on_time", figures->turns_on_time},
                            {"reconnections", figures->reconnections},
                            {"rtt_ms", figures->rtt_ms},
                            {"loss", figures->loss}};
  browser::print(browser::Level::log, line.dump());
}

}  // namespace pacman::web

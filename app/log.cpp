#include "app/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "protocol/text.hpp"

namespace pacman::app {
namespace {

LogFormat current_format = LogFormat::plain;

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("pacman", std::make_shared<spdlog::sinks::stderr_sink_mt>());
    made.set_pattern("%v");
    return made;
  }();
  return instance;
}

void write(spdlog::level::level_enum level, std::string_view text) {
  std::string line = protocol::printable(text);
  if (current_format == LogFormat::json) line = nlohmann::json(line).dump();
  logger().log(level, spdlog::string_view_t(line));
}

const char* pattern_of(LogFormat format) {
  switch (format) {
    case LogFormat::timed: return "%Y-%m-%dT%H:%M:%S.%eZ %l %v";
    case LogFormat::json: return R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})";
    case LogFormat::plain: break;
  }
  return "%v";
}

}  // namespace

void set_log_format(LogFormat format) {
  current_format = format;
  logger().set_pattern(pattern_of(format), spdlog::pattern_time_type::utc);
}

void log_info(std::string_view text) { write(spdlog::level::info, text); }
void log_warning(std::string_view text) { write(spdlog::level::warn, text); }
void log_error(std::string_view text) { write(spdlog::level::err, text); }

}  // namespace pacman::app

#include "app/log/log.hpp"

#include <spdlog/async.h>
#include <spdlog/sinks/base_sink.h>

#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>

#include "os/streams.hpp"
#include "protocol/text.hpp"

namespace pacman::app {
namespace {

constexpr std::size_t queued_lines = 1024;

// Standard error may be a pipe that nobody reads. After one wait, lines are dropped until it moves
// again, so that it cannot keep the program from exiting.
class LossySink : public spdlog::sinks::base_sink<std::mutex> {
  void sink_it_(const spdlog::details::log_msg& message) override {
    const std::chrono::milliseconds timeout(blocked_ ? 0 : 500);
    spdlog::memory_buf_t line;
    formatter_->format(message, line);
    blocked_ = !os::write_to_standard_error({line.data(), line.size()}, timeout);
  }
  void flush_() override {}

  bool blocked_ = false;
};

struct Log {
  Log() { logger->set_pattern("%v"); }

  LogFormat format = LogFormat::plain;
  spdlog::sink_ptr sink = std::make_shared<LossySink>();
  std::shared_ptr<spdlog::details::thread_pool> writer;
  std::shared_ptr<spdlog::logger> logger = std::make_shared<spdlog::logger>("pacman", sink);
};

Log& the_log() {
  static Log log;
  return log;
}

void write(spdlog::level::level_enum level, std::string_view text) {
  std::string line = protocol::printable(text);
  if (the_log().format == LogFormat::json) line = nlohmann::json(line).dump();
  the_log().logger->log(level, spdlog::string_view_t(line));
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
  Log& log = the_log();
  log.format = format;
  log.writer = std::make_shared<spdlog::details::thread_pool>(queued_lines, 1);
  log.logger = std::make_shared<spdlog::async_logger>(
      "pacman", log.sink, log.writer, spdlog::async_overflow_policy::overrun_oldest);
  log.logger->set_pattern(pattern_of(format), spdlog::pattern_time_type::utc);
}

void log_info(std::string_view text) { write(spdlog::level::info, text); }
void log_warning(std::string_view text) { write(spdlog::level::warn, text); }
void log_error(std::string_view text) { write(spdlog::level::err, text); }

}  // namespace pacman::app

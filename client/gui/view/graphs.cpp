#include "client/gui/view/graphs.hpp"

#include "client/gui/art/palette.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

constexpr double graph_interval = 0.25;
constexpr std::size_t kept_samples = 48;

struct Series {
  Msgid label;
  Msgid figure;
  // The graph is at least this tall, so that a quiet line looks quiet.
  float least_top;
  Colour colour;
};

constexpr std::array<Series, 4> all_series{
    {{msgid("Ping"), msgid("{number} ms"), 100, ink::info},
     {msgid("network", "Loss"), msgid("{number}%"), 10, ink::bad},
     {msgid("Corrections"), msgid("{number}/s"), 12, ink::accent},
     {msgid("Frame"), msgid("{number} ms"), 34, ink::good}}};

}  // namespace

void Graphs::record(double frame_seconds, const std::optional<client::NetworkFigures>& figures) {
  slowest_frame_ = std::max(slowest_frame_, frame_seconds);
  since_sample_ += frame_seconds;
  if (since_sample_ < graph_interval) return;

  const client::NetworkFigures now = figures.value_or(client::NetworkFigures{});
  const std::uint64_t corrections = now.corrections - std::min(corrections_, now.corrections);
  samples_.push_back({to_float(now.rtt_ms), to_float(100 * now.loss),
                      to_float(corrections) / to_float(since_sample_),
                      to_float(1000 * slowest_frame_)});
  if (samples_.size() > kept_samples) samples_.pop_front();
  connected_ = figures.has_value();
  corrections_ = now.corrections;
  since_sample_ = slowest_frame_ = 0;
}

void Graphs::draw(Canvas& canvas) const {
  if (samples_.empty()) return;
  const float unit = std::ceil(canvas.unit() / 2);
  const std::size_t first = connected_ ? 0 : all_series.size() - 1;
  const float height = (to_float(all_series.size() - first) * 32 + 6) * unit;
  const Rect panel{4 * unit, canvas.size().y - height - 18 * canvas.unit(), 108 * unit, height};
  canvas.rounded_rectangle(panel, 4 * unit, faded(ink::panel, 0.9F));
  canvas.rounded_outline(panel, 4 * unit, unit, ink::rule);

  Rect plot{panel.x + 6 * unit, panel.y + 16 * unit, 2 * kept_samples * unit, 16 * unit};
  for (std::size_t i = first; i < all_series.size(); ++i, plot.y += 32 * unit) {
    const Series& series = all_series[i];
    draw_text(canvas, series.label, {plot.x, plot.y - 10 * unit},
              {.shade = ink::quiet, .scale = unit});
    draw_text(canvas, Sentence(series.figure, {std::lround(samples_.back()[i])}),
              {plot.right(), plot.y - 10 * unit}, {ink::text, Face::text, Align::right, unit});
    canvas.rectangle(plot, faded(series.colour, 0.08F));

    float top = series.least_top;
    for (const Sample& sample : samples_) top = std::max(top, sample[i]);
    float x = plot.right() - 2 * unit * to_float(samples_.size());
    for (const Sample& sample : samples_) {
      const float bar = std::max(std::round(plot.height * sample[i] / top), 1.F);
      canvas.rectangle({x, plot.bottom() - bar, 2 * unit, bar},
                       {series.colour, faded(series.colour, 0.4F)});
      x += 2 * unit;
    }
  }
}

}  // namespace pacman::gui

#include "tools/match/stats/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array<const char*, 7> kPalette{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                              "#e69f00", "#56b4e9", "#888888"};

struct Axis {
  double lowest;
  double highest;
  double first_pixel;
  double last_pixel;

  double pixel(double value) const {
    const double share = (std::clamp(value, lowest, highest) - lowest) / (highest - lowest);
    return std::round(std::lerp(first_pixel, last_pixel, share) * 10) / 10;
  }

  // A few multiples of 1, 2 or 5 times a power of ten.
  std::vector<double> ticks() const {
    const double rough = (highest - lowest) / 8;
    double step = std::pow(10, std::floor(std::log10(rough)));
    step *= rough > 5 * step ? 10 : rough > 2 * step ? 5 : rough > step ? 2 : 1;
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(lowest / step)); i * step <= highest; ++i) {
      values.push_back(i * step);
    }
    return values;
  }
};

// The first estimates swing wildly, and would flatten the rest if they set the scale.
Axis value_axis(const std::vector<Curve>& curves, double last_x) {
  double lowest = -1;
  double highest = 1;
  for (const Curve& curve : curves) {
    for (const Point point : curve.points) {
      if (point.x < last_x / 10 || !std::isfinite(point.value)) continue;
      lowest = std::min(lowest, point.value);
      highest = std::max(highest, point.value);
    }
  }
  const double padding = (highest - lowest) / 15;
  return {lowest - padding, highest + padding, 270, 10};
}

std::string grid_svg(const Axis& x, const Axis& y) {
  std::string svg;
  for (const double value : y.ticks()) {
    svg += fmt::format(
        "<path d='M{0} {1}H{2}' stroke='{3}'/>"
        "<text x='{0}' y='{1}' dx='-8' dy='.3em' text-anchor='end'>{4:.8g}</text>\n",
        x.first_pixel, y.pixel(value), x.last_pixel, value == 0 ? "#888" : "#8884", value);
  }
  for (const double value : x.ticks()) {
    svg += fmt::format("<text x='{}' y='{}' text-anchor='middle'>{:.8g}</text>\n", x.pixel(value),
                       y.first_pixel + 24, value);
  }
  return svg;
}

const char* color_of(const Curve& curve) { return kPalette[curve.color % kPalette.size()]; }

}  // namespace

std::string plot_svg(const std::vector<Curve>& curves, double last_x) {
  const Axis x{0, last_x > 0 ? last_x : 1, 65, 765};
  const Axis y = value_axis(curves, last_x);
  std::string svg =
      "<svg class='plot' xmlns='http://www.w3.org/2000/svg' viewBox='0 0 800 300' role='img' "
      "fill='currentColor'>\n" +
      grid_svg(x, y);
  for (const Curve& curve : curves) {
    svg += fmt::format("<polyline fill='none' stroke='{}' {} points='", color_of(curve),
                       curve.is_dashed ? "stroke-dasharray='4'" : "stroke-width='2'");
    for (const Point point : curve.points) {
      svg += fmt::format("{},{} ", x.pixel(point.x), y.pixel(point.value));
    }
    svg += "'/>\n";
  }
  return svg + "</svg>\n";
}

std::string plot_html(const std::vector<Curve>& curves, double last_x) {
  std::string legend;
  for (const Curve& curve : curves) {
    if (curve.label.empty()) continue;
    legend += fmt::format("<span style='color:{}'>{}</span>&nbsp;{} &emsp;", color_of(curve),
                          curve.is_dashed ? "&#9476;" : "&#9473;", escape_html(curve.label));
  }
  return fmt::format("\n{}<p>{}</p>\n", plot_svg(curves, last_x), legend);
}

}  // namespace amazons::match

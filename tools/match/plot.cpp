#include "tools/match/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "engine/support/text.hpp"

namespace amazons::match {
namespace {

// Okabe and Ito's colours, which colour-blind readers can tell apart.
constexpr std::array<const char*, 7> kPalette{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                              "#e69f00", "#56b4e9", "#000000"};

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
    const double rough = std::max((highest - lowest) / 8, 1.0);
    double step = std::pow(10, std::floor(std::log10(rough)));
    step *= rough > 5 * step ? 10 : rough > 2 * step ? 5 : rough > step ? 2 : 1;
    std::vector<double> values;
    for (auto i = std::llround(std::ceil(lowest / step)); i * step <= highest; ++i) {
      values.push_back(i * step);
    }
    return values;
  }
};

// The first games swing wildly, and would flatten the rest if they set the scale.
Axis value_axis(const std::vector<Curve>& curves, double games) {
  double lowest = -1;
  double highest = 1;
  for (const Curve& curve : curves) {
    for (const Point point : curve.points) {
      if (point.games < games / 10 || !std::isfinite(point.value)) continue;
      lowest = std::min(lowest, point.value);
      highest = std::max(highest, point.value);
    }
  }
  const double padding = (highest - lowest) / 15;
  return {lowest - padding, highest + padding, 270, 10};
}

void draw_grid(std::ostream& out, const Axis& x, const Axis& y) {
  for (const double value : y.ticks()) {
    out << "<path d='M" << x.first_pixel << ' ' << y.pixel(value) << 'H' << x.last_pixel
        << "' stroke='" << (value == 0 ? "#888" : "#e4e4e4") << "'/><text x='" << x.first_pixel - 8
        << "' y='" << y.pixel(value) + 4 << "' text-anchor='end'>" << format_fixed(value, 0)
        << "</text>\n";
  }
  for (const double games : x.ticks()) {
    out << "<text x='" << x.pixel(games) << "' y='" << y.first_pixel + 20
        << "' text-anchor='middle'>" << format_fixed(games, 0) << "</text>\n";
  }
}

}  // namespace

std::string plot_html(const std::vector<Curve>& curves, double games) {
  const Axis x{0, std::max(games, 1.0), 55, 775};
  const Axis y = value_axis(curves, games);
  std::ostringstream svg;
  std::ostringstream legend;
  draw_grid(svg, x, y);
  for (const Curve& curve : curves) {
    const char* const color = kPalette[curve.color % kPalette.size()];
    svg << "<polyline fill='none' stroke='" << color << "' "
        << (curve.is_dashed ? "stroke-dasharray='4'" : "stroke-width='2'") << " points='";
    for (const Point point : curve.points) {
      svg << x.pixel(point.games) << ',' << y.pixel(point.value) << ' ';
    }
    svg << "'/>\n";
    if (curve.label.empty()) continue;
    legend << "<span style='color:" << color << "'>" << (curve.is_dashed ? "&#9476;" : "&#9473;")
           << "</span> " << escape_html(curve.label) << " &emsp;";
  }
  return "\n<svg viewBox='0 0 800 300' role='img'>\n" + svg.str() + "</svg>\n<p>" + legend.str() +
         "</p>\n";
}

}  // namespace amazons::match

#pragma once

#include <string>
#include <vector>

namespace amazons::match {

struct Point {
  double x;      // such as games or hours
  double value;  // an infinite one is drawn at the edge
};

struct Curve {
  std::string label;  // empty to stay out of the legend
  std::size_t color = 0;
  bool is_dashed = false;
  std::vector<Point> points{};
};

// An <svg> element that charts the curves from 0 to `last_x`. It may be a file of its own.
std::string plot_svg(const std::vector<Curve>& curves, double last_x);

// The same with a legend.
std::string plot_html(const std::vector<Curve>& curves, double last_x);

}  // namespace amazons::match

#pragma once

#include <string>
#include <vector>

namespace amazons::match {

struct Point {
  double games;
  double value;  // an infinite one is drawn at the edge
};

struct Curve {
  std::string label;  // empty to stay out of the legend
  std::size_t color = 0;
  bool is_dashed = false;
  std::vector<Point> points{};
};

// An inline SVG chart from 0 to `games`, and its legend.
std::string plot_html(const std::vector<Curve>& curves, double games);

}  // namespace amazons::match

#pragma once

#include <string_view>

// The build embeds report.css and report.js.
namespace amazons::match {

std::string_view report_style();
std::string_view report_script();

}  // namespace amazons::match

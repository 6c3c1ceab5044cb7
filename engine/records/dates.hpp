#pragma once

#include <string>
#include <string_view>

namespace amazons {

// The date in a text such as "2018.08.03 14:00 Hefei" or "3 August 2018", as far as it is certain:
// "2018-08-03", "2018-08", "2018" or nothing. Of 01/02/2018 only the year is. SGF's lists, such as
// "2018-08-03,04", stay as they are.
std::string iso_date(std::string_view text);

}  // namespace amazons

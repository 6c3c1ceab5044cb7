#pragma once

#include <stdexcept>

namespace amazons {

// Something a user sent cannot be used. The message names the cause and is fit to show as it is.
// Whatever throws it has changed nothing.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace amazons

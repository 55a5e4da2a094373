#pragma once

#include "cli/command.hpp"

namespace graze::cli {

Command collide_command();
Command compare_command();
Command info_command();

}  // namespace graze::cli

#pragma once

#include "cli/command.hpp"

namespace graze::cli {

Command bake_command();

}  // namespace graze::cli

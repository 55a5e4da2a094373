#include <graze/version.h>

#include <graze/backend.hpp>
#include <iostream>

#include "cli/commands/commands.hpp"

namespace graze::cli {

int run_info() {
  const Backend chosen = active_backend();
  std::cout << "version: " << graze_version() << "\navailable:";
  for (const Backend backend : available_backends()) std::cout << ' ' << backend_name(backend);
  std::cout << "\nchosen: " << backend_name(chosen) << '\n';
  return 0;
}

}  // namespace graze::cli

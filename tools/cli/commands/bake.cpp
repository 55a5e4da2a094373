#include <filesystem>
#include <iostream>
#include <stdexcept>

#include "cli/bake/batch.hpp"
#include "cli/bake/preview.hpp"
#include "cli/bake/writers.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

void check_sheets(const std::vector<Sheet>& sheets, const BakeArguments& arguments) {
  std::uint64_t proxies = 0;
  for (const Sheet& sheet : sheets) {
    for (const std::string& input : {sheet.path, sheet.source}) {
      arguments.output.refuse_to_overwrite(input);
      if (arguments.preview) arguments.preview->refuse_to_overwrite(input);
    }
    proxies += sheet.frames.size() * arguments.settings.rotations.value_or(1);
  }
  if (proxies > max_baked_proxies) {
    throw std::runtime_error("--rotations gives " + std::to_string(proxies) +
                             " proxies, more than the limit of " +
                             std::to_string(max_baked_proxies));
  }
}

/// Names each proxy that is over the limit, and says whether there was none.
bool all_within(const std::vector<BakedSprite>& sprites, double limit) {
  bool within = true;
  for (const BakedSprite& sprite : sprites) {
    for (const Pose& pose : sprite.poses) {
      if (pose.overshoot <= limit) continue;
      report_error(pose.name + ": an overshoot of " + percent(pose.overshoot) +
                   " is over --max-overshoot " + number_text(static_cast<float>(100 * limit)) +
                   "%");
      within = false;
    }
  }
  return within;
}

}  // namespace

int run_bake(const BakeArguments& arguments) {
  const auto& [inputs, output, preview, grid, settings, max_overshoot] = arguments;
  const std::vector<Sheet> sheets = load_sheets(inputs, grid, settings.options.alpha_threshold);
  check_sheets(sheets, arguments);
  const std::string extension = extension_of(output.name());
  const Output kind = extension == ".hpp" || extension == ".h" ? Output::header : Output::proxies;
  output.check(kind);
  if (preview) preview->check(Output::picture);
  const std::vector<BakedSprite> sprites = bake_sheets(sheets, settings);

  // The output comes after all else that can fail. The preview helps most when the limit is missed.
  if (preview) preview->write(Output::picture, contact_sheet(sprites));
  if (max_overshoot && !all_within(sprites, *max_overshoot)) return 1;
  const std::string stem = std::filesystem::path(output.name()).stem().string();
  output.write(kind,
               kind == Output::header ? proxies_header(sprites, stem) : proxies_json(sprites));
  (output.name() == "-" || (preview && preview->name() == "-") ? std::cerr : std::cout)
      << overshoot_table(sprites, settings.compare);
  return 0;
}

}  // namespace graze::cli

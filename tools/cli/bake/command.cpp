#include "cli/bake/command.hpp"

#include <filesystem>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <utility>

#include "cli/bake/batch.hpp"
#include "cli/bake/numbers.hpp"
#include "cli/bake/preview.hpp"
#include "cli/bake/writers.hpp"
#include "cli/io/error.hpp"
#include "cli/io/file.hpp"
#include "cli/io/text.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;

struct Options {
  std::vector<std::string> inputs;
  std::optional<std::string> output, method, grid, pivot, max_overshoot, preview;
  std::optional<std::uint64_t> boxes, alpha_threshold, margin, spacing, rotations;
  bool compare = false;
};

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  UsageError(const std::string& flag, const std::string& expected, const std::string& given)
      : std::runtime_error(flag + ": expected " + expected + ", not '" + given + "'") {}
};

/// The text before and after the first of `separators`. Without one, both are the whole text.
std::pair<std::string, std::string> halves(const std::string& text, const char* separators) {
  const std::size_t at = text.find_first_of(separators);
  return {text.substr(0, at), at == std::string::npos ? text : text.substr(at + 1)};
}

std::optional<SheetGrid> grid_of(const Options& options) {
  if (!options.grid) {
    if (options.margin || options.spacing) throw UsageError("--margin and --spacing need --grid");
    return {};
  }
  const auto [first, second] = halves(*options.grid, "xX");
  const std::optional<int> width = parse_whole(first, 1, max_image_side);
  const std::optional<int> height = parse_whole(second, 1, max_image_side);
  if (!width || !height) throw UsageError("--grid", "a cell size such as 80x110", *options.grid);
  return SheetGrid{{*width, *height},
                   static_cast<int>(options.margin.value_or(0)),
                   static_cast<int>(options.spacing.value_or(0))};
}

std::optional<Vec2> pivot_of(const Options& options) {
  if (!options.pivot) return {};
  if (!options.rotations) throw UsageError("--pivot needs --rotations");
  const auto [first, second] = halves(*options.pivot, ",");
  const std::optional<double> x = parse_number(first, -max_image_side, max_image_side);
  const std::optional<double> y = parse_number(second, -max_image_side, max_image_side);
  if (!x || !y || first == *options.pivot) {
    throw UsageError("--pivot", "a point in texels such as 40,55.5", *options.pivot);
  }
  return Vec2{static_cast<float>(*x), static_cast<float>(*y)};
}

std::optional<double> limit_of(const Options& options) {
  if (!options.max_overshoot) return {};
  const std::string& text = *options.max_overshoot;
  const bool in_percent = text.ends_with('%');
  // As an exponent, so that "7%" and "0.07" round to the same number.
  const std::optional<double> limit =
      parse_number(in_percent ? text.substr(0, text.size() - 1) + "e-2" : text, 0, 1e12);
  if (!limit) throw UsageError("--max-overshoot", "a limit such as 25% or 0.25", text);
  if (!in_percent && *limit >= 5) {
    report_warning("--max-overshoot " + text + " means " + percent(*limit) + "; did you mean " +
                   text + "%?");
  }
  return limit;
}

BakeSettings settings_of(const Options& options) {
  BakeSettings settings;
  BakeOptions& bake = settings.options;
  bake.max_boxes = static_cast<std::uint32_t>(options.boxes.value_or(bake.max_boxes));
  bake.alpha_threshold = static_cast<std::uint8_t>(options.alpha_threshold.value_or(0));
  if (options.method == "bands") {
    bake.method = BakeMethod::bands;
  } else if (options.method && options.method != "tight") {
    throw UsageError("--method", "tight or bands", *options.method);
  }
  if (options.rotations) settings.rotations = static_cast<std::uint32_t>(*options.rotations);
  settings.pivot = pivot_of(options);
  settings.compare = options.compare;
  settings.preview = options.preview.has_value();
  return settings;
}

void check_output_names(const Options& options) {
  // `-o *.png` must not cost anyone a sprite.
  if (extension_of(*options.output) == ".png") {
    throw UsageError("--output", "a .json or .hpp file", *options.output);
  }
  if (!options.preview) return;
  if (extension_of(*options.preview) != ".svg") {
    throw UsageError("--preview", "a .svg file", *options.preview);
  }
  if (fs::absolute(*options.preview).lexically_normal() ==
      fs::absolute(*options.output).lexically_normal()) {
    throw UsageError("--preview and --output name the same file");
  }
}

void check_sheets(const std::vector<Sheet>& sheets, const Options& options) {
  std::uint64_t proxies = 0;
  for (const Sheet& sheet : sheets) {
    for (const std::string& input : {sheet.path, sheet.source}) {
      refuse_to_overwrite(input, *options.output);
      if (options.preview) refuse_to_overwrite(input, *options.preview);
    }
    proxies += sheet.frames.size() * options.rotations.value_or(1);
  }
  if (proxies > max_baked_proxies) {
    throw std::runtime_error("--rotations gives " + std::to_string(proxies) +
                             " proxies, more than the limit of " +
                             std::to_string(max_baked_proxies));
  }
}

/// Names each proxy that is over the limit, and says whether there was none.
bool all_within(const std::vector<BakedSprite>& sprites, double limit,
                const std::string& as_given) {
  bool within = true;
  for (const BakedSprite& sprite : sprites) {
    for (const Pose& pose : sprite.poses) {
      if (pose.overshoot <= limit) continue;
      report_error(pose.name + ": an overshoot of " + percent(pose.overshoot) +
                   " is over --max-overshoot " + as_given);
      within = false;
    }
  }
  return within;
}

int run(const Options& options) {
  check_output_names(options);
  const BakeSettings settings = settings_of(options);
  const std::optional<SheetGrid> grid = grid_of(options);
  const std::optional<double> limit = limit_of(options);
  const std::vector<Sheet> sheets =
      load_sheets(options.inputs, grid, settings.options.alpha_threshold);
  check_sheets(sheets, options);
  const std::vector<BakedSprite> sprites = bake_sheets(sheets, settings);

  // The output comes after all else that can fail. The preview helps most when the limit is missed.
  if (options.preview) write_file(*options.preview, contact_sheet(sprites));
  if (limit && !all_within(sprites, *limit, *options.max_overshoot)) return 1;
  const std::string& output = *options.output;
  const bool as_header = extension_of(output) == ".hpp" || extension_of(output) == ".h";
  write_file(output, as_header ? proxies_header(sprites, fs::path(output).stem().string())
                               : proxies_json(sprites));
  std::cout << overshoot_table(sprites, options.compare);
  return 0;
}

}  // namespace

Command bake_command() {
  const auto options = std::make_shared<Options>();
  return {
      "bake",
      "Derive proxies from sprites",
      {{"INPUT", "PNGs, JSON or XML atlases, and folders of them", &options->inputs, "", true},
       {"-o,--output", "A graze-proxies file, or a C++ header if it ends in .hpp", &options->output,
        "OUT", true},
       {"--boxes", "The most boxes in a proxy (default 16)", Integer{&options->boxes, 1, 1024},
        "N"},
       {"--alpha-threshold", "A texel is solid if its alpha is above this (default 0)",
        Integer{&options->alpha_threshold, 0, 254}, "0-254"},
       {"--method", "tight (the default) or bands", &options->method, "NAME"},
       {"--grid", "Cut each PNG into cells of this many texels", &options->grid, "WxH"},
       {"--margin", "Texels around a grid", Integer{&options->margin, 0, max_image_side}, "N"},
       {"--spacing", "Texels between cells", Integer{&options->spacing, 0, max_image_side}, "N"},
       {"--rotations", "Bake each sprite at N angles, clockwise",
        Integer{&options->rotations, 1, 4096}, "N"},
       {"--pivot", "The texel position to turn about (default: the centre)", &options->pivot,
        "X,Y"},
       {"--max-overshoot", "Fail if a sprite is over this, as in 25% or 0.25",
        &options->max_overshoot, "LIMIT"},
       {"--preview", "Also draw the boxes over the art", &options->preview, "FILE.svg"},
       {"--compare", "Add bands, convex hull and bounding box to the table", &options->compare}},
      [options] {
        try {
          return run(*options);
        } catch (const UsageError& error) {
          report_error(std::string(error.what()) + " (see --help)");
          return 2;
        }
      }};
}

}  // namespace graze::cli

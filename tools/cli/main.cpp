// The arguments of every command. CLI11 is slow to compile, so no other file includes it.

#include <graze/version.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <vector>

#include "cli/bake/writers.hpp"
#include "cli/commands/commands.hpp"
#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

constexpr int failure = 1;
constexpr int usage_error = 2;

/// For a check of an option's value; CLI11 adds the option's name.
void expect(bool valid, const std::string& what, const std::string& given) {
  if (!valid) throw CLI::ValidationError("expected " + what + ", not '" + given + "'");
}

/// CLI11 alone would read "010" as octal and let "-1" wrap around.
std::string decimal(const std::string& text) {
  std::uint64_t value = 0;
  const auto [stop, problem] = std::from_chars(text.data(), text.data() + text.size(), value);
  expect(problem == std::errc{} && *stop == '\0', "a whole number", text);
  return std::to_string(value);
}

Size cell_size(const std::string& text) {
  const std::size_t cross = text.find_first_of("xX");
  const auto side = [&](const std::string& part) {
    const double texels = parse_number(part).value_or(0);
    expect(texels >= 1 && texels <= max_image_side && texels == static_cast<int>(texels),
           "a cell size such as 80x110", text);
    return static_cast<int>(texels);
  };
  // Without a cross, both parts are the whole text.
  return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

Vec2 point(const std::string& text) {
  const std::size_t comma = text.find(',');
  const auto coordinate = [&](const std::string& part) {
    const std::optional<double> texels = parse_number(part);
    expect(comma != std::string::npos && texels && std::abs(*texels) <= max_image_side,
           "a point in texels such as 40,55.5", text);
    return static_cast<float>(*texels);
  };
  return {coordinate(text.substr(0, comma)), coordinate(text.substr(comma + 1))};
}

double overshoot_limit(const std::string& text) {
  const bool in_percent = text.ends_with('%');
  // As an exponent, so that "7%" and "0.07" round to the same number.
  const double limit =
      parse_number(in_percent ? text.substr(0, text.size() - 1) + "e-2" : text).value_or(-1);
  expect(limit >= 0 && limit <= 1e12, "a limit such as 25% or 0.25", text);
  if (!in_percent && limit >= 5) {
    report_warning("--max-overshoot " + text + " means " + percent(limit) + "; did you mean " +
                   text + "%?");
  }
  return limit;
}

void add_collide(CLI::App& app, CollideArguments& given) {
  app.add_option("SCENE", given.scene, "A graze-scene file")->required();
  app.add_flag("--json", given.json, "Print every pair as JSON instead of a summary");
  app.add_option("--svg", "Also draw the scene, with the hits marked; - is standard output")
      ->type_name("FILE")
      ->each([&](const std::string& path) { given.svg.emplace(path); });
  app.parse_complete_callback([&] {
    expect(!given.json || !given.svg || given.svg->name() != "-",
           "a file for --svg, since --json is printed", "-");
  });
}

void add_compare(CLI::App& app, CompareArguments& given) {
  app.add_option("SCENE", "A graze-scene file; without one, cases are generated")
      ->each([&](const std::string& path) { given.scene = path; });
  app.add_option("--seed", given.seed, "Picks the cases (default 1)")->transform(decimal);
}

void add_bake(CLI::App& app, BakeArguments& given) {
  BakeSettings& settings = given.settings;
  const auto whole = [&](const char* name, auto& target, int min, int max, const char* help) {
    return app.add_option<std::remove_reference_t<decltype(target)>, int>(name, target, help)
        ->transform(decimal)
        ->check(CLI::Range(min, max).description(std::to_string(min) + "-" + std::to_string(max)))
        ->type_name("N");
  };
  app.add_option("INPUT", given.inputs, "PNGs, JSON or XML atlases, and folders of them")
      ->required();
  app.add_option("-o,--output",
                 "A graze-proxies file, or a C++ header if it ends in .hpp; - is standard output")
      ->type_name("OUT")
      ->required()
      ->each([&](const std::string& path) {
        expect(extension_of(path) != ".png", "a .json or .hpp file", path);
        given.output = OutputFile(path);
      });
  whole("--boxes", settings.options.max_boxes, 1, 1024, "The most boxes in a proxy (default 16)");
  whole("--alpha-threshold", settings.options.alpha_threshold, 0, 254,
        "A texel is solid if its alpha is above this (default 0)");
  app.add_option("--method", "tight (the default) or bands")
      ->type_name("NAME")
      ->each([&](const std::string& name) {
        expect(name == "tight" || name == "bands", "tight or bands", name);
        settings.options.method = name == "tight" ? BakeMethod::tight : BakeMethod::bands;
      });
  CLI::Option* grid =
      app.add_option("--grid", "Cut each PNG into cells of this many texels")
          ->type_name("WxH")
          ->each([&](const std::string& text) { given.grid.cell = cell_size(text); });
  whole("--margin", given.grid.margin, 0, max_image_side, "Texels around a grid")->needs(grid);
  whole("--spacing", given.grid.spacing, 0, max_image_side, "Texels between cells")->needs(grid);
  CLI::Option* rotations =
      whole("--rotations", settings.rotations, 1, 4096, "Bake each sprite at N angles, clockwise");
  app.add_option("--pivot", "The texel position to turn about (default: the centre)")
      ->type_name("X,Y")
      ->needs(rotations)
      ->each([&](const std::string& text) { settings.pivot = point(text); });
  CLI::Option* trace =
      app.add_flag("--trace", settings.trace, "Also trace each sprite as polygons, which can turn")
          ->excludes(rotations);
  whole("--points", settings.max_points, 4, max_outline_points,
        "The most corners in a traced outline (default 32)")
      ->needs(trace);
  app.add_option("--max-overshoot", "Fail if a sprite is over this, as in 25% or 0.25")
      ->type_name("LIMIT")
      ->each([&](const std::string& text) { given.max_overshoot = overshoot_limit(text); });
  app.add_option("--preview", "Also draw the boxes, or the traced outline, over the art")
      ->type_name("FILE.svg")
      ->each([&](const std::string& path) {
        expect(extension_of(path) == ".svg" || path == "-", "a .svg file", path);
        given.preview.emplace(path);
        expect(!given.preview->is_same_as(given.output), "another file than --output", path);
        settings.preview = true;
      });
  app.add_flag("--compare", settings.compare,
               "Add bands, convex hull and bounding box to the table");
}

void add_level(CLI::App& app, LevelArguments& given) {
  app.add_option("FILE", given.file, "A Tiled map, an LDtk project or a graze-scene file")
      ->required();
  const auto add_selectors = [&](const char* name, std::vector<std::string>& list,
                                 const char* help) {
    app.add_option(name, list, help)->type_name("SELECTOR")->allow_extra_args(false);
  };
  add_selectors(
      "--solid", given.options.solid,
      "What is solid, such as layer=walls, class=rock, property=hard or value=dirt; may be "
      "repeated (default: the tiles with collision shapes)");
  add_selectors("--one-way", given.options.one_way, "What is one-way; may be repeated");
  app.add_option("--depth", given.options.depth,
                 "Which levels of an LDtk world to read (default 0)")
      ->type_name("N");
  app.add_option("-o,--output", "Save the level as a graze-scene file; - is standard output")
      ->type_name("OUT")
      ->each([&](const std::string& path) { given.output.emplace(path); });
  app.add_option("--svg", "Draw the solids; - is standard output")
      ->type_name("FILE")
      ->each([&](const std::string& path) {
        given.svg.emplace(path);
        expect(!given.output || !given.svg->is_same_as(*given.output), "another file than --output",
               path);
      });
}

int parse_and_run(int argc, char** argv) {
  CLI::App app("SIMD batch collision for 2D games", "graze");
  app.set_version_flag("--version", std::string("graze ") + graze_version());
  app.require_subcommand(0, 1);
  CollideArguments collide;
  CompareArguments compare;
  BakeArguments bake;
  LevelArguments level;
  add_collide(*app.add_subcommand("collide", "Find the overlapping pairs of a scene"), collide);
  add_compare(
      *app.add_subcommand("compare", "Check every back end against scalar, and show its speed-up"),
      compare);
  add_bake(*app.add_subcommand("bake", "Derive proxies from sprites"), bake);
  add_level(*app.add_subcommand("level", "List, draw and save the solids of a level"), level);
  app.add_subcommand("info", "Show the back ends available and the one chosen");

  // CLI11 takes the words last to first. It would read the path "[boss]" as a list that holds
  // "boss", but leaves "./[boss]" alone.
  std::vector<std::string> words;
  for (int i = argc - 1; i > 0; --i) {
    std::string& word = words.emplace_back(argv[i]);
    if (word.starts_with('[') && word.ends_with(']')) word = std::string("./").append(word);
  }
  try {
    app.parse(words);
  } catch (const CLI::Success& help_or_version) {
    return app.exit(help_or_version);
  } catch (const CLI::ParseError& error) {
    report_error(std::string(error.what()) + " (see --help)");
    return usage_error;
  }
  if (app.got_subcommand("collide")) return run_collide(collide);
  if (app.got_subcommand("compare")) return run_compare(compare);
  if (app.got_subcommand("bake")) return run_bake(bake);
  if (app.got_subcommand("level")) return run_level(level);
  if (app.got_subcommand("info")) return run_info();
  std::cerr << app.help();
  return usage_error;
}

}  // namespace
}  // namespace graze::cli

int main(int argc, char** argv) {
  using graze::cli::report_error;
  try {
    const int status = graze::cli::parse_and_run(argc, argv);
    if (std::cout.flush()) return status;
    report_error("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    report_error("out of memory");
  } catch (const std::exception& error) {
    report_error(error.what());
  }
  return graze::cli::failure;
}

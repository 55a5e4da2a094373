#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

#include "cli/bake/png.hpp"
#include "cli/io/files.hpp"
#include "harness.hpp"

namespace graze::test {

using Lines = std::vector<std::string>;

/// A PNG in which '#' is opaque, '+' has an alpha of 100 and anything else is clear.
inline std::string png_of(const Lines& rows) {
  cli::Image image({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())},
                   PixelFormat::rgba8);
  std::size_t alpha = 3;
  for (const std::string& row : rows) {
    for (const char texel : row) {
      image.bytes[alpha] = static_cast<std::uint8_t>(texel == '#' ? 255 : texel == '+' ? 100 : 0);
      alpha += 4;
    }
  }
  return cli::write_png(image);
}

/// Runs `graze bake ARGUMENTS -o out.json`.
inline Outcome run_bake(const Sandbox& box, Lines arguments) {
  arguments.insert(arguments.begin(), "bake");
  arguments.insert(arguments.end(), {"-o", "out.json"});
  return box.graze(arguments);
}

/// The proxies that a run writes. It must succeed without a warning.
inline std::vector<cli::Json> baked(const Sandbox& box, const Lines& arguments) {
  const Outcome outcome = run_bake(box, arguments);
  REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  CHECK(outcome.err.empty());
  return cli::parse_json(box.read("out.json"), "out.json").at("proxies").elements();
}

/// The same as text, a line for each: "name 4x3 [0 0 2 1][0 1 1 3]".
inline std::string baked_text(const Sandbox& box, const Lines& arguments) {
  const auto whole = [](const cli::Json& value) {
    return cli::number_text(static_cast<float>(value.number()));
  };
  std::string text;
  for (const cli::Json& proxy : baked(box, arguments)) {
    text += proxy.at("name").string() + " " + whole(proxy.at("width")) + "x" +
            whole(proxy.at("height")) + " ";
    for (const cli::Json& rect : proxy.at("boxes").elements()) {
      std::string edges;
      for (const cli::Json& edge : rect.elements()) edges.append(" ").append(whole(edge));
      text.append("[").append(edges, 1).append("]");
    }
    text += '\n';
  }
  return text;
}

}  // namespace graze::test

#include "cli/io/output.hpp"

#include <filesystem>

#include "bake_support.hpp"
#include "scenes.hpp"

namespace graze::test {
namespace {

struct WithInputs : Sandbox {
  WithInputs() {
    write("hero.png", png_of({"#."}));
    write("scene.json", small_scene);
  }
};

const Lines bake_to{"bake", "hero.png", "-o"};
const Lines preview_to{"bake", "hero.png", "-o", "out.json", "--preview"};
const Lines draw_to{"collide", "scene.json", "--svg"};

Lines with(Lines command, const std::string& path) {
  command.push_back(path);
  return command;
}

TEST_CASE_FIXTURE(WithInputs, "no command replaces a file that graze did not write") {
  const std::pair<std::string, std::string> files[] = {
      {"hero.json", R"({"frames": {}, "meta": {"image": "hero.png"}})"},
      {"level.json", small_scene},
      {"bundle.json", R"({"baked": {"format": "graze-proxies", "version": 1, "proxies": []}})"},
      {"wide.json", widened("{}", 2, false)},
      {"game.hpp", "#pragma once\nstruct Game;\n"},
      {"notes", "graze-proxies"},
      {"padded.json", std::string(4096, ' ') + small_scene},
      {"padded.h", "\xFF\xFE" + widened(std::string(2047, '\n') + "int x;", 2, false)},
      {"blank", "\n"},
      {"pasted.hpp", "struct Game;\n// Written by `graze bake`. Bake again instead of editing it."},
      {"poster.svg",
       "<svg xmlns='http://www.w3.org/2000/svg'><circle r='4'/><svg>"
       "<rect width='100%' height='100%' fill='white'/><g class='proxy'/></svg></svg>"},
      {"art.svg", "<svg xmlns='http://www.w3.org/2000/svg'><circle r='4'/></svg>"}};
  for (const auto& [name, bytes] : files) {
    write(name, bytes);
    check_refused(graze(with(bake_to, name)), {name, "not replaced"});
    check_refused(graze(with(draw_to, name)), {name, "not replaced"});
    CHECK(read(name) == bytes);
  }
  check_refused(graze(with(preview_to, "art.svg")), {"art.svg", "not replaced"});
  CHECK(has(read("art.svg"), "<circle"));
  CHECK_FALSE(std::filesystem::exists(path("out.json")));
}

TEST_CASE_FIXTURE(WithInputs, "a path through a missing folder is judged by where it leads") {
  const std::string atlas = R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
                                "meta": {"image": "sheet.svg"}})";
  write("atlas.json", atlas);
  write("sheet.svg", png_of({"#"}));
  check_refused(graze(with(draw_to, "out/../scene.json")), {"would replace an input"});
  check_refused(graze(with(bake_to, "out/deep/../../scene.json")), {"not replaced"});
  check_refused(graze(with(preview_to, "out/../sheet.svg")), {"not replaced"});
  check_refused(graze({"bake", "atlas.json", "-o", "out/../atlas.json"}), {"replace an input"});
  check_refused(graze({"bake", "atlas.json", "-o", "a.json", "--preview", "out/../sheet.svg"}),
                {"would replace an input"});
  check_refused(graze({"bake", "hero.png", "-o", "q.svg", "--preview", "out/../q.svg"}),
                {"--output"}, 2);
  CHECK(read("scene.json") == small_scene);
  CHECK(read("atlas.json") == atlas);
  CHECK(read("sheet.svg") == png_of({"#"}));
  CHECK(graze(with(draw_to, "out/../new.svg")).status == 0);
  CHECK(files() == Lines{"atlas.json", "hero.png", "new.svg", "scene.json", "sheet.svg"});
}

TEST_CASE("a file that appears between the check and the write is not replaced") {
  const Sandbox sandbox;
  const cli::OutputFile output(sandbox.path("late"));
  output.check(cli::Output::proxies);
  sandbox.write("late", "notes");
  CHECK_THROWS_WITH(output.write(cli::Output::proxies, "{}"), doctest::Contains("not replaced"));
  CHECK(sandbox.read("late") == "notes");
}

TEST_CASE_FIXTURE(WithInputs, "the picture of a scene of version 2 is graze's own too") {
  write("scene.json", R"({"format": "graze-scene", "version": 2, "rects": [[0, 0, 1, 1]]})");
  REQUIRE(graze(with(draw_to, "a.svg")).status == 0);
  CHECK(graze(with(draw_to, "a.svg")).err.empty());
}

TEST_CASE_FIXTURE(WithInputs, "one kind of output does not replace another") {
  REQUIRE(graze(with(preview_to, "p.svg")).status == 0);
  check_refused(graze(with(bake_to, "p.svg")), {"not a graze-proxies file"});
  check_refused(graze(with(draw_to, "out.json")), {"not a picture"});
  check_refused(graze({"bake", "hero.png", "-o", "q.svg", "--preview", "./q.svg"}), {"--output"},
                2);
}

TEST_CASE_FIXTURE(WithInputs, "a command replaces an empty file, and its own output") {
  for (const Lines& command : {with(bake_to, "a.json"), with(bake_to, "a.hpp"),
                               with(preview_to, "a.svg"), with(draw_to, "b.svg")}) {
    const std::string& name = command.back();
    write(name, "");
    REQUIRE(graze(command).status == 0);
    const std::string first = read(name);
    write(name, first + "<<<<<<< a failed merge");
    CHECK(graze(command).err.empty());
    CHECK(read(name) == first);
  }
}

TEST_CASE_FIXTURE(WithInputs, "what version 1.0 wrote is replaced, even if it was reformatted") {
  const std::string svg = "<svg xmlns='http://www.w3.org/2000/svg' ";
  const std::pair<Lines, std::string> earlier[] = {
      {with(bake_to, "a.json"),
       "\xFF\xFE" + widened("{\r\n\t\"format\" : \"graze-proxies\",", 2, false)},
      {with(bake_to, "a.h"), "// Written by `graze bake`. Bake again instead of editing it.\n"},
      {with(preview_to, "a.svg"),
       svg + "xmlns:xlink='http://www.w3.org/1999/xlink' width='184' height='214' "
             "viewBox='0 0 184 214' font-family='sans-serif' font-size='12' text-anchor='middle'>\n"
             "<rect width='100%' height='100%' fill='#1b1e25'/>\n"},
      {with(draw_to, "b.svg"),
       svg + "width='752' height='88' viewBox='0 0 752 88'>\n"
             "<rect width='100%' height='100%' fill='white'/>\n<g class='proxy' fill='#2a9d78'"}};
  for (const auto& [command, bytes] : earlier) {
    write(command.back(), bytes);
    CHECK(graze(command).err.empty());
    CHECK(read(command.back()) != bytes);
  }
}

TEST_CASE_FIXTURE(WithInputs, "a dash is standard output, and the report makes way for it") {
  for (const Lines& command : {bake_to, preview_to, draw_to}) {
    const Outcome to_file = graze(with(command, "file.svg"));
    const Outcome to_dash = graze(with(command, "-"));
    CHECK(to_dash.out == read("file.svg"));
    CHECK(to_dash.err == to_file.out);
    std::filesystem::remove(path("file.svg"));
  }
  CHECK(files() == Lines{"hero.png", "out.json", "scene.json"});
  check_refused(graze({"collide", "scene.json", "--svg", "-", "--json"}), {"--json"}, 2);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(WithInputs, "output to a stream that the shell appends to keeps what was there") {
  for (const std::string stream : {"/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"}) {
    write("log", "earlier\n");
    CHECK(shell("collide scene.json --svg " + stream + "log").status == 0);
    CHECK(read("log").starts_with("earlier\n<svg"));
    CHECK(has(read("log"), "</svg>\n"));
  }
}

TEST_CASE_FIXTURE(WithInputs, "a link is judged by its target, and a link to nothing creates it") {
  std::filesystem::create_symlink("scene.json", path("taken"));
  check_refused(graze(with(bake_to, "taken")), {"not replaced"});
  std::filesystem::create_symlink("target", path("free"));
  CHECK(graze(with(bake_to, "free")).status == 0);
  CHECK(has(read("target"), "\"hero\""));
}

TEST_CASE_FIXTURE(WithInputs, "links are followed after a missing folder, and before a ..") {
  namespace fs = std::filesystem;
  write("a/b/notes", "notes");
  fs::create_symlink("scene.json", path("link"));
  fs::create_directory_symlink("a/b", path("folder"));
  fs::create_symlink("out/../scene.json", path("indirect"));
  fs::create_symlink("loop", path("loop"));
  for (const char* name : {"out/../link", "folder/../../scene.json", "indirect"}) {
    check_refused(graze(with(draw_to, name)), {name, "would replace an input"});
  }
  check_refused(graze(with(draw_to, "out/../folder/notes")), {"not replaced"});
  check_refused(graze(with(draw_to, "loop")), {"loop: cannot write"});
  CHECK(fs::is_symlink(path("link")));
  CHECK(read("scene.json") == small_scene);
  CHECK(read("a/b/notes") == "notes");
}

TEST_CASE_FIXTURE(WithInputs, "two outputs that a link to nothing joins are refused") {
  std::filesystem::create_symlink("out.json", path("link.svg"));
  check_refused(graze(with(preview_to, "link.svg")), {"--output"}, 2);
  CHECK_FALSE(std::filesystem::exists(path("out.json")));
}

TEST_CASE("replacing a file keeps links to it and its permissions") {
  namespace fs = std::filesystem;
  const Sandbox sandbox;
  sandbox.write("real", "old");
  fs::permissions(sandbox.path("real"), fs::perms::owner_all);
  fs::create_symlink("real", sandbox.path("link"));
  cli::OutputFile(sandbox.path("link")).overwrite("new");
  CHECK(sandbox.read("real") == "new");
  CHECK(fs::status(sandbox.path("real")).permissions() == fs::perms::owner_all);
  CHECK(sandbox.files() == std::vector<std::string>{"link", "real"});
}
#endif

}  // namespace
}  // namespace graze::test

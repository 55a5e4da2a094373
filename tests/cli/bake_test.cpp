#include <graze/geometry.hpp>
#include <string_view>

#include "bake_header.inc"
#include "bake_support.hpp"
#include "cli/io/files.hpp"

namespace graze::test {
namespace {

constexpr const char* old_proxies = R"({"format": "graze-proxies", "version": 1, "proxies": []})";

struct WithSprites : Sandbox {
  WithSprites() {
    write("ell.png", png_of({"#...", "#...", "#..+", "####"}));
    write("dot.png", png_of({"..", ".#"}));
  }
};

TEST_CASE_FIXTURE(WithSprites, "bake writes the graze-proxies file and a table") {
  write("clear.png", png_of({"..."}));
  const Outcome outcome =
      run_bake(*this, {"ell.png", "dot.png", "clear.png", "--boxes", "2", "--compare"});
  CHECK(read("out.json") == R"({"format": "graze-proxies", "version": 1, "proxies": [
  {"name": "ell", "width": 4, "height": 4, "solid": 8, "overshoot": 0.25, "boxes": [[0, 0, 1, 4], [1, 2, 4, 4]]},
  {"name": "dot", "width": 2, "height": 2, "solid": 1, "overshoot": 0, "boxes": [[1, 1, 2, 2]]},
  {"name": "clear", "width": 3, "height": 1, "solid": 0, "overshoot": 0, "boxes": []}
]}
)");
  CHECK(outcome.out ==
        "       size     solid  boxes overshoot     bands      hull    bounds  sprite\n"
        "        4x4         8      2     25.0%     25.0%     62.5%    100.0%  ell\n"
        "        2x2         1      1      0.0%      0.0%      0.0%      0.0%  dot\n"
        "        3x1         0      0      0.0%      0.0%      0.0%      0.0%  clear\n"
        "                        mean     12.5%     12.5%     31.2%     50.0%\n"
        "                      median     12.5%     12.5%     31.2%     50.0%\n"
        "                       worst     25.0%     25.0%     62.5%    100.0%\n");
}

TEST_CASE_FIXTURE(WithSprites, "bake passes on the threshold, the budget and the method") {
  CHECK(baked_text(*this, {"ell.png", "--boxes", "1"}) == "ell 4x4 [0 0 4 4]\n");
  CHECK(baked(*this, {"ell.png", "--alpha-threshold", "99"})[0].at("solid").number() == 8);
  CHECK(baked_text(*this, {"ell.png", "--alpha-threshold", "100", "--boxes", "2", "--method",
                           "bands"}) == "ell 4x4 [0 0 1 2][0 2 4 4]\n");
}

TEST_CASE_FIXTURE(WithSprites, "rotations turn about the untrimmed frame's centre or the pivot") {
  CHECK(baked_text(*this, {"dot.png", "--rotations", "4"}) ==
        "dot@0 2x2 [1 1 2 2]\ndot@1 2x2 [0 1 1 2]\ndot@2 2x2 [0 0 1 1]\ndot@3 2x2 [1 0 2 1]\n");
  write("a.xml",
        "<TextureAtlas imagePath='dot.png'><SubTexture name='a' x='1' y='1' width='1' height='1' "
        "frameX='-5' frameY='-1' frameWidth='6' frameHeight='4'/></TextureAtlas>");
  CHECK(baked_text(*this, {"a.xml", "--rotations", "2"}) ==
        "a@0 6x4 [5 1 6 2]\na@1 6x4 [0 2 1 3]\n");
  CHECK(baked_text(*this, {"a.xml", "--rotations", "2", "--pivot", "0.5,0"}) ==
        "a@0 6x4 [5 1 6 2]\na@1 6x4 [-5 -2 -4 -1]\n");
}

TEST_CASE_FIXTURE(WithSprites, "--max-overshoot names the sprites over it and keeps the old file") {
  const auto limited = [&](const std::string& limit) {
    return run_bake(*this, {"ell.png", "dot.png", "--boxes", "2", "--max-overshoot", limit,
                            "--preview", "p.svg"});
  };
  write("out.json", old_proxies);
  check_refused(limited("24.9%"), {"ell", "25.0%"});
  check_refused(limited("0"), {"ell"});
  CHECK(read("out.json") == old_proxies);
  CHECK(has(read("p.svg"), "d='M0 0H1V4H0ZM1 2H4V4H1Z'"));
  CHECK(limited("25%").status == 0);
  CHECK(limited("0.25").status == 0);
  CHECK(has(limited("25").err, "did you mean 25%"));
}

TEST_CASE_FIXTURE(WithSprites, "a failed bake leaves the old output whole, and no other file") {
  write("out.json", old_proxies);
  write("text.png", "GIF89a");
  write("cut.png", read("ell.png").substr(0, read("ell.png").size() - 14));
  const Lines before = files();
  check_refused(run_bake(*this, {"ell.png", "text.png"}), {"text.png", "not a PNG"});
  check_refused(run_bake(*this, {"ell.png", "cut.png"}), {"cut.png", "corrupt PNG"});
  check_refused(run_bake(*this, {"ell.png", "gone.png"}), {"gone.png", "cannot read"});
  check_refused(run_bake(*this, {"ell.png", "--preview", "no/p.svg"}), {"cannot write"});
  CHECK(read("out.json") == old_proxies);
  CHECK(files() == before);
}

TEST_CASE_FIXTURE(WithSprites, "bake never writes over its input") {
  write("out.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
                        "meta": {"image": "dot.png"}})");
  check_refused(run_bake(*this, {"."}), {"would replace an input"});
  check_refused(graze({"bake", "-o", "dot.png", "ell.png"}), {"--output"}, 2);
}

TEST_CASE_FIXTURE(WithSprites, "a bad bake option is a usage error that names it") {
  for (Lines arguments : std::vector<Lines>{{"--boxes", "0"},
                                            {"--boxes", "0x10"},
                                            {"--rotations", "4097"},
                                            {"--alpha-threshold", "255"},
                                            {"--method", "best"},
                                            {"--grid", "8x"},
                                            {"--grid", "0x8"},
                                            {"--margin", "1"},
                                            {"--pivot", "1,1"},
                                            {"--pivot", "1", "--rotations", "2"},
                                            {"--max-overshoot", "nan"},
                                            {"--max-overshoot", "0,25"},
                                            {"--preview", "p.png"}}) {
    const std::string flag = arguments[0];
    arguments.emplace_back("dot.png");
    check_refused(run_bake(*this, arguments), {flag}, 2);
  }
}

TEST_CASE_FIXTURE(WithSprites, "a number with a leading zero is decimal") {
  CHECK(baked(*this, {"dot.png", "--rotations", "010"}).size() == 10);
}

TEST_CASE_FIXTURE(WithSprites, "a path in square brackets is a path") {
  write("[boss]/eye.png", read("dot.png"));
  write("[a,b]", read("dot.png"));
  write("boss/other.png", read("ell.png"));
  CHECK(baked_text(*this, {"[boss]", "[a,b]"}) == "eye 2x2 [1 1 2 2]\n[a,b] 2x2 [1 1 2 2]\n");
}

constexpr char hostile_bytes[] = "\"\\\n1</title>&'*/?\?/\0\xC3\xA9";
constexpr std::string_view hostile(hostile_bytes, sizeof hostile_bytes - 1);

TEST_CASE_FIXTURE(WithSprites, "any sprite name stays text in JSON, SVG, C++ and the table") {
  write("a.json", "{\"frames\": {" + cli::json_quoted(hostile) +
                      R"(: {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}},
                      "class": {"frame": {"x": 1, "y": 0, "w": 2, "h": 2}}},
                      "meta": {"image": "ell.png"}})");
  CHECK(baked(*this, {"a.json"})[0].at("name").string() == hostile);

  const Outcome outcome =
      graze({"bake", "a.json", "--boxes", "2", "-o", "2 ships.hpp", "--preview", "p.svg"});
  CHECK(has(outcome.out, "\\x0a1</title>"));
  CHECK(has(read("p.svg"), "<title>\"\\\\x0a1&lt;/title&gt;&amp;'*/"));
  // The next test compiles this very file.
  const std::string path = GRAZE_SOURCE_DIR "/tests/cli/bake_header.inc";
  CHECK(read("2 ships.hpp") == without_returns(cli::read_file(path, cli::mebibyte)));
}

TEST_CASE("a baked header gives a game its proxies by name") {
  static_assert(baked_2_ships::find(hostile) == 0U);
  static_assert(baked_2_ships::find("class") == 1U);
  static_assert(!baked_2_ships::find("clas"));
  const std::vector<Proxy> proxies = baked_2_ships::proxies();
  REQUIRE(proxies.size() == 2);
  CHECK(contains(proxies[0].at({10, 10}), {13.5F, 13.5F}));
  CHECK_FALSE(contains(proxies[0].at({10, 10}), {13.5F, 10.5F}));
  CHECK(proxies[1].size() == 0);
}

}  // namespace
}  // namespace graze::test

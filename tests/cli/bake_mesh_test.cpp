// Atlases with polygon packing, whose frames' rects overlap.

#include "bake_support.hpp"

namespace graze::test {
namespace {

/// Two sprites lie in the rect from (1, 1) to (7, 5), on either side of its diagonal: "upper" in
/// the triangle (1, 1), (7, 1), (1, 5), and "lower" in (7, 1), (7, 5), (1, 5).
struct WithPackedSheet : Sandbox {
  WithPackedSheet() {
    write("sheet.png", png_of({"........",  //
                               ".####...",  //
                               ".#......",  //
                               "......#.",  //
                               "....###."}));
  }

  std::string text_of(const std::string& name, const std::string& atlas) const {
    write(name, atlas);
    return baked_text(*this, {name, "--preview", "preview.svg"});
  }
  void check_mesh_refused(const std::string& name, const std::string& atlas,
                          const std::string& cause) const {
    write(name, atlas);
    check_refused(run_bake(*this, {name}), {name, "frame \"hero\"", cause});
  }
};

std::string packed_json(const std::string& frames) {
  return R"({"meta": {"image": "sheet.png"}, "frames": )" + frames + "}";
}

std::string packed_xml(const std::string& sprites) {
  return "<TextureAtlas imagePath='sheet.png' width='8' height='5'>" + sprites + "</TextureAtlas>";
}

/// An atlas whose one frame has the shared rect and this mesh.
std::string hero_json(const std::string& mesh) {
  return packed_json(R"([{"filename": "hero", "frame": {"x": 1, "y": 1, "w": 6, "h": 4}, )" + mesh +
                     "}]");
}

TEST_CASE_FIXTURE(WithPackedSheet, "a frame with a mesh bakes none of its neighbour's art") {
  const std::string upper = R"("frame": {"x": 1, "y": 1, "w": 6, "h": 4},
      "vertices": [[0, 0], [6, 0], [0, 4]], "verticesUV": [[1, 1], [7, 1], [1, 5]],
      "triangles": [[0, 1, 2]])";
  const std::string lower = R"("frame": {"x": 1, "y": 1, "w": 4, "h": 6}, "rotated": true,
      "trimmed": true, "spriteSourceSize": {"x": 2, "y": 1, "w": 4, "h": 6},
      "sourceSize": {"w": 9, "h": 8},
      "vertices": [[2, 1], [6, 1], [6, 7], [6, 3]], "verticesUV": [[7, 1], [7, 5], [1, 5], [5, 5]],
      "triangles": [[0, 1, 3], [2, 3, 0]])";
  const auto check_both = [&](const std::string& name, const std::string& atlas) {
    INFO(name);
    // The two sprites as they were before packing.
    write("upper.png", png_of({"####..", "#.....", "......", "......"}));
    write("lower.png", png_of({".........", "....##...", ".....#...", ".....#...", ".........",
                               ".........", ".........", "........."}));
    CHECK(text_of(name, atlas) == baked_text(*this, {"upper.png", "lower.png"}));
  };
  check_both("hash.json",
             packed_json(R"({"upper": {)" + upper + R"(}, "lower": {)" + lower + "}}"));
  check_both("array.json", packed_json(R"([{"filename": "upper", )" + upper +
                                       R"(}, {"filename": "lower", )" + lower + "}]"));
  check_both("generic.xml", packed_xml(R"(
      <sprite n="upper" x="1" y="1" w="6" h="4">
        <vertices>0,0, 6,0, 0,4</vertices>
        <verticesUV>1,1, 7,1, 1,5</verticesUV>
        <triangles>0,1,2</triangles>
      </sprite>
      <sprite n="lower" x="1" y="1" w="6" h="4" oX="2" oY="1" oW="9" oH="8" r="y">
        <vertices>2 1 6 1 6 7 6 3</vertices>
        <verticesUV>7 1 7 5 1 5 5 5</verticesUV>
        <triangles>0 1 3 <!-- and -->
                   2 3 0</triangles>
      </sprite>)"));
}

TEST_CASE_FIXTURE(WithPackedSheet, "a mesh keeps each texel that it covers a part of") {
  write("sheet.png", png_of(Lines(5, "########")));
  const auto solid = [&](const std::string& corners) {
    write("a.json", hero_json(R"("triangles": [[0, 1, 2]], "verticesUV": )" + corners));
    return baked(*this, {"a.json"}).at(0).at("solid").number();
  };
  CHECK(solid("[[1, 1], [5, 1], [1, 5]]") == 4 + 3 + 2 + 1);
  CHECK(solid("[[1, 1], [7, 1], [1, 5]]") == 6 + 5 + 3 + 2);
  CHECK(solid("[[2.25, 2.25], [2.5, 2.25], [2.25, 2.5]]") == 1);
  CHECK(solid("[[-9, -9], [40, -9], [-9, 40]]") == 6 * 4);
  CHECK(solid("[[1, 1], [3, 3], [5, 5]]") == 0);
}

TEST_CASE_FIXTURE(WithPackedSheet, "a frame whose mesh is empty is its whole rect") {
  write("a.json", hero_json(R"("vertices": [], "verticesUV": [], "triangles": null)"));
  CHECK(baked(*this, {"a.json"}).at(0).at("solid").number() == 9);
}

TEST_CASE_FIXTURE(WithPackedSheet, "a malformed mesh is refused with the name of its frame") {
  const std::string uv = R"("verticesUV": [[1, 1], [7, 1], [1, 5]], )";
  const std::string one = R"("triangles": [[0, 1, 2]])";
  const std::pair<std::string, std::string> in_json[] = {
      {uv + R"("triangles": [[0, 1, 2], [0, 1, 3]])", "triangle 1: expected indices from 0 to 2"},
      {uv + R"("triangles": [[0, 1, -1]])", "indices from 0 to 2"},
      {uv + R"("triangles": [[0, 1, 1.5]])", "indices from 0 to 2"},
      {uv + R"("triangles": [[0, 1, null]])", "indices from 0 to 2"},
      {uv + R"("triangles": [[0, 1, 2], [0, 1]])", "triangles[1]: expected an array of 3"},
      {uv + R"("triangles": 3)", "triangles: expected an array"},
      {uv + R"("triangles": [])", "no triangles"},
      {one, "no verticesUV"},
      {uv + R"("vertices": [[0, 0]], )" + one, "vertices has 1 points, but verticesUV has 3"},
      {R"("verticesUV": [[1, 1], [7, 1e39], [1, 5]], )" + one, "vertex 1 of verticesUV"},
      {R"("verticesUV": [[21, 1], [27, 1], [21, 5]], )" + one, "outside the frame"},
      {R"("vertices": [[0, 0], [6, 0], [0, 4]],
          "verticesUV": [[0.125, 0.2], [0.875, 0.2], [0.125, 1]], )" +
           one,
       "must be in texels"}};
  for (const auto& [mesh, cause] : in_json) check_mesh_refused("a.json", hero_json(mesh), cause);

  const auto in_xml = [&](const std::string& corners, const std::string& indices,
                          const std::string& cause) {
    check_mesh_refused(
        "a.xml",
        packed_xml("<sprite n='hero' x='1' y='1' w='6' h='4'><verticesUV>" + corners +
                   "</verticesUV><triangles>" + indices + "</triangles></sprite>"),
        cause);
  };
  in_xml("1 1 7 1 1 5", "0 1 3", "indices from 0 to 2");
  in_xml("1 1 7 1 1 5", "0 1 2 0", "needs 3 indices");
  in_xml("1 1 7 1 1 5", "0 1 2</triangles><triangles>0 1 2", "given twice");
  in_xml("1 1 7 1 1", "0 1 2", "an x without a y");
  in_xml("1 1 7 1 one 5", "0 1 2", "vertex 2 of verticesUV");
}

}  // namespace
}  // namespace graze::test

#include "cli/bake/sources.hpp"

#include <algorithm>
#include <filesystem>
#include <set>
#include <system_error>
#include <utility>

#include "cli/io/files.hpp"

namespace graze::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_atlas_bytes = 64 * mebibyte;

/// A way to describe a sheet, known by its file's extension and by words in it.
struct Format {
  const char* extensions;
  const char* words[2];
  /// Null for those that graze reads.
  const char* name;
};

constexpr Format formats[] = {
    {".json ", {"\"frames\"", "\"frame\""}, nullptr},
    {".xml ", {"<TextureAtlas", ""}, nullptr},
    {".json ", {"\"ATLAS\"", "\"SPRITES\""}, "Adobe Animate's spritemap"},
    {".json ", {"\"images\"", "\"frames\""}, "EaselJS's JSON"},
    {".json .tpsheet ", {"\"textures\"", "\"region\""}, "TexturePacker's JSON for Godot"},
    {".tpsheet ", {":texture=", ""}, "TexturePacker's sheet for Unity"},
    {".atlas .pack .txt ", {".png", " xy:"}, "libGDX's or Spine's atlas"},
    {".atlas .pack .txt ", {".png", "bounds:"}, "libGDX's or Spine's atlas"},
    {".plist ", {"<key>frames</key>", ""}, "Cocos2d's plist"}};

bool has_extension(const std::string& path, const Format& format) {
  const std::string extension = extension_of(path);
  return !extension.empty() && has(format.extensions, extension + ' ');
}

bool may_describe(const std::string& path) {
  return std::any_of(std::begin(formats), std::end(formats),
                     [&](const Format& format) { return has_extension(path, format); });
}

/// Goes by words, so that it can tell even a damaged atlas from the other files in a folder.
const Format* format_of(const std::string& path, std::string_view text) {
  for (const Format& format : formats) {
    if (has_extension(path, format) && has(text, format.words[0]) && has(text, format.words[1])) {
      return &format;
    }
  }
  return nullptr;
}

std::string not_read(const Format& format) {
  return std::string(format.name) +
         " is a format that graze does not read; export TexturePacker JSON or Starling XML";
}

fs::path identity(const fs::path& path) {
  std::error_code error;
  const fs::path canonical = fs::canonical(path, error);
  return error ? path : canonical;
}

std::string find_image(const std::string& atlas_path, std::string image, bool only_sheet) {
  std::replace(image.begin(), image.end(), '\\', '/');
  const fs::path folder = fs::path(atlas_path).parent_path();
  const fs::path namesake = fs::path(atlas_path).replace_extension(".png");
  const fs::path named = image.empty() ? namesake : folder / image;
  std::error_code ignored;
  // Exporters often write a path that holds only on the artist's machine.
  for (const fs::path& candidate : {named, folder / named.filename()}) {
    if (fs::is_regular_file(candidate, ignored)) return candidate.generic_string();
  }
  const std::string missing = "cannot find its image " + named.generic_string();
  if (!only_sheet || !fs::is_regular_file(namesake, ignored)) throw FileError(atlas_path, missing);
  report_warning(atlas_path + ": " + missing + ", so " + namesake.generic_string() + " is used");
  return namesake.generic_string();
}

std::vector<Atlas> read_atlases(const std::string& path, const std::string& bytes) {
  std::vector<Atlas> atlases =
      extension_of(path) == ".xml" ? read_xml_atlas(bytes, path) : read_json_atlas(bytes, path);
  for (Atlas& atlas : atlases) {
    if (atlas.frames.empty()) throw FileError(path, "the atlas has no frames");
    atlas.image = find_image(path, atlas.image, atlases.size() == 1);
  }
  return atlases;
}

/// Leaves out hidden files and folders, such as the "._ship.png" that macOS leaves behind.
std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> paths;
  try {
    for (fs::recursive_directory_iterator at(folder), end; at != end; ++at) {
      std::error_code ignored;
      if (at->path().filename().string().starts_with('.')) {
        at.disable_recursion_pending();
      } else if (!at->is_directory(ignored) && !at->is_other(ignored)) {
        paths.push_back(at->path().generic_string());
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw FileError(folder, "cannot list all of the folder: " + error.code().message());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// Whether `text` holds this file name, other than as the end of a longer one.
bool mentions(std::string_view text, std::string_view name) {
  for (std::size_t at = text.find(name); at != std::string_view::npos;
       at = text.find(name, at + 1)) {
    if (at == 0 || has("\"'>=\n", text.substr(at - 1, 1))) return true;
  }
  return false;
}

class Search {
 public:
  void add_folder(const std::string& folder) {
    const std::size_t count = found_.size();
    for (const std::string& path : files_under(folder)) {
      if (extension_of(path) == ".png") {
        const fs::path name = fs::path(path).lexically_relative(folder).replace_extension();
        found_.push_back({path, name.generic_string()});
      } else if (may_describe(path)) {
        std::string text = searchable(read_start(path, max_atlas_bytes));
        const Format* format = format_of(path, text);
        if (format == nullptr) continue;
        if (format->name != nullptr) {
          unread_.push_back({path, std::move(text), format});
        } else if (auto atlases = read_atlases(path, read_file(path, max_atlas_bytes));
                   !atlases.empty()) {
          found_.push_back({path, {}, std::move(atlases)});
        }
      }
    }
    if (found_.size() == count) throw FileError(folder, "the folder holds no PNG and no atlas");
  }

  void add_file(const std::string& path) {
    Source& source = found_.emplace_back(Source{path, fs::path(path).stem().string()});
    if (!may_describe(path)) return;
    const std::string bytes = read_file(path, max_atlas_bytes);
    const Format* format = format_of(path, searchable(bytes));
    if (format != nullptr && format->name != nullptr) throw FileError(path, not_read(*format));
    if (extension_of(path) == ".json" || extension_of(path) == ".xml") {
      source.atlases = read_atlases(path, bytes);
    }
    if (source.atlases.empty()) {
      throw FileError(path, R"(not an atlas: expected JSON with "frames", or a <TextureAtlas>)");
    }
  }

  std::vector<Source> finish(bool on_grid) && {
    std::set<fs::path> in_use;
    for (const Source& source : found_) {
      for (const Atlas& atlas : source.atlases) {
        in_use.insert({identity(source.path), identity(atlas.image)});
      }
    }
    std::erase_if(found_, [&](const Source& source) {
      return source.atlases.empty() && in_use.contains(identity(source.path));
    });
    for (const Source& source : found_) {
      if (source.atlases.empty() && !on_grid) refuse_if_described(source.path);
      for (const Atlas& atlas : source.atlases) {
        for (const std::string& related : atlas.related) {
          const fs::path path = fs::path(source.path).parent_path() / related;
          if (!in_use.insert(identity(path)).second) continue;
          report_warning(source.path + ": related_multi_packs names " + path.generic_string() +
                         ", which is not among the inputs");
        }
      }
    }
    return std::move(found_);
  }

 private:
  struct Unread {
    fs::path path;
    std::string text;
    const Format* format;
  };

  void refuse_if_described(const fs::path& png) const {
    for (const auto& [path, text, format] : unread_) {
      const std::string relative = png.lexically_relative(path.parent_path()).generic_string();
      if (relative == path.stem().string() + ".png" ||
          (!relative.empty() && mentions(text, relative))) {
        throw FileError(path.generic_string(), "describes " + relative, not_read(*format));
      }
    }
  }

  std::vector<Source> found_;
  std::vector<Unread> unread_;
};

}  // namespace

std::vector<Source> find_sources(const std::vector<std::string>& inputs, bool on_grid) {
  Search search;
  for (const std::string& path : inputs) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      search.add_folder(path);
    } else {
      search.add_file(path);
    }
  }
  return std::move(search).finish(on_grid);
}

}  // namespace graze::cli

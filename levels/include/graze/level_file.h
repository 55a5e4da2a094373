#ifndef GRAZE_LEVEL_FILE_H
#define GRAZE_LEVEL_FILE_H

// The C API of libgraze_levels, which reads the levels of Tiled and LDtk, and graze-scene files.

// NOLINTBEGIN(modernize-*)

#include <graze/graze.h>
#include <graze/level_export.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct graze_level_options {
  graze_selectors selectors;
  /// Which levels of an LDtk world to read.
  int32_t depth;
  /// Null, or the game's own file system. It returns a file's bytes and sets their `size`, or
  /// returns null if there is no such file. The bytes are copied at once.
  const void* (*read_file)(void* context, const char* path, size_t* size);
  void* context;
} graze_level_options;

/// Makes a level, for `graze_level_destroy`. Paths are UTF-8. A file that is missing, malformed or
/// past a limit gives `GRAZE_BAD_FILE`.
GRAZE_LEVELS_API graze_status graze_read_level(const char* path, const graze_level_options* options,
                                               graze_level** out);

#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*)

#endif

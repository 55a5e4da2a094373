// Exits with 0 if a missing level is reported.

#include <graze/level_file.h>

int main(void) {
  graze_level* level;
  return graze_read_level("missing.tmx", NULL, &level) == GRAZE_BAD_FILE ? 0 : 1;
}

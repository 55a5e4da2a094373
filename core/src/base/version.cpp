#include <graze/version.h>

#define GRAZE_QUOTE(major, minor, patch) #major "." #minor "." #patch
#define GRAZE_EXPAND_AND_QUOTE(major, minor, patch) GRAZE_QUOTE(major, minor, patch)

const char* graze_version() {
  return GRAZE_EXPAND_AND_QUOTE(GRAZE_VERSION_MAJOR, GRAZE_VERSION_MINOR, GRAZE_VERSION_PATCH);
}

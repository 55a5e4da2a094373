/* Exits with 0 if the library is the one that the headers describe. */

#include <graze/version.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  char expected[32];
  snprintf(expected, sizeof expected, "%d.%d.%d", GRAZE_VERSION_MAJOR, GRAZE_VERSION_MINOR,
           GRAZE_VERSION_PATCH);
  printf("graze %s from C\n", graze_version());
  return strcmp(graze_version(), expected) == 0 ? 0 : 1;
}

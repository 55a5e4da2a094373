#ifndef GRAZE_VERSION_H
#define GRAZE_VERSION_H

#include <graze/export.h>

/* The version of these headers. The build reads it from here. */
#define GRAZE_VERSION_MAJOR 2
#define GRAZE_VERSION_MINOR 0
#define GRAZE_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

/* The version of the library that is linked, as in "2.0.0". */
GRAZE_API const char* graze_version(void); /* NOLINT(modernize-redundant-void-arg) */

#ifdef __cplusplus
}
#endif

#endif

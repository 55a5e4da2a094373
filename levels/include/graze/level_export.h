#ifndef GRAZE_LEVEL_EXPORT_H
#define GRAZE_LEVEL_EXPORT_H

#include <graze/export.h>

/* Marks what a shared libgraze_levels exports. */
#if defined(GRAZE_SHARED) && defined(_WIN32) && defined(GRAZE_LEVELS_BUILDING)
#define GRAZE_LEVELS_API __declspec(dllexport)
#else
#define GRAZE_LEVELS_API GRAZE_API
#endif

#endif

#ifndef GRAZE_EXPORT_H
#define GRAZE_EXPORT_H

/* Marks what a shared libgraze exports. The build system defines GRAZE_SHARED for its users. */
#if !defined(GRAZE_SHARED)
#define GRAZE_API
#elif !defined(_WIN32)
#define GRAZE_API __attribute__((visibility("default")))
#elif defined(GRAZE_BUILDING)
#define GRAZE_API __declspec(dllexport)
#else
#define GRAZE_API __declspec(dllimport)
#endif

#endif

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

/* Marks what a result borrows, so that clang warns if that is gone before the result is used. */
#if defined(__cplusplus) && defined(__clang__)
#define GRAZE_LIFETIMEBOUND [[clang::lifetimebound]]
#else
#define GRAZE_LIFETIMEBOUND
#endif

#endif

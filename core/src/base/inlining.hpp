#pragma once

// For the few places where a call's fixed cost is most of its time.

#ifdef __GNUC__
#define GRAZE_ALWAYS_INLINE __attribute__((always_inline)) inline
#define GRAZE_NOINLINE __attribute__((noinline))
#else
#define GRAZE_ALWAYS_INLINE inline
#define GRAZE_NOINLINE
#endif

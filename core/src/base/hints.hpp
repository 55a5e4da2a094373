#pragma once

// For the few places where a call's fixed cost, or a wait for memory, is most of its time.

#ifdef __GNUC__
#define GRAZE_ALWAYS_INLINE __attribute__((always_inline)) inline
#define GRAZE_NOINLINE __attribute__((noinline))
#define GRAZE_PREFETCH(address) __builtin_prefetch(address)
#else
#define GRAZE_ALWAYS_INLINE inline
#define GRAZE_NOINLINE
#define GRAZE_PREFETCH(address) static_cast<void>(address)
#endif

/* The few macros that every layer wants. */
#pragma once

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

/* For the simulator's innermost steps, which compilers leave as calls once a rare path shares them,
 * and for keeping such rare paths out of the way. */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define RARELY_CALLED __attribute__((cold, noinline))

/* Has the compiler check a printf-like function's arguments. */
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

/* macOS has its own names for a file's times. */
#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* The bytes that hold any text of so many characters. */
#define TEXT_SIZE(characters) (4 * (characters) + 1)

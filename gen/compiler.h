/* Runs the system's C compiler. No shell is involved, so a path is never more than a path. */
#ifndef ETWGEN_COMPILER_H
#define ETWGEN_COMPILER_H

#include <stdbool.h>

/* Compiles one C file into a shared object, with $CC and $CFLAGS, which are split at spaces.
 * Reports a failure. */
bool etwgen_compile_shared(const char *source, const char *output);

#endif

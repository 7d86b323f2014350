/* Included first by `make check-portable`. With no Windows SDK at hand, clang in MSVC mode reads
 * mingw's headers, which then lack two macros and erase the attributes that intrinsics need. */
#pragma clang system_header

#include <_mingw.h>

#undef __attribute__
#define __MINGW_ATTRIB_NORETURN
#define __MINGW_ATTRIB_DEPRECATED

/* mingw's setjmp.h would contradict clang's intrin.h. */
#define _INC_SETJMP
typedef int jmp_buf[16];

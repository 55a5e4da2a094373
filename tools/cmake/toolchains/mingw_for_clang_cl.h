// Included first in every file that clang-cl.cmake compiles. mingw-w64's
// headers are read as gcc would read them; after that, the code sees only Microsoft's macros.
#pragma clang system_header

#pragma push_macro("_MSC_VER")
#undef _MSC_VER
#define __STDC__ 1
#define __STRICT_ANSI__ 1
#define __MINGW32__ 1
#ifdef _M_IX86
#define _X86_ 1
#endif

// clang's <intrin.h> declares _setjmp in another way than mingw's <setjmp.h>, which is kept out.
#define _INC_SETJMP
using jmp_buf = char[1];

// Microsoft's library has no sincos, and xsimd looks for one.
#define sincos mingw_sincos

#include <_mingw.h>
#define __MINGW_IMPORT extern
#include <malloc.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>

#undef sincos
#pragma pop_macro("_MSC_VER")
#undef __GNUC__

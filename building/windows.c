// The little that a library for Windows needs from MinGW, whose whole C library Zig would take minutes to build.
// All else comes from Windows' own ucrtbase.dll.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

int __stdcall DllMainCRTStartup(void *library, unsigned long reason, void *reserved) { return 1; }

int __isnan(double x) { return __builtin_isnan(x); }

int __fpclassify(double x) { return __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x); }

int snprintf(char *text, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = __stdio_common_vsprintf(_CRT_INTERNAL_PRINTF_STANDARD_SNPRINTF_BEHAVIOR, text, size, format, NULL, values);
    va_end(values);
    return length;
}

// Windows grows a stack one page at a time, so a function touches each page of the RAX bytes that it is about to take.
__asm__(".globl ___chkstk_ms\n"
        "___chkstk_ms:\n"
        "   push %rcx\n"
        "   xor %ecx, %ecx\n"
        "1: sub $4096, %rcx\n"
        "   test %al, 16(%rsp, %rcx)\n"
        "   push %rcx\n"
        "   add %rax, %rcx\n"
        "   pop %rcx\n"
        "   jg 1b\n"
        "   pop %rcx\n"
        "   ret\n");

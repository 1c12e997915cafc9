/* Choosing machine code at run time, so that one binary runs anywhere.
 *
 * The Makefile compiles each *_kernel.c file once for each path. The file wraps its external names
 * in KERNEL(), and its callers pick a copy with KERNEL_SELECT(). All copies of a kernel must give
 * identical results. */
#pragma once

#include <stdbool.h>

typedef enum { CPU_PORTABLE, CPU_AVX2, CPU_AVX512, CPU_PATH_COUNT } CpuPath;

/* The fastest path that this CPU has, or a slower one that KINGFALL_CPU names. */
CpuPath cpu_path(void);

/* Makes cpu_path() return `path` from now on. False if this CPU lacks it. */
bool cpu_use_path(CpuPath path);

const char *cpu_path_name(CpuPath path);

#ifndef KERNEL_PATH
#define KERNEL_PATH portable
#endif
#define KERNEL_PASTE(name, path) name##_##path
#define KERNEL_EXPAND(name, path) KERNEL_PASTE(name, path)
#define KERNEL(name) KERNEL_EXPAND(name, KERNEL_PATH)

/* KERNEL_DECLARE takes a function type, as in `typedef int Count(int); KERNEL_DECLARE(Count, f);`
 */
#ifdef __x86_64__
#define KERNEL_DECLARE(type, name) extern type name##_portable, name##_avx2, name##_avx512
#define KERNEL_SELECT(name)                                                                        \
    (cpu_path() == CPU_AVX512 ? name##_avx512                                                      \
     : cpu_path() == CPU_AVX2 ? name##_avx2                                                        \
                              : name##_portable)
#else
#define KERNEL_DECLARE(type, name) extern type name##_portable
#define KERNEL_SELECT(name) (name##_portable)
#endif

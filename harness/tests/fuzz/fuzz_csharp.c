/* Any bytes have an outline, and its first type is one that it provides. */
#include "harness/submission/csharp_outline.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(CsharpOutline) outline = csharp_outline_new((const char *)data, size);
    const char *type = outline->first_type, *dot = type ? strrchr(type, '.') : NULL;
    g_assert(!type || g_hash_table_contains(outline->provides, dot ? dot + 1 : type));
    return 0;
}

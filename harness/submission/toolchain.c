#include "harness/submission/toolchain.h"

#include "harness/submission/listing.h"

#define COMMENT_OR_STRING "//[^\\n]*|/\\*.*?(?:\\*/|\\z)|\"(?:[^\"\\\\\\n]|\\\\.)*+\""

enum { MAX_SCANNED_BYTES = 1 << 20 };

const Toolchain *const TOOLCHAINS[] = {&CSHARP_TOOLCHAIN, &C_TOOLCHAIN, NULL};

bool toolchain_takes(const Toolchain *toolchain, const char *file) {
    for (const char *const *extension = toolchain->extensions; *extension; extension++)
        if (listing_has_extension(file, *extension))
            return true;
    return false;
}

bool toolchain_sees_search(const Toolchain *toolchain, const char *folder, const char *file) {
    g_autofree char *path = g_build_filename(folder, file, NULL);
    g_autoptr(GMappedFile) text = g_mapped_file_new(path, false, NULL);
    if (!text || g_mapped_file_get_length(text) == 0)
        return false;
    g_autofree char *pattern =
        g_strconcat("(?:" COMMENT_OR_STRING ")(*SKIP)(*FAIL)|", toolchain->search_pattern, NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    return g_regex_match_full(regex, g_mapped_file_get_contents(text),
                              (gssize)MIN(g_mapped_file_get_length(text), MAX_SCANNED_BYTES), 0, 0,
                              NULL, NULL);
}

Invocation invocation_new(void) {
    return (Invocation){g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(g_free),
                        g_ptr_array_new_with_free_func(g_free)};
}

void invocation_clear(Invocation *invocation) {
    g_clear_pointer(&invocation->argv, g_ptr_array_unref);
    g_clear_pointer(&invocation->environment, g_ptr_array_unref);
    g_clear_pointer(&invocation->readable, g_ptr_array_unref);
}

char **toolchain_strv(const GPtrArray *strings) {
    char **copy = g_new0(char *, strings->len + 1);
    for (guint i = 0; i < strings->len; i++)
        copy[i] = g_strdup(strings->pdata[i]);
    return copy;
}

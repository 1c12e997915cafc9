#include "harness/results/header.h"

#include <stdbool.h>

/* How the tests were named does not matter: the digest says which they are. */
static const char *const LABELS[] = {"suites", "only", NULL};

static char *describe(const char *name, const json_t *value, const json_t *expected) {
    if (g_str_equal(name, "digest") || g_str_equal(name, "tests"))
        return g_strdup("the suite has other tests or budgets");
    GString *text = g_string_new(NULL);
    g_string_printf(text, g_str_equal(name, "players") ? "the %s are " : "'%s' is ", name);
    jsonio_append(text, value ? json_incref((json_t *)value) : json_null());
    g_string_append(text, ", not ");
    jsonio_append(text, expected ? json_incref((json_t *)expected) : json_null());
    return g_string_free(text, FALSE);
}

static bool same_value(const json_t *a, const json_t *b) {
    if (json_is_number(a) && json_is_number(b))
        return json_number_value(a) == json_number_value(b);
    return json_equal(a ? a : json_null(), b ? b : json_null());
}

char *header_difference(const json_t *header, const json_t *expected, const char *const *ignored) {
    g_autoptr(json_t) names = json_copy((json_t *)header);
    json_object_update_missing(names, (json_t *)expected);
    const char *name;
    json_t *unused;
    json_object_foreach (names, name, unused) {
        const json_t *ours = json_object_get(header, name),
                     *theirs = json_object_get(expected, name);
        if (!g_strv_contains(LABELS, name) && !g_strv_contains(ignored, name) &&
            !same_value(ours, theirs))
            return describe(name, ours, theirs);
    }
    return NULL;
}

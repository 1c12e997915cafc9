/* The toolchain for C#: see docs/kit-csharp.md. */
#include "harness/submission/csharp_builder.h"
#include "harness/submission/csharp_files.h"
#include "harness/submission/csharp_sdk.h"
#include "harness/support/machine.h"
#include "harness/support/resources.h"

#include <inttypes.h>

/* What the process needs besides its heap, and the least heap with which it starts. */
enum { RUNTIME_MIB = 128, SMALLEST_HEAP_MIB = 32 };

static bool compiler(const Workspace *workspace, Invocation *invocation, GError **error) {
    g_autofree char *kit = resources_path("harness/kits/csharp");
    char *builder = csharp_builder_place(kit, workspace->output, error);
    if (!builder)
        return false;
    const char *roslyn = csharp_sdk()->roslyn;
    csharp_sdk_invoke(invocation, CSHARP_COMPILING);
    GPtrArray *argv = invocation->argv;
    g_ptr_array_add(argv, g_strdup("--runtimeconfig"));
    g_ptr_array_add(argv, g_build_filename(roslyn, "csc.runtimeconfig.json", NULL));
    g_ptr_array_add(argv, builder);
    g_ptr_array_add(argv, g_strdup(roslyn));
    g_ptr_array_add(argv, g_strdup(kit));
    g_ptr_array_add(argv, g_strdup(workspace->output));
    for (const char *const *file = workspace->files; *file; file++)
        g_ptr_array_add(argv, g_strdup(*file));
    g_ptr_array_add(invocation->readable, g_steal_pointer(&kit));
    return true;
}

/* The heap fills before the process reaches its limit, so that the kit can say where. */
static char *heap_setting(uint64_t memory_bytes) {
    uint64_t mib = MAX(memory_bytes / MIB, RUNTIME_MIB + SMALLEST_HEAP_MIB) - RUNTIME_MIB;
    return g_strdup_printf("DOTNET_GCHeapHardLimit=%" PRIx64, mib * MIB);
}

static void program(const Workspace *workspace, Invocation *invocation) {
    csharp_sdk_invoke(invocation, CSHARP_SEARCHING);
    g_ptr_array_add(invocation->argv, g_build_filename(workspace->output, "Submission.dll", NULL));
    if (workspace->memory_bytes > 0)
        g_ptr_array_add(invocation->environment, heap_setting(workspace->memory_bytes));
}

const Toolchain CSHARP_TOOLCHAIN = {
    .name = "csharp",
    .extensions = (const char *const[]){".cs", NULL},
    .search_name = "the class MCTSSearch",
    .search_pattern = "\\bclass\\s+MCTSSearch\\b",
    .find = csharp_sdk_find,
    .choose_files = csharp_files_choose,
    .compiler = compiler,
    .program = program,
};

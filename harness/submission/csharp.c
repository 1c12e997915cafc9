/* The toolchain for C#: see docs/kit-csharp.md. */
#include "harness/submission/csharp_files.h"
#include "harness/submission/csharp_sdk.h"
#include "harness/submission/toolchain.h"
#include "harness/support/resources.h"

#include <inttypes.h>

enum {
    MEBIBYTE = 1 << 20,
    RUNTIME_BYTES = 128 * MEBIBYTE, /* what the process needs besides its heap */
    SMALLEST_HEAP_BYTES = 32 * MEBIBYTE,
};

/* No sockets for debuggers, no ICU, no huge file behind the code, no threads for the collector. */
static const char *const RUNTIME_SETTINGS[] = {
    "DOTNET_EnableDiagnostics=0",
    "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
    "DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=0",
    "DOTNET_EnableWriteXorExecute=0",
    "DOTNET_gcServer=0",
    "DOTNET_gcConcurrent=0",
    NULL,
};

static void add_all(GPtrArray *array, const char *const *strings) {
    for (; *strings; strings++)
        g_ptr_array_add(array, g_strdup(*strings));
}

#define ADD(array, ...) add_all(array, (const char *const[]){__VA_ARGS__, NULL})

static bool find(GError **error) {
    return csharp_sdk() ||
           fail_environment(error,
                            "C# submissions need the .NET SDK, %d or later: run `make deps-csharp` "
                            "in kingfall's folder, or install it and put dotnet on PATH",
                            CSHARP_OLDEST_SDK);
}

static void add_runtime(Invocation *invocation) {
    add_all(invocation->environment, RUNTIME_SETTINGS);
    ADD(invocation->readable, csharp_sdk()->root, csharp_sdk()->libraries);
}

static bool compiler(const Workspace *workspace, Invocation *invocation, GError **error) {
    if (!find(error))
        return false;
    const CsharpSdk *sdk = csharp_sdk();
    g_autofree char *kit = resources_path("harness/kits/csharp");
    g_autofree char *script = g_build_filename(kit, "build", NULL);
    if (!g_file_test(script, G_FILE_TEST_EXISTS))
        return fail_environment(error, "the C# kit is missing: there is no %s", script);
    ADD(invocation->argv, "/bin/sh", script, sdk->dotnet, sdk->roslyn, sdk->runtime,
        workspace->output);
    add_all(invocation->argv, workspace->files);
    add_runtime(invocation);
    /* The compiler is done before profiling or optimising it would pay. */
    ADD(invocation->environment, "DOTNET_TieredPGO=0",
        "DOTNET_TC_CallCounting=0", "DOTNET_GCgen0size=4000000");
    ADD(invocation->readable, kit);
    return true;
}

/* The heap fills before the process reaches its limit, so that the kit can say where. */
static uint64_t heap_bytes(uint64_t memory_bytes) {
    return MAX(memory_bytes, RUNTIME_BYTES + SMALLEST_HEAP_BYTES) - RUNTIME_BYTES;
}

static void program(const Workspace *workspace, Invocation *invocation) {
    g_autofree char *assembly = g_build_filename(workspace->output, "Submission.dll", NULL);
    ADD(invocation->argv, csharp_sdk()->dotnet, "exec", assembly);
    add_runtime(invocation);
    ADD(invocation->environment, "DOTNET_PROCESSOR_COUNT=1", "DOTNET_GCgen0size=1000000");
    if (workspace->memory_bytes > 0)
        g_ptr_array_add(invocation->environment,
                        g_strdup_printf("DOTNET_GCHeapHardLimit=%" PRIx64,
                                        heap_bytes(workspace->memory_bytes)));
}

const Toolchain CSHARP_TOOLCHAIN = {
    .name = "csharp",
    .extensions = (const char *const[]){".cs", NULL},
    .search_name = "the class MCTSSearch",
    .search_pattern = "\\bclass\\s+MCTSSearch\\b",
    .find = find,
    .choose_files = csharp_files_choose,
    .compiler = compiler,
    .program = program,
};

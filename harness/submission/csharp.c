/* The toolchain for C#: see docs/kit-csharp.md. */
#include "harness/submission/compile.h"
#include "harness/submission/csharp_files.h"
#include "harness/submission/csharp_sdk.h"
#include "harness/submission/toolchain.h"
#include "harness/support/machine.h"
#include "harness/support/resources.h"

#include <inttypes.h>

#define BUILDER "Builder.dll"

enum {
    RUNTIME_BYTES = 128 * MIB, /* what the process needs besides its heap */
    SMALLEST_HEAP_BYTES = 32 * MIB,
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

/* A compiler is done before profiling or optimising it would pay. */
static void add_compiler_runtime(Invocation *invocation) {
    add_runtime(invocation);
    ADD(invocation->environment, "DOTNET_TieredPGO=0", "DOTNET_TC_CallCounting=0",
        "DOTNET_GCgen0size=4000000");
}

static bool csc_for_builder(const Workspace *workspace, Invocation *invocation,
                            G_GNUC_UNUSED GError **error) {
    const CsharpSdk *sdk = csharp_sdk();
    g_autofree char *csc = g_build_filename(sdk->roslyn, "csc.dll", NULL);
    g_autofree char *libraries = g_strdup_printf("-lib:\"%s\",\"%s\"", sdk->runtime, sdk->roslyn);
    g_autofree char *out = g_strdup_printf("-out:%s/" BUILDER, workspace->output);
    ADD(invocation->argv, sdk->dotnet, "exec", csc, "-noconfig", "@csc.rsp", libraries, out);
    add_compiler_runtime(invocation);
    return true;
}

/* The builder is kingfall's own code and this step reads no other, so it needs no sandbox. */
static bool compile_builder(const char *kit, const char *output, GError **error) {
    static const Toolchain CSC = {.find = find, .compiler = csc_for_builder};
    g_autofree char *sources = g_build_filename(kit, "builder", NULL);
    g_autofree char *errors = NULL;
    if (!compile_workspace(&CSC, &(Workspace){.sources = sources, .output = output}, true, &errors,
                           error))
        return false;
    return !errors || fail_environment(error, "the .NET SDK in %s can't build the C# kit: %s",
                                       csharp_sdk()->root, errors);
}

static bool compiler(const Workspace *workspace, Invocation *invocation, GError **error) {
    g_autofree char *kit = resources_path("harness/kits/csharp");
    if (!compile_builder(kit, workspace->output, error))
        return false;
    const CsharpSdk *sdk = csharp_sdk();
    g_autofree char *config = g_build_filename(sdk->roslyn, "csc.runtimeconfig.json", NULL);
    g_autofree char *builder = g_build_filename(workspace->output, BUILDER, NULL);
    ADD(invocation->argv, sdk->dotnet, "exec", "--runtimeconfig", config, builder, sdk->roslyn, kit,
        workspace->output);
    add_all(invocation->argv, workspace->files);
    add_compiler_runtime(invocation);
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

#include "harness/submission/csharp_outline.h"

#include <string.h>

static bool is_name_byte(char byte) {
    return g_ascii_isalnum(byte) || byte == '_' || (guchar)byte > 0x7f;
}

static const char *after_next(const char *text, const char *end) {
    const char *found = strstr(text, end);
    return found ? found + strlen(end) : strchr(text, '\0');
}

static const char *after_quoted(const char *text) {
    char quote = *text++;
    while (*text && *text != quote && *text != '\n')
        text += text[0] == '\\' && text[1] ? 2 : 1;
    return *text ? text + 1 : text;
}

/* The end of the comment, directive or literal that starts here; `text` if none does. */
static const char *after_inert(const char *text) {
    if (*text == '#' || (text[0] == '/' && text[1] == '/'))
        return text + strcspn(text, "\r\n");
    if (text[0] == '/' && text[1] == '*')
        return after_next(text + 2, "*/");
    if (text[0] == '@' && text[1] == '"')
        return after_next(text + 2, "\"");
    return *text == '"' || *text == '\'' ? after_quoted(text) : text;
}

/* Names, and other bytes one by one. Of an interpolated string only the names are kept. */
static GPtrArray *tokens_of(const char *text) {
    GPtrArray *tokens = g_ptr_array_new_with_free_func(g_free);
    for (const char *string_end = text, *end; *text; text = end) {
        bool in_string = text < string_end;
        if (!in_string && text[0] == '$' && text[1] == '"')
            string_end = after_quoted(text + 1);
        end = in_string ? text : after_inert(text);
        if (end != text)
            continue;
        for (end = text + 1; is_name_byte(*text) && is_name_byte(*end);)
            end++;
        if (is_name_byte(*text) || (!in_string && !g_ascii_isspace(*text)))
            g_ptr_array_add(tokens, g_strndup(text, end - text));
    }
    return tokens;
}

typedef struct {
    CsharpOutline *outline;
    GPtrArray *tokens;
    GString *space;       /* the latest namespace, with a dot after it */
    int depth;            /* of braces other than a namespace's */
    bool naming_space;    /* between `namespace` and its brace or semicolon */
    bool naming_delegate; /* between an outermost `delegate` and its parameters */
} Reader;

static const char *token_at(const Reader *reader, long index) {
    return index >= 0 && index < reader->tokens->len ? reader->tokens->pdata[index] : "";
}

static bool token_is(const Reader *reader, long index, const char *text) {
    return g_str_equal(token_at(reader, index), text);
}

static bool is_type_keyword(const char *token) {
    static const char *const KEYWORDS[] = {"class", "struct", "enum", "interface", "record", NULL};
    return g_strv_contains(KEYWORDS, token);
}

/* A constraint such as `where T : class` declares nothing. */
static bool declares_type(const Reader *reader, long index) {
    const char *next = token_at(reader, index + 1);
    return reader->depth == 0 && is_type_keyword(token_at(reader, index)) && is_name_byte(*next) &&
           !is_type_keyword(next) && !token_is(reader, index - 1, ":");
}

static void add_type(Reader *reader, const char *name, bool partial) {
    CsharpOutline *outline = reader->outline;
    g_autofree char *qualified = g_strconcat(reader->space->str, name, NULL);
    if (!outline->first_type)
        outline->first_type = g_strdup(qualified);
    if (!partial)
        g_hash_table_add(outline->types, g_steal_pointer(&qualified));
    g_hash_table_add(outline->provides, g_strdup(name));
}

/* The name before the parenthesis at `index`, and before any type parameters. */
static const char *function_name(const Reader *reader, long index) {
    if (!token_is(reader, --index, ">"))
        return token_at(reader, index);
    do
        index--;
    while (is_name_byte(*token_at(reader, index)) || token_is(reader, index, ","));
    return token_at(reader, index - 1);
}

static void read_parenthesis(Reader *reader, long index) {
    bool extends = token_is(reader, index + 1, "this") || token_is(reader, index + 2, "this");
    if (reader->naming_delegate || (extends && reader->depth == 1))
        g_hash_table_add(reader->outline->provides, g_strdup(function_name(reader, index)));
    reader->naming_delegate = false;
}

static void read_token(Reader *reader, long index) {
    const char *token = token_at(reader, index);
    if (reader->naming_space) {
        reader->naming_space = *token != '{' && *token != ';';
        g_string_append(reader->space, reader->naming_space ? token : ".");
    } else if (g_str_equal(token, "namespace")) {
        reader->naming_space = true;
        g_string_truncate(reader->space, 0);
    } else if (g_str_equal(token, "delegate")) {
        reader->naming_delegate = reader->depth == 0;
    } else if (declares_type(reader, index)) {
        add_type(reader, token_at(reader, index + 1), token_is(reader, index - 1, "partial"));
    } else if (*token == '(') {
        read_parenthesis(reader, index);
    } else if (*token == '{' || *token == '}') {
        reader->depth = MAX(0, reader->depth + (*token == '{' ? 1 : -1));
    } else if (is_name_byte(*token)) {
        g_hash_table_add(reader->outline->mentions, g_strdup(token));
    }
}

/* Without a BOM and zero bytes, the ASCII of any Unicode encoding reads the same. */
static char *plain_text(const char *text, size_t length) {
    GString *plain = g_string_sized_new(length);
    for (size_t i = 0; i < length; i++)
        if (text[i] && (plain->len > 0 || (guchar)text[i] <= 0x7f))
            g_string_append_c(plain, text[i]);
    return g_string_free(plain, FALSE);
}

static GHashTable *name_set_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

CsharpOutline *csharp_outline_new(const char *text, size_t length) {
    CsharpOutline *outline = g_new(CsharpOutline, 1);
    *outline = (CsharpOutline){NULL, name_set_new(), name_set_new(), name_set_new()};
    g_autofree char *plain = plain_text(text, length);
    g_autoptr(GPtrArray) tokens = tokens_of(plain);
    g_autoptr(GString) space = g_string_new("");
    Reader reader = {.outline = outline, .tokens = tokens, .space = space};
    for (long i = 0; i < tokens->len; i++)
        read_token(&reader, i);
    return outline;
}

void csharp_outline_free(CsharpOutline *outline) {
    g_free(outline->first_type);
    g_hash_table_unref(outline->types);
    g_hash_table_unref(outline->provides);
    g_hash_table_unref(outline->mentions);
    g_free(outline);
}

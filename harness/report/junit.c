#include "harness/report/junit.h"

#include "harness/report/checklist.h"

#include <libxml/xmlwriter.h>

static const char *const ELEMENTS[CASE_STATUSES] = {
    [CASE_FAILURE] = "failure", [CASE_ERROR] = "error", [CASE_SKIPPED] = "skipped"};

typedef struct {
    xmlTextWriter *writer;
    bool has_failed;
} Document;

static void check(Document *document, int result) {
    document->has_failed |= result < 0;
}

static void open_element(Document *document, const char *name) {
    check(document, xmlTextWriterStartElement(document->writer, BAD_CAST name));
}

static void close_element(Document *document, const char *text) {
    if (*text)
        check(document, xmlTextWriterWriteString(document->writer, BAD_CAST text));
    check(document, xmlTextWriterEndElement(document->writer));
}

static void put_text(Document *document, const char *name, const char *text) {
    check(document, xmlTextWriterWriteAttribute(document->writer, BAD_CAST name, BAD_CAST text));
}

static void put_number(Document *document, const char *name, double number, int decimals) {
    g_autofree char *text = g_strdup_printf("%.*f", decimals, number);
    put_text(document, name, text);
}

/* Some readers' schemas allow no more decimals. */
static void put_time(Document *document, double seconds) {
    put_number(document, "time", seconds, 3);
}

static void open_suite(Document *document, const char *element, const char *name,
                       const CaseSums *sums) {
    open_element(document, element);
    put_text(document, "name", name);
    put_number(document, "tests", sums->count, 0);
    put_number(document, "failures", sums->by_status[CASE_FAILURE], 0);
    put_number(document, "errors", sums->by_status[CASE_ERROR], 0);
    put_time(document, sums->seconds);
}

static void write_outcome(Document *document, const Case *test) {
    if (test->status == CASE_PASS) {
        open_element(document, "system-out");
        close_element(document, test->message);
        return;
    }
    open_element(document, ELEMENTS[test->status]);
    if (test->status != CASE_SKIPPED)
        put_text(document, "type", test->type);
    put_text(document, "message", test->message);
    /* Some services show only the body, and some only the message. */
    g_autofree char *body =
        g_strjoin("\n", test->message, *test->detail ? test->detail : NULL, NULL);
    close_element(document, body);
}

static void write_group(Document *document, const Cases *cases, const CaseGroup *group) {
    open_suite(document, "testsuite", group->name, &group->sums);
    put_number(document, "skipped", group->sums.by_status[CASE_SKIPPED], 0);
    for (guint i = 0; i < group->sums.count; i++) {
        const Case *test = cases_at(cases, group->first + i);
        open_element(document, "testcase");
        put_text(document, "classname", group->name);
        put_text(document, "name", test->name);
        put_time(document, test->seconds);
        if (test->status != CASE_PASS || *test->message)
            write_outcome(document, test);
        close_element(document, "");
    }
    close_element(document, "");
}

static void write_document(Document *document, const Cases *cases) {
    check(document, xmlTextWriterSetIndent(document->writer, 1));
    check(document, xmlTextWriterStartDocument(document->writer, NULL, "UTF-8", NULL));
    open_suite(document, "testsuites", "kingfall", &cases->sums);
    for (guint i = 0; i < cases->groups->len; i++)
        write_group(document, cases, &g_array_index(cases->groups, CaseGroup, i));
    check(document, xmlTextWriterEndDocument(document->writer));
}

/* The stream keeps its own errors for our caller; libxml2 would print them. */
static int pass_on(void *stream, const char *bytes, int count) {
    fwrite(bytes, 1, count, stream);
    return count;
}

bool junit_report(const Report *report, FILE *stream, GError **error) {
    g_autoptr(Cases) cases = checklist_new(report);
    Document document = {
        .writer = xmlNewTextWriter(xmlOutputBufferCreateIO(pass_on, NULL, stream, NULL))};
    write_document(&document, cases);
    xmlFreeTextWriter(document.writer);
    return !document.has_failed || fail_environment(error, "not enough memory for the XML");
}

/* Loads schemas from text, and keeps the catalog and the messages until the next load. */
#ifndef TESTS_LOAD_FIXTURE_H
#define TESTS_LOAD_FIXTURE_H

#include <string.h>

#include "load/load.h"
#include "tests/support/test.h"

#define ACME_GUID "0a0b0c0d-1111-2222-3333-444455556666"

/* What goes between these starts on line 2. */
#define MANIFEST_START(attributes)                                                                 \
    "<instrumentationManifest xmlns='http://schemas.microsoft.com/win/2004/08/events' "            \
    "xmlns:x='urn:etwgen:1'><instrumentation><events>"                                             \
    "<provider name='Acme' guid='{" ACME_GUID "}' " attributes ">\n"
#define MANIFEST_END "</provider></events></instrumentation></instrumentationManifest>"
#define MANIFEST(body) MANIFEST_START("") body MANIFEST_END

/* Event 1 with these fields, which start on line 2. */
#define EVENT_WITH(fields)                                                                         \
    "<templates><template tid='T'>" fields "</template></templates>"                               \
    "<events><event value='1' template='T'/></events>"

/* A provider and version 2 of its event class, Files_V2, on one line. */
#define MOF_START                                                                                  \
    "[Guid(\"{" ACME_GUID "}\")] class Acme : EventTrace {};"                                      \
    "[Guid(\"{0a0b0c0d-1111-2222-3333-777788889999}\"), EventVersion(2)] "                         \
    "class Files_V2 : Acme {};\n"

extern etw_catalog catalog;
extern test_messages messages;

/* Empties both. */
etw_reporter *start_loading(void);

/* Each starts afresh, with a file named acme.man or acme.mof, and settles the catalog. */
etw_status load_manifest(const char *text);
etw_status load_mof(const char *text);

etw_blob blob_of(const char *text);

/* These fail the test if the first provider has no such event. Text lasts until the next call. */
const etw_model_event *event_at(size_t index);
const char *fields_of(size_t index);

/* As describe_provider has it, for all providers. */
const char *whole_model(void);

#endif

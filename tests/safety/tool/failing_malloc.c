/* Linked into copies of the programs with the linker's --wrap. FAIL_ALLOCATION=N makes the Nth
 * allocation fail, libxml2's included. At exit the file `allocations` gets their number, and how
 * many of our own were never freed. */
#include <errno.h>
#include <libxml/xmlmemory.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);

static long doomed;
static atomic_long made, live;

static bool fails(void)
{
    if (++made != doomed)
        return false;
    errno = ENOMEM;
    return true;
}

static void *counted(void *block)
{
    live += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : counted(__real_calloc(count, size));
}

static void *reallocate(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return block ? reallocate(block, size) : counted(reallocate(block, size));
}

void __wrap_free(void *block)
{
    live -= block != NULL;
    __real_free(block);
}

static void *allocate(size_t size)
{
    return reallocate(NULL, size);
}

static char *duplicate(const char *text)
{
    char *copy = allocate(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static void report(void)
{
    FILE *out = fopen("allocations", "w");
    if (out) {
        fprintf(out, "%ld %ld\n", (long)made, (long)live);
        fclose(out);
    }
}

__attribute__((constructor)) static void start(void)
{
    const char *number = getenv("FAIL_ALLOCATION");
    doomed = number ? strtol(number, NULL, 10) : 0;
    xmlMemSetup(__real_free, allocate, reallocate, duplicate);
    atexit(report);
}

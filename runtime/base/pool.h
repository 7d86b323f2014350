/* Worker threads. One thread, the owner, submits jobs and waits for them. */
#ifndef ETW_BASE_POOL_H
#define ETW_BASE_POOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/hints.h"

typedef struct etw_pool etw_pool;

/* Embed it in the struct that holds the job's data. Only `run` is the caller's to set. */
typedef struct etw_job {
    void (*run)(struct etw_job *job);
    struct etw_job *next;
    int state;
} etw_job;

unsigned etw_processor_count(void);

/* `threads` counts the owner. Workers start only when jobs queue up, so a small task starts none.
 * Returns NULL for one thread or when out of memory: NULL is a valid pool, which runs each job as
 * it is submitted. */
etw_pool *etw_pool_new(unsigned threads);
unsigned etw_pool_threads(const etw_pool *pool);

void etw_pool_submit(etw_pool *pool, etw_job *job);

/* Returns when the job has run. Meanwhile the owner runs queued jobs itself. */
void etw_pool_wait(etw_pool *pool, etw_job *job);
bool etw_pool_is_done(etw_pool *pool, const etw_job *job);

/* Memory that another core has used comes over a cache line at a time, and code that stalls on each
 * line loses much of what threads gain. These two move a whole block at once: one that is about to
 * be overwritten, or to be read. */

static inline void etw_pool_claim(void *bytes, size_t size)
{
    memset(bytes, 0, size);
}

static inline void etw_pool_fetch(const uint8_t *bytes, const uint8_t *end)
{
    for (ptrdiff_t at = 0; at < end - bytes; at += 64)
        ETW_PREFETCH(bytes + at);
}

/* Every job must have been waited for. */
void etw_pool_free(etw_pool *pool);

#endif

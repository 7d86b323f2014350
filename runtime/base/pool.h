/* Worker threads. One thread, the owner, submits jobs and waits for them. */
#ifndef ETW_BASE_POOL_H
#define ETW_BASE_POOL_H

#include <stdbool.h>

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

/* Every job must have been waited for. */
void etw_pool_free(etw_pool *pool);

#endif

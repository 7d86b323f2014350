#include "base/pool.h"

#include <stdlib.h>

#include "base/system.h"

enum { QUEUED, RUNNING, DONE };
enum { JOB_QUEUED, JOB_FINISHED }; /* the monitor's conditions */

struct etw_pool {
    etw_monitor *monitor;
    etw_job *first, *last;
    bool closing;
    unsigned idle_count, worker_count, most_workers;
    etw_thread *workers[];
};

/* Call it inside the monitor, which it leaves while the queued job runs. */
static void run_job(etw_pool *pool, etw_job *job)
{
    etw_job **link = &pool->first, *before = NULL;
    for (; *link != job; link = &before->next)
        before = *link;
    *link = job->next;
    if (pool->last == job)
        pool->last = before;
    job->state = RUNNING;
    etw_monitor_leave(pool->monitor);
    job->run(job);
    etw_monitor_enter(pool->monitor);
    job->state = DONE;
}

static void work(void *context)
{
    etw_pool *pool = context;
    etw_monitor_enter(pool->monitor);
    while (!pool->closing) {
        if (pool->first) {
            run_job(pool, pool->first);
            etw_monitor_wake_one(pool->monitor, JOB_FINISHED);
        } else {
            pool->idle_count++;
            etw_monitor_wait(pool->monitor, JOB_QUEUED);
            pool->idle_count--;
        }
    }
    etw_monitor_leave(pool->monitor);
}

etw_pool *etw_pool_new(unsigned threads)
{
    etw_pool *pool = threads > 1 ? calloc(1, sizeof *pool + threads * sizeof *pool->workers) : NULL;
    if (!pool)
        return NULL;
    pool->most_workers = threads - 1;
    pool->monitor = etw_monitor_new();
    if (pool->monitor)
        return pool;
    free(pool);
    return NULL;
}

unsigned etw_pool_threads(const etw_pool *pool)
{
    return pool ? pool->most_workers + 1 : 1;
}

/* A worker that cannot be started is no failure: the owner runs what is left in the queue. */
static void add_worker(etw_pool *pool)
{
    pool->workers[pool->worker_count] = etw_thread_start(work, pool);
    if (pool->workers[pool->worker_count])
        pool->worker_count++;
}

void etw_pool_submit(etw_pool *pool, etw_job *job)
{
    job->next = NULL;
    job->state = pool ? QUEUED : DONE;
    if (!pool) {
        job->run(job);
        return;
    }
    etw_monitor_enter(pool->monitor);
    bool is_backlog = pool->first != NULL, has_idle = pool->idle_count != 0;
    *(is_backlog ? &pool->last->next : &pool->first) = job;
    pool->last = job;
    etw_monitor_leave(pool->monitor);
    if (has_idle)
        etw_monitor_wake_one(pool->monitor, JOB_QUEUED);
    else if (is_backlog && pool->worker_count < pool->most_workers)
        add_worker(pool);
}

/* The awaited job jumps the queue, so that the owner can go back to keeping the workers busy. */
void etw_pool_wait(etw_pool *pool, etw_job *job)
{
    if (!pool)
        return;
    etw_monitor_enter(pool->monitor);
    while (job->state != DONE) {
        if (pool->first)
            run_job(pool, job->state == QUEUED ? job : pool->first);
        else
            etw_monitor_wait(pool->monitor, JOB_FINISHED);
    }
    etw_monitor_leave(pool->monitor);
}

bool etw_pool_is_done(etw_pool *pool, const etw_job *job)
{
    if (!pool)
        return true;
    etw_monitor_enter(pool->monitor);
    bool is_done = job->state == DONE;
    etw_monitor_leave(pool->monitor);
    return is_done;
}

void etw_pool_free(etw_pool *pool)
{
    if (!pool)
        return;
    etw_monitor_enter(pool->monitor);
    pool->closing = true;
    for (unsigned i = 0; i < pool->worker_count; i++)
        etw_monitor_wake_one(pool->monitor, JOB_QUEUED);
    etw_monitor_leave(pool->monitor);
    for (unsigned i = 0; i < pool->worker_count; i++)
        etw_thread_join(pool->workers[i]);
    etw_monitor_free(pool->monitor);
    free(pool);
}

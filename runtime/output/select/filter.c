#include "output/select/filter.h"

#include <stdlib.h>

#include "base/text.h"
#include "base/wildcard.h"
#include "output/select/near_misses.h"
#include "stacks/collect/event_names.h"
#include "stacks/track/process_pattern.h"
#include "stacks/track/subject.h"

enum { NAMED_TYPES = ETW_BY_PROCESS + 1, REMEMBERED_PROCESSES = 256 };

typedef struct {
    bool is_set, passes;
    uint32_t pid;
    const char *name;
} process_verdict;

struct etw_filter {
    etw_session *session;
    etw_filter_rules rules;
    const etw_tracker *tracker;
    bool asks_process, asks_thread;
    etw_dict seen[NAMED_TYPES]; /* the names in the trace, for near misses */
    process_verdict verdicts[REMEMBERED_PROCESSES];
    etw_buffer text;
    etw_arena arena;
};

/* What the terms of one type are held against. */
typedef struct {
    const etw_record *header;
    const char *name, *full_name;
    uint32_t id;
} subject;

static bool has_terms(const etw_filter_rules *rules, etw_filter_by by)
{
    for (size_t i = 0; i < rules->term_count; i++)
        if (rules->terms[i].by == by)
            return true;
    return false;
}

bool etw_filter_needs_tracker(const etw_filter_rules *rules)
{
    return has_terms(rules, ETW_BY_PROCESS) || has_terms(rules, ETW_BY_PID);
}

etw_filter *etw_filter_new(etw_session *session, etw_filter_rules rules, const etw_tracker *tracker)
{
    etw_filter *filter = calloc(1, sizeof *filter);
    if (!filter)
        return NULL;
    filter->session = session;
    filter->rules = rules;
    filter->tracker = tracker;
    filter->asks_process = etw_filter_needs_tracker(&rules);
    filter->asks_thread = has_terms(&rules, ETW_BY_TID);
    return filter;
}

void etw_filter_free(etw_filter *filter)
{
    if (!filter)
        return;
    for (size_t i = 0; i < NAMED_TYPES; i++)
        etw_dict_free(&filter->seen[i]);
    etw_buffer_free(&filter->text);
    etw_arena_free(&filter->arena);
    free(filter);
}

static bool is_number(const char *pattern, uint32_t number)
{
    char *end;
    unsigned long value = strtoul(pattern, &end, etw_starts_with_word(pattern, "0x") ? 16 : 10);
    return *pattern >= '0' && *pattern <= '9' && !*end && value == number;
}

static bool matches(const etw_filter_term *term, const subject *about)
{
    if (term->by == ETW_BY_PID || term->by == ETW_BY_TID)
        return term->id == about->id;
    if (term->by == ETW_BY_PROCESS)
        return etw_process_matches(term->pattern, about->id, about->name);
    etw_guid guid;
    if (etw_guid_parse(term->pattern, &guid))
        return etw_guid_equal(&guid, &about->header->guid);
    if (term->by == ETW_BY_PROVIDER)
        return about->name && etw_wildcard_matches(term->pattern, about->name, strlen(about->name));
    return is_number(term->pattern, about->header->id) ||
           etw_event_name_matches(term->pattern, about->full_name);
}

static bool passes(etw_filter *filter, etw_filter_by by, const subject *about)
{
    bool is_asked = false, is_wanted = false, is_excluded = false;
    for (size_t i = 0; i < filter->rules.term_count; i++) {
        etw_filter_term *term = &filter->rules.terms[i];
        if (term->by != by)
            continue;
        bool is_match = matches(term, about);
        term->has_matched |= is_match;
        is_asked |= !term->excludes;
        *(term->excludes ? &is_excluded : &is_wanted) |= is_match;
    }
    return (is_wanted || !is_asked) && !is_excluded;
}

/* Out of memory, a name is only missing from the near misses. */
static bool name_passes(etw_filter *filter, etw_filter_by by, const subject *about)
{
    if (about->name && has_terms(&filter->rules, by))
        etw_dict_add(&filter->seen[by], about->name, strlen(about->name));
    return passes(filter, by, about);
}

static bool kind_passes(etw_filter *filter, const etw_kind *kind)
{
    const char *full_name = etw_full_event_name(kind, &filter->text);
    if (!full_name) {
        etw_session_run_out(filter->session);
        return false;
    }
    const etw_record *header = &kind->header;
    size_t provider_length = kind->provider ? strlen(kind->provider) : ETW_GUID_TEXT_SIZE - 1;
    subject provider = {header, kind->provider, NULL, 0};
    subject event = {header, full_name + provider_length + 1, full_name, 0};
    bool provider_passes = name_passes(filter, ETW_BY_PROVIDER, &provider);
    return name_passes(filter, ETW_BY_EVENT, &event) && provider_passes &&
           header->level <= filter->rules.level &&
           (!filter->rules.keywords || (header->keywords & filter->rules.keywords));
}

static etw_kind_choice choose(const etw_kind *kind, void **state, void *context)
{
    etw_filter *filter = context;
    if (!kind->is_overflow && !kind_passes(filter, kind))
        return ETW_KIND_HIDE;
    if (!kind->is_overflow && !filter->asks_process && !filter->asks_thread &&
        filter->rules.since == INT64_MIN && filter->rules.until == INT64_MAX)
        return ETW_KIND_SHOW;
    etw_subject_rule rule = etw_subject_rule_of(kind);
    *state = etw_arena_copy(&filter->arena, &rule, sizeof rule);
    if (!*state)
        etw_session_run_out(filter->session);
    return *state ? ETW_KIND_INSPECT : ETW_KIND_HIDE;
}

/* The tracker keeps each name once, so its address stands for it. */
static bool process_passes(etw_filter *filter, uint32_t pid, int64_t time)
{
    subject process = {.name = etw_tracker_process_name(filter->tracker, pid, time), .id = pid};
    process_verdict *known = &filter->verdicts[pid / 4 % REMEMBERED_PROCESSES];
    if (!known->is_set || known->pid != pid || known->name != process.name) {
        bool name_does = name_passes(filter, ETW_BY_PROCESS, &process);
        *known = (process_verdict){true, passes(filter, ETW_BY_PID, &process) && name_does, pid,
                                   process.name};
    }
    return known->passes;
}

static void note_process(const etw_process *process, void *filter)
{
    name_passes(filter, ETW_BY_PROCESS, &(subject){.name = process->name, .id = process->pid});
}

static etw_verdict inspect(etw_candidate *candidate, void *rule, void *context)
{
    etw_filter *filter = context;
    const etw_record *record = candidate->record;
    if (record->time < filter->rules.since || record->time > filter->rules.until)
        return ETW_DROP;
    if (candidate->kind->is_overflow && !kind_passes(filter, &(etw_kind){.header = *record}))
        return ETW_DROP;
    if (filter->asks_thread &&
        !passes(filter, ETW_BY_TID,
                &(subject){.id = etw_subject_tid(rule, record, candidate->scratch)}))
        return ETW_DROP;
    if (!filter->asks_process)
        return ETW_KEEP;
    uint32_t pid = etw_subject_pid(filter->tracker, rule, record, candidate->scratch);
    return process_passes(filter, pid, record->time) ? ETW_KEEP : ETW_DROP;
}

etw_dump_hook etw_filter_hook(etw_filter *filter)
{
    return (etw_dump_hook){choose, inspect, filter};
}

void etw_filter_report(etw_filter *filter)
{
    static const char *const nouns[] = {"provider", "event", "process"};
    if (filter->asks_process)
        etw_tracker_each_process(filter->tracker, note_process, filter);
    for (size_t i = 0; i < filter->rules.term_count; i++) {
        const etw_filter_term *term = &filter->rules.terms[i];
        if (term->has_matched || term->by > ETW_BY_PROCESS)
            continue;
        filter->text.size = 0;
        etw_add_near_misses(&filter->text, term->pattern, &filter->seen[term->by]);
        const char *misses = filter->text.size ? etw_buffer_string(&filter->text) : NULL;
        etw_report(etw_session_reporter(filter->session), ETW_WARNING, etw_in_file(NULL),
                   "no %s matches '%s'; %s%s%s", nouns[term->by], term->pattern,
                   misses ? "did you mean " : "--summary lists what is there", misses ? misses : "",
                   misses ? "?" : "");
    }
}

static etw_verdict count_down(etw_candidate *candidate, void *state, void *context)
{
    (void)candidate;
    (void)state;
    uint64_t *left = context;
    if (!*left)
        return ETW_DROP_AND_STOP;
    return --*left ? ETW_KEEP : ETW_KEEP_AND_STOP;
}

etw_dump_hook etw_limit_hook(uint64_t *left)
{
    return (etw_dump_hook){NULL, count_down, left};
}

#include "output/select/near_misses.h"

#include "base/text.h"

enum { MOST_MISSES = 5, LONGEST_PATTERN = 128, LONGEST_NAME = 256 };

typedef struct {
    const char *name;
    size_t distance;
} miss;

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* The fewest edits that turn the word into some part of the name. */
static size_t edits_to_part(const char *word, size_t length, const char *name)
{
    size_t column[LONGEST_PATTERN + 1], best = length;
    for (size_t i = 0; i <= length; i++)
        column[i] = i;
    for (size_t at = 0; name[at] && at < LONGEST_NAME; at++) {
        size_t diagonal = 0;
        for (size_t i = 1; i <= length; i++) {
            size_t changed = diagonal + (word[i - 1] != etw_lower(name[at]));
            diagonal = column[i];
            column[i] = least(changed, least(column[i], column[i - 1]) + 1);
        }
        best = least(best, column[length]);
    }
    return best;
}

/* `misses` stays sorted, and has room for one more than it keeps. */
static size_t insert(miss *misses, size_t count, miss added)
{
    size_t at = count;
    for (; at && misses[at - 1].distance > added.distance; at--)
        misses[at] = misses[at - 1];
    misses[at] = added;
    return least(count + 1, MOST_MISSES);
}

void etw_add_near_misses(etw_buffer *out, const char *pattern, const etw_dict *names)
{
    char word[LONGEST_PATTERN];
    size_t length = 0, count = 0;
    for (; *pattern && length < sizeof word; pattern++)
        if (*pattern != '*')
            word[length++] = etw_lower(*pattern);
    miss misses[MOST_MISSES + 1];
    for (size_t i = 0; i < names->count; i++) {
        const etw_dict_entry *name = &names->entries[i];
        size_t edits = edits_to_part(word, length, name->key);
        /* Of names with equally few edits, the shortest has the least left over. */
        if (edits <= (length + 1) / 4)
            count = insert(
                misses, count,
                (miss){name->key, edits * LONGEST_NAME + least(name->key_size, LONGEST_NAME)});
    }
    for (size_t i = 0; i < count; i++)
        etw_buffer_printf(out, "%s'%s'", !i ? "" : i + 1 < count ? ", " : " or ", misses[i].name);
}

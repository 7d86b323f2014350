#include "tests/profile/folded.h"

#include <stdlib.h>
#include <string.h>

static etw_profile_frame read_frame(etw_profile *profile, char *name)
{
    char *file = strchr(name, '@'), *line = file ? strchr(file + 1, '@') : NULL;
    if (!line)
        return etw_profile_intern(profile, name, NULL, 0);
    *file = *line = '\0';
    return etw_profile_intern(profile, name, file + 1, (uint32_t)strtoul(line + 1, NULL, 10));
}

void folded_read(etw_profile *profile, char *text)
{
    char *lines, *frames;
    for (char *line = strtok_r(text, "\n", &lines); line; line = strtok_r(NULL, "\n", &lines)) {
        char *weight = strrchr(line, ' ');
        *weight++ = '\0';
        etw_profile_stack stack = ETW_PROFILE_ROOT;
        for (char *name = strtok_r(line, ";", &frames); name; name = strtok_r(NULL, ";", &frames))
            stack = etw_profile_push(profile, stack, read_frame(profile, name));
        etw_profile_add(profile, stack, 1, strtoull(weight, NULL, 10));
    }
}

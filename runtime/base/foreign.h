/* Names the files that people give us by mistake. */
#ifndef ETW_BASE_FOREIGN_H
#define ETW_BASE_FOREIGN_H

#include "etw/values.h"

enum { ETW_FOREIGN_PREFIX = 64 };

/* A static phrase that can follow "this is", like "an empty file", or NULL if the file is nothing
 * that we know to be foreign. `start` is its first ETW_FOREIGN_PREFIX bytes, or all if shorter.
 * Zip archives, XML and PE files are not foreign: some of our readers take them. */
const char *etw_foreign_file(etw_blob start);

#endif

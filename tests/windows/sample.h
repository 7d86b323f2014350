/* A small machine for the double: what it logs, what its TDH knows, and its executables. */
#ifndef TESTS_WINDOWS_SAMPLE_H
#define TESTS_WINDOWS_SAMPLE_H

#include "tests/support/etl_writer.h"

#define SAMPLE_FILES "ac3e0001-1111-2222-3333-444444444444"   /* Acme-Files, registered */
#define SAMPLE_LEGACY "ac3e0002-1111-2222-3333-444444444444"  /* a classic class, registered */
#define SAMPLE_UNKNOWN "ac3e0003-1111-2222-3333-444444444444" /* not registered */

/* The clock runs at 1,818,300 Hz, so that a mistake in scaling shows. */
void sample_save_trace(const char *path);

/* An executable of size 0x5000 whose PDBs have the GUID 03020100-0504-... and the ages 1, 2...
 * `pdbs` ends with NULL. */
void sample_put_image(etl_payload *out, unsigned pointer_size, uint32_t time_stamp,
                      const char *const *pdbs);

/* Saves the executables that the trace names, in the current folder, with names like C:\a.exe. */
void sample_save_images(void);

#endif

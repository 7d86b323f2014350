/* Little-endian stores, for the records that we make. Each returns the end of what it wrote. */
#ifndef ETW_WINDOWS_STORE_H
#define ETW_WINDOWS_STORE_H

#include "etw/values.h"

static inline uint8_t *etw_win_store(uint8_t *at, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        *at++ = (uint8_t)(value >> 8 * i);
    return at;
}

static inline uint8_t *etw_win_store_guid(uint8_t *at, const etw_guid *guid)
{
    at = etw_win_store(at, guid->data1, 4);
    at = etw_win_store(at, guid->data2, 2);
    at = etw_win_store(at, guid->data3, 2);
    return etw_win_store(at, etw_load_u64(guid->data4), 8);
}

#endif

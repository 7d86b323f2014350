/* How a record's extended items are stored. etw_record_item hides the difference. */
#ifndef ETW_ETL_ITEMS_H
#define ETW_ETL_ITEMS_H

#include "etw/record.h"

/* A record has no items if its `items_size` is 0. */
typedef enum {
    ETW_ITEMS_CHAIN,    /* as after an EVENT_HEADER in a file */
    ETW_ITEMS_WINDOWS,  /* `items_size` bytes of EVENT_HEADER_EXTENDED_DATA_ITEM, from ProcessTrace
                         */
    ETW_ITEMS_INSTANCE, /* the ids and the GUID that end an instance header */
    ETW_ITEMS_COUNTERS, /* PMC counters after a perfinfo header */
    ETW_ITEMS_PEBS      /* a PEBS index, then any PMC counters */
} etw_items_form;

/* The size of the chain that starts at `chain`, or 0 if it does not end within `room` bytes. */
size_t etw_item_chain_size(const uint8_t *chain, size_t room);

#endif

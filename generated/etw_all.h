/* etw_all.h: written by etwgen from its schemas.
 * Change the schema, not this file. */
#ifndef ETWGEN_etw_all_H
#define ETWGEN_etw_all_H

#include <etw/generated.h>

#if ETW_ABI != 1
#error "etw_all.h needs runtime ABI 1; run etwgen again"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Registers the decoders of every provider that was generated with this file. */
etw_status etw_register_all(etw_session *session);

#ifdef __cplusplus
}
#endif
#endif

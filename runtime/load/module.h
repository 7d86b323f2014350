/* What a shared object from `etwgen module` exports. */
#ifndef ETW_LOAD_MODULE_H
#define ETW_LOAD_MODULE_H

/* A const uint32_t, the ETW_ABI that it was built with. This one never changes. */
#define ETW_MODULE_ABI "etw_module_abi"

/* An array of const etw_provider pointers that ends with NULL. */
#define ETW_MODULE_PROVIDERS "etw_module_providers"

#endif

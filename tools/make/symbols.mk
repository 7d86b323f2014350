# Downloads of symbols use WinHTTP on Windows, and elsewhere load libcurl when they need it.

KIT_LIBS += $(if $(IS_WINDOWS),-lwinhttp,-ldl)

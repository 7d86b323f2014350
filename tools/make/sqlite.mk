# SQLite is linked in on Windows. Elsewhere it is loaded when a database is first written.

PACKAGE_FLAGS += $(call package_flags,sqlite3)
KIT_LIBS += $(if $(IS_WINDOWS),$(call package_libs,sqlite3))

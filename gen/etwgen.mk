# Runs etwgen from GNU make. Include this file, then for each set of schemas:
#
#     $(eval $(call etwgen_rules,NAME,OUTPUT_FOLDER,SCHEMAS,OPTIONS))
#
# After that line NAME_SOURCES and NAME_HEADERS list the generated files, and NAME_OBJECTS their
# objects, which a rule here compiles with CC, CPPFLAGS, CFLAGS and ETWGEN_CFLAGS.
#
# make brings the generated files up to date before it builds anything else, and etwgen rewrites
# only those that change. So editing one manifest recompiles one provider.

ETWGEN ?= etwgen
ETWGEN_CFLAGS ?=

# Goals that need no generated files.
ETWGEN_SKIP_GOALS ?= clean distclean

etwgen_program = $(if $(findstring /,$(ETWGEN)),$(ETWGEN),$(shell command -v '$(ETWGEN)'))
# A schema with a date in the future must not make make start again for ever.
etwgen_is_wanted = $(if $(filter-out 1 2 3,$(MAKE_RESTARTS)),, \
    $(filter-out $(ETWGEN_SKIP_GOALS),$(or $(MAKECMDGOALS),default)))
etwgen_differ = $(subst x$1,,x$2)$(subst x$2,,x$1)
etwgen_quote = '$(subst ','\'',$1)'

# The depfile is an included makefile, so make starts again after etwgen has run and sees the new
# files. The command is kept in a file too, since a changed list of schemas changes no time.
define etwgen_rules
etwgen_default_goal := $$(.DEFAULT_GOAL)
$1_COMMAND := $$(strip $$(ETWGEN) generate $4 -o $2 --depfile $2/etwgen.d $3)
$1_LAST_COMMAND := $$(shell cat $2/etwgen.command 2>/dev/null)
$1_SOURCES := $$(sort $$(wildcard $2/*.c))
$1_HEADERS := $$(sort $$(wildcard $2/*.h))
$1_OBJECTS := $$($1_SOURCES:.c=.o)

$2/etwgen.command: $$(if $$(call etwgen_differ,$$($1_COMMAND),$$($1_LAST_COMMAND)),etwgen-always)
	@mkdir -p $2 && printf '%s\n' $$(call etwgen_quote,$$($1_COMMAND)) >$$@

$2/etwgen.d: $2/etwgen.command $3 $$(etwgen_program)
	$$($1_COMMAND)

$$($1_OBJECTS): %.o: %.c %.h
	$$(CC) $$(ETWGEN_CFLAGS) $$(CPPFLAGS) $$(CFLAGS) -c $$< -o $$@

.PHONY: etwgen-always
ifneq ($$(strip $$(etwgen_is_wanted)),)
include $2/etwgen.d
endif
.DEFAULT_GOAL := $$(etwgen_default_goal)
endef

# Copies of the programs in which any one allocation can be made to fail.

FAILING := $(BUILD)/tests/failing
FAILING_OBJECT := $(call objects,tests/safety/tool/failing_malloc.c)
FAILING_LINK = $(call link,$(foreach name,malloc calloc realloc free,-Wl$(COMMA)--wrap=$(name)) \
    $(KIT_LIBS) $(LUA_LIBS))

$(FAILING)/etwgen: $(FAILING_OBJECT) $(ETWGEN_INPUTS)
	$(FAILING_LINK)

define failing_tool
$(FAILING)/$1: $(FAILING_OBJECT) $(call tool_inputs,$1)
	$$(FAILING_LINK)
endef
$(foreach name,$(TOOLS),$(eval $(call failing_tool,$(name))))

TEST_HELPERS += $(FAILING)/etwgen $(FAILING)/etwcat

TEST_HELPERS += $(BUILD)/tests/print_layouts$(EXE)

$(BUILD)/tests/print_layouts$(EXE): $(call objects,tests/schemas/print_layouts.c) \
        $(BUILD)/libetwkit.a
	$(call link,$(KIT_LIBS))

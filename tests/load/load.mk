$(BUILD)/tests/describe_schema$(EXE): $(call objects,tests/load/tool/describe_schema.c \
        tests/load/describe.c) $(BUILD)/obj/libload.a
	$(call link,$(KIT_LIBS))

TEST_HELPERS += $(BUILD)/tests/describe_schema$(EXE)

$(BUILD)/tests/write_scene$(EXE): $(call objects,tests/stacks/tool/write_scene.c) \
        $(BUILD)/obj/libsupport.a $(BUILD)/libetw.a
	$(call link)

TEST_HELPERS += $(BUILD)/tests/write_scene$(EXE)

$(BUILD)/tests/symbolize$(EXE): $(call objects,tests/symbols/tool/symbolize.c) $(BUILD)/libetwkit.a
	$(call link,$(KIT_LIBS))

TEST_HELPERS += $(BUILD)/tests/symbolize$(EXE)

.PHONY: check-pdb
check-pdb: $(BUILD)/tests/symbolize$(EXE) ## Compare the PDB reader and the demangler with LLVM's
	@sh tools/make/install-packages.sh clang lld llvm
	@$(TEST_ENV) bash tests/symbols/oracle/compare_with_llvm.sh

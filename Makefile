# `make` builds the libraries and programs into build/. `make help` lists the other targets.

BUILD ?= build
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
SHARED ?= ../shared
VERSION := $(shell sed -n 's/^.define ETW_VERSION "\(.*\)"/\1/p' runtime/include/etw/values.h)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.PRECIOUS: $(BUILD)/obj/%.o
.SUFFIXES:
MAKEFLAGS += --no-builtin-rules --no-print-directory

include tools/make/compile.mk
include tools/make/programs.mk
include $(filter-out %/compile.mk %/programs.mk,$(sort $(wildcard tools/make/*.mk)))
include $(sort $(wildcard tests/*.mk tests/*/*.mk examples/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

.PHONY: all clean help
all: $(LIBRARIES) $(PROGRAMS) ## Build the libraries and programs

clean: ## Remove everything that was built
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z0-9-]*\):.*## \(.*\)/\1\t\2/p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
	    sort | expand -t 20

# Everything here needs only Go, except where a target says otherwise.

STATICCHECK_VERSION := v0.8.2
TOOLS := $(CURDIR)/.tools
STATICCHECK := $(TOOLS)/staticcheck-$(STATICCHECK_VERSION)/staticcheck
# Its own go.mod leaves a dependency open, so it has a module file here.
BUILDIFIER := go tool -modfile=.ci/buildifier.mod buildifier
STARLARK_FILES = $(shell find data -name '*.star')
# The rest are about Bazel, or at odds with hooks, which have fixed parameters and return only to refuse.
STARLARK_WARNINGS := dict-method-named-arg,keyword-positional-params,load,name-conventions,redefined-variable,string-iteration,uninitialized,unreachable
LUALS_VERSION := 3.17.1
LUALS := $(TOOLS)/luals-$(LUALS_VERSION)/bin/lua-language-server
WEB_MODULES := internal/web/node_modules/.package-lock.json
# Vet is left to lint. Many tests only wait for a server, so four run at once.
TEST := go test -vet=off -parallel 4
# Left alone, the race detector sleeps for a second after each package.
RACE := GORACE=atexit_sleep_ms=0 $(TEST) -race
# The packages that the race detector would mostly slow: those with one goroutine, and those that drive the binary.
PLAIN := /data$$|/cmd/|/internal/(commands|features|gmcp|mass|narrate|tests|text|tools/importers|world)(/|$$)
# The tests of the binary in which most goes on at once. They run again with the race detector.
BUSY := AtOnce|Duplication|Soak|CrashByKill|RestartUnderLoad|WhileTrading|GoesLive|SSHThrough|GMCPOver|DomainGives|Metrics|Scheduled|FullLog|IsReloaded
LONG := go test -count=1 -v -timeout 0

.PHONY: build run test lint lint-go lint-starlark lint-web lint-lua format bench fuzz dist clean \
	long-balance long-crash long-race long-simulation long-restart long-soak long-install

build:
	CGO_ENABLED=0 go build -trimpath -o bin/oxidusd ./cmd/oxidusd

run: build
	bin/oxidusd

# Tests that drive another program skip when it is missing, and this says which.
test:
	@for program in telnet tt++ tf5 ssh haproxy nginx lua5.1 node chromium firefox-esr; do \
		PATH="$$PATH:/usr/games:/usr/sbin" command -v $$program >/dev/null || echo "$$program is not installed: the tests that drive it are skipped"; \
	done
	@if command -v npm >/dev/null && command -v chromium >/dev/null; then $(MAKE) -s $(WEB_MODULES); fi
	$(TEST) $$(go list ./... | grep -E '$(PLAIN)')
	$(RACE) $$(go list ./... | grep -Ev '$(PLAIN)')
	$(RACE) ./internal/tests/e2e -run '$(BUSY)'

lint: lint-go lint-starlark lint-web lint-lua

lint-go: $(STATICCHECK)
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}/*.go' ./...)); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	$(STATICCHECK) ./...

lint-starlark:
	@$(BUILDIFIER) -type=default -mode=check -lint=warn -warnings=$(STARLARK_WARNINGS) $(STARLARK_FILES) || \
		{ echo 'For a file marked "reformat", run make format.'; exit 1; }

format:
	gofmt -w $$(go list -f '{{.Dir}}/*.go' ./...)
	@$(BUILDIFIER) -type=default $(STARLARK_FILES)

# Needs Node.js.
lint-web: $(WEB_MODULES)
	npm --prefix internal/web run --silent lint

# Needs luacheck, and micromamba to install the Lua type checker.
lint-lua: $(LUALS)
	cd internal/gmcp/mudlet && luacheck -q .
	cd internal/gmcp/mudlet && $(LUALS) --check . --checklevel Warning --logpath $(TOOLS)/luals-log --metapath $(TOOLS)/luals-meta

$(STATICCHECK):
	GOBIN=$(@D) go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)

$(LUALS):
	micromamba create -q -y -p $(TOOLS)/luals-$(LUALS_VERSION) -c conda-forge lua-language-server=$(LUALS_VERSION)

$(WEB_MODULES): internal/web/package-lock.json
	npm --prefix internal/web ci --no-audit --no-fund

bench:
	go run ./internal/tests/bench $(BENCH)

FUZZTIME := 1m
fuzz:
	@grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z]*' cmd internal | while IFS=': ' read -r file _ name; do \
		go test ./$$(dirname $$file) -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) || exit 1; \
	done

dist:
	packaging/dist.sh

# The long forms of tests that `make test` runs briefly.
long-balance:
	$(LONG) ./data -long -run Balance

long-crash:
	$(LONG) ./internal/tests/e2e -long -run TestCrash

long-race:
	$(RACE) -count=1 -timeout 0 ./cmd/... ./internal/tests/e2e

long-simulation:
	$(LONG) ./internal/tests/simulation -runs 1000 -steps 10000 -deep 5

long-restart:
	$(LONG) ./internal/tests/e2e -long -run RestartUnderLoad

long-soak:
	$(LONG) ./internal/tests/e2e -long -run Soak

long-install:
	$(LONG) ./internal/tests/e2e -long -run Install

clean:
	rm -rf bin dist $(TOOLS)

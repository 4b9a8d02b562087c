package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// appleLibraries are those that Go links on macOS and zig does not describe, by the file that a linker looks for.
var appleLibraries = map[string]struct{ installed, importedBy string }{
	"CoreFoundation.framework/CoreFoundation.tbd": {
		"/System/Library/Frameworks/CoreFoundation.framework/Versions/A/CoreFoundation", "crypto/x509/internal/macos/corefoundation.go",
	},
	"Security.framework/Security.tbd": {
		"/System/Library/Frameworks/Security.framework/Versions/A/Security", "crypto/x509/internal/macos/security.go",
	},
	"libresolv.tbd": {"/usr/lib/libresolv.9.dylib", "internal/syscall/unix/net_darwin.go"},
}

const appleStub = `--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos, x86_64-macos ]
install-name: '%s'
exports:
  - targets: [ arm64-macos, x86_64-macos ]
    symbols: [ %s ]
...
`

// machHeader declares the one function that Prometheus's process collector needs and zig's headers lack.
const machHeader = `#include <mach/mach.h>
kern_return_t mach_vm_region(vm_map_read_t, mach_vm_address_t *, mach_vm_size_t *, vm_region_flavor_t, vm_region_info_t,
	mach_msg_type_number_t *, mach_port_t *);
`

// writeAppleStubs tells the linker which library has each function that Go's source imports, so that no SDK is needed.
func writeAppleStubs(folder string) error {
	root, err := goRoot()
	if err != nil {
		return err
	}
	stubs := map[string]string{"mach/mach_vm.h": machHeader}
	for name, library := range appleLibraries {
		source, err := os.ReadFile(filepath.Join(root, "src", library.importedBy))
		if err != nil {
			return err
		}
		imports := regexp.MustCompile(`//go:cgo_import_dynamic \w+ (\w+) "` + regexp.QuoteMeta(library.installed))
		var symbols []string
		for _, match := range imports.FindAllStringSubmatch(string(source), -1) {
			symbols = append(symbols, "_"+match[1])
		}
		stubs[name] = fmt.Sprintf(appleStub, library.installed, strings.Join(symbols, ", "))
	}
	for name, text := range stubs {
		file := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(text), 0o644)); err != nil {
			return err
		}
	}
	return nil
}

//go:build !cgo

package content

// SQLite is C. The compiler stops here and prints this name, before the errors that would not explain themselves.
var _ = Realmsmith_needs_cgo__install_a_C_compiler_and_set_CGO_ENABLED_to_1

// Package modules compiles the packs' ES modules and links them in a runtime.
package modules

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"
	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Module is one compiled file. Any number of runtimes may share it.
type Module struct {
	// Name is the pack's name and the path within it: "ogres/scripts/chief.js".
	Name    string
	source  string
	program *goja.Program
	// constants are the top-level names that cannot be assigned to.
	constants map[string]bool
	imports   []string
	// uses are the names that it takes from each import.
	uses map[string][]string
	// shortcuts are those of them that it keeps in variables.
	shortcuts []shortcut
	// shapes are the keys of each literal that makes lean objects.
	shapes [][]string
	// places remembers where each declaration stands, as reading the source map is slow.
	places sync.Map
}

// Locate is the function of that name, for a frame of this module.
func (m *Module) Locate(frame goja.StackFrame) Location {
	place, known := m.places.Load(frame)
	if !known {
		place = Locate(frame)
		m.places.Store(frame, place)
	}
	return place.(Location)
}

// IsModule tells a module's name from that of a built-in or of code made by eval.
func IsModule(name string) bool { return strings.Contains(name, "/") }

// PackOf returns the pack of a module's name.
func PackOf(name string) string {
	pack, _, _ := strings.Cut(name, "/")
	return pack
}

// esbuild prints top-level declarations, and only those, at the start of a line.
var topLevelConstant = regexp.MustCompile(`(?m)^(?:const|class|(?:async )?function\*?) ([\w$]+)`)

// It turns each import into a call of require on a line of its own.
var staticImport = regexp.MustCompile(`(?m)^(?:var ([\w$]+)|__reExport\().*?require\("([^"]+)"\)`)

// An imported name becomes a property of that call's result.
var importedName = regexp.MustCompile(`\b(import_[\w$]+)\.([\w$]+)`)

// It begins each file with functions that copy exports, which took three quarters of the time of a load. They are
// blanked out, which keeps the lines in place, and the linker passes its own.
var exportHelper = regexp.MustCompile(`(?m)^var __(?:export|reExport|toCommonJS|toESM|copyProps) = .*(?:\n[ })].*)*`)

func blanked(code string) string { return strings.Repeat("\n", strings.Count(code, "\n")) }

const footer = "})"

// Compile turns a JavaScript or TypeScript file into a function for a Linker to call.
func Compile(name string, source []byte) (*Module, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	result := api.Transform(string(text), api.TransformOptions{
		Loader:         cmp.Or(loaders[strings.ToLower(path.Ext(name))], api.LoaderJS),
		Format:         api.FormatCommonJS,
		Target:         api.ES2022,
		Supported:      map[string]bool{"async-generator": false, "for-await": false, "dynamic-import": false},
		Sourcemap:      api.SourceMapExternal,
		SourcesContent: api.SourcesContentExclude,
		Banner:         `(function (module, require, __export, __reExport, __toCommonJS, __toESM, __lean) { "use strict";`,
		Footer:         footer,
	})
	if len(result.Errors) > 0 {
		return nil, syntaxError(name, result.Errors[0])
	}
	code := exportHelper.ReplaceAllStringFunc(string(result.Code), blanked)
	module := &Module{Name: name, source: string(source), constants: map[string]bool{}}
	if module.program, err = module.compile(module.withShortcuts(code), result.Map); err != nil {
		return nil, err
	}
	for _, match := range topLevelConstant.FindAllStringSubmatch(code, -1) {
		module.constants[match[1]] = true
	}
	module.findImports(code)
	return module, nil
}

func (m *Module) findImports(code string) {
	specifiers := map[string]string{}
	for _, match := range staticImport.FindAllStringSubmatch(code, -1) {
		m.imports, specifiers[match[1]] = append(m.imports, match[2]), match[2]
	}
	m.uses = map[string][]string{}
	for _, match := range importedName.FindAllStringSubmatch(code, -1) {
		if from, name := specifiers[match[1]], match[2]; !slices.Contains(m.uses[from], name) {
			m.uses[from] = append(m.uses[from], name)
		}
	}
}

var loaders = map[string]api.Loader{".js": api.LoaderJS, ".mjs": api.LoaderJS, ".ts": api.LoaderTS, ".mts": api.LoaderTS}

// NoFiles keeps the parser from reading the file that a sourceMappingURL comment names.
var NoFiles = parser.WithSourceMapLoader(func(string) ([]byte, error) { return nil, nil })

// compile takes the source map apart from the code, which a program keeps for as long as it lives.
func (m *Module) compile(code string, sourceMap []byte) (*goja.Program, error) {
	name := m.Name
	withMap := parser.WithSourceMapLoader(func(string) ([]byte, error) { return sourceMap, nil })
	tree, err := parser.ParseFile(nil, name, code+"\n//# sourceMappingURL=map", 0, withMap)
	if err != nil {
		return nil, &Fault{Location: Location{File: name}, Message: err.Error()}
	}
	shareNames(reflect.ValueOf(tree.Body))
	m.makeLean(tree.Body[0].(*ast.ExpressionStatement).Expression.(*ast.FunctionLiteral).Body)
	program, err := goja.CompileAST(tree, true)
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.File != nil {
		position := syntax.File.Position(syntax.Offset)
		return nil, &Fault{Location: Location{name, position.Line, position.Column + 1}, Message: syntax.Message}
	}
	if err != nil {
		return nil, &Fault{Location: Location{File: name}, Message: err.Error()}
	}
	return program, nil
}

func syntaxError(name string, message api.Message) error {
	fault := &Fault{Location: Location{File: name}, Message: message.Text}
	if at := message.Location; at != nil {
		fault.Line, fault.Column = at.Line, at.Column+1
	}
	return fault
}

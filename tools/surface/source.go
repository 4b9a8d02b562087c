package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// literals are names that are written in one place each, where no caller can list them.
var literals = []struct {
	owner, folder string
	pattern       *regexp.Regexp
}{
	{"manifest", "content", regexp.MustCompile(`manifestKeys += \[\]string{(.*)}`)},
	{"metric", "engine/internal/metrics", regexp.MustCompile(`(?:prefix \+ |\w\()"([a-z_]+)",\s+(?:Help: +)?"[A-Z]`)},
	{"metric", "engine", regexp.MustCompile(`Name: +"realmsmith_(\w+)"`)},
	{"metric label", "engine/internal/metrics", regexp.MustCompile(`\[\]string{(".*?")}`)},
	{"route GET", "engine/internal/web", regexp.MustCompile(`"GET (/[^"]+)"`)},
	{"route POST", "engine/internal/web", regexp.MustCompile(`"POST (/[^"]+)"`)},
	{"route DELETE", "engine/internal/web", regexp.MustCompile(`"DELETE (/[^"]+)"`)},
}

// pagesOwn are the routes that only the server's own pages may count on.
var pagesOwn = regexp.MustCompile(`^/(assets|play/content)/`)

func (s surface) addLiterals(repository fs.FS) error {
	for _, literal := range literals {
		err := eachGoFile(repository, literal.folder, func(_, source string) error {
			found := strings.NewReplacer(`"`, "", ",", "").Replace(strings.Join(captures(literal.pattern, source), " "))
			s.add(literal.owner, slices.DeleteFunc(strings.Fields(found), pagesOwn.MatchString)...)
			return nil
		})
		if err != nil {
			return err
		}
		if s[literal.owner] == nil {
			return fmt.Errorf("found no %s in %s; the pattern for it needs to follow the code", literal.owner, literal.folder)
		}
	}
	return nil
}

// addGoNames adds what another Go module could import.
func (s surface) addGoNames(repository fs.FS) error {
	return eachGoFile(repository, ".", func(name, source string) error {
		if strings.Contains("/"+name, "/internal/") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err == nil && file.Name.Name != "main" && ast.FileExports(file) {
			s.addDeclarations("go "+path.Dir(name), file)
		}
		return err
	})
}

// addDeclarations takes a file from which all but the exported names are trimmed.
func (s surface) addDeclarations(owner string, root ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				s.add(owner, node.Name.Name)
			} else if receiver := typeName(node.Recv.List[0].Type); token.IsExported(receiver) {
				s.add(owner+"."+receiver, node.Name.Name)
			}
		case *ast.TypeSpec:
			s.add(owner, node.Name.Name)
			s.addDeclarations(owner+"."+node.Name.Name, node.Type)
		case *ast.ValueSpec:
			s.addIdentifiers(owner, node.Names)
		case *ast.Field:
			if s.addIdentifiers(owner, node.Names); node.Names == nil && token.IsExported(typeName(node.Type)) {
				s.add(owner, typeName(node.Type))
			}
		case *ast.FuncType: // its parameters' names are no promise
		default:
			return true
		}
		return false
	})
}

func (s surface) addIdentifiers(owner string, identifiers []*ast.Ident) {
	for _, identifier := range identifiers {
		s.add(owner, identifier.Name)
	}
}

// typeName drops a star, a package and type parameters.
func typeName(expression ast.Expr) string {
	name, _, _ := strings.Cut(types.ExprString(expression), "[")
	return name[strings.LastIndexAny(name, "*.")+1:]
}

// eachGoFile passes over tests, and folders that are not the project's source.
func eachGoFile(repository fs.FS, folder string, visit func(name, source string) error) error {
	return fs.WalkDir(repository, folder, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != folder && (name[0] == '.' || entry.Name() == "node_modules" || entry.Name() == "testdata"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		return visit(name, string(source))
	})
}

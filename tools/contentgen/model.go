package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"realmsmith/content"
)

// model is the content model's structs with their doc comments.
type model struct {
	// parts are the structs within rows, in the order in which they are first used.
	parts []reflect.Type
	// docs are by "Type" and "Type.Field".
	docs map[string]string
}

func readModel(dir string) (*model, error) {
	m := &model{docs: map[string]string{}}
	for _, kind := range content.Kinds() {
		m.addParts(kind.Type)
	}
	paths, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			return nil, err
		}
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.TYPE {
				m.addDocs(decl)
			}
		}
	}
	return m, nil
}

func (m *model) addParts(t reflect.Type) {
	for _, field := range content.Fields(t) {
		if part := element(field.Type); part.Kind() == reflect.Struct && !slices.Contains(m.parts, part) {
			m.parts = append(m.parts, part)
			m.addParts(part)
		}
	}
}

func (m *model) addDocs(decl *ast.GenDecl) {
	spec := decl.Specs[0].(*ast.TypeSpec)
	m.docs[spec.Name.Name] = oneLine(decl.Doc)
	if fields, ok := spec.Type.(*ast.StructType); ok {
		for _, field := range fields.Fields.List {
			for _, name := range field.Names {
				m.docs[spec.Name.Name+"."+name.Name] = oneLine(field.Doc)
			}
		}
	}
}

func (m *model) fieldDoc(t reflect.Type, field content.Field) string {
	return m.docs[t.Name()+"."+field.GoName]
}

func oneLine(comment *ast.CommentGroup) string {
	return strings.Join(strings.Fields(comment.Text()), " ")
}

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

// element returns the type of a list's elements, and any other type as it is.
func element(t reflect.Type) reflect.Type {
	if isList(t) {
		return t.Elem()
	}
	return t
}

package modules

import (
	"reflect"
	"slices"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"

	"realmsmith/engine/internal/script/lean"
)

// In a module that begins with this directive, the object literals within functions make lean objects:
//
//	{ unit, threat: 0 }  ->  __lean(7, unit, 0)
//
// Those of the top level are made once and may be large tables, so they stay as they are.
const leanDirective, leanHelper = "use lean", "__lean"

func (m *Module) makeLean(body *ast.BlockStatement) {
	if slices.ContainsFunc(body.List, isLeanDirective) {
		m.rewriteLiterals(reflect.ValueOf(body), false)
	}
}

func isLeanDirective(statement ast.Statement) bool {
	if alone, ok := statement.(*ast.ExpressionStatement); ok {
		text, isText := alone.Expression.(*ast.StringLiteral)
		return isText && text.Value == leanDirective
	}
	return false
}

func (m *Module) rewriteLiterals(node reflect.Value, inFunction bool) {
	switch node.Kind() {
	case reflect.Interface:
		m.rewriteLiterals(node.Elem(), inFunction)
		if literal, ok := node.Interface().(*ast.ObjectLiteral); ok && inFunction {
			node.Set(reflect.ValueOf(m.leanCall(literal)))
		}
	case reflect.Pointer:
		switch node.Interface().(type) {
		case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
			inFunction = true
		}
		m.rewriteLiterals(node.Elem(), inFunction)
	case reflect.Slice:
		for i := range node.Len() {
			m.rewriteLiterals(node.Index(i), inFunction)
		}
	case reflect.Struct:
		for _, field := range node.Fields() {
			m.rewriteLiterals(field, inFunction)
		}
	default:
	}
}

// leanCall leaves a literal that has more than names with values, and an empty one, which is usually a dictionary.
func (m *Module) leanCall(literal *ast.ObjectLiteral) ast.Expression {
	var keys []string
	arguments := []ast.Expression{&ast.NumberLiteral{Value: int64(len(m.shapes)), Idx: literal.Idx0()}}
	for _, property := range literal.Value {
		key, value := nameAndValue(property)
		if value == nil || key == "__proto__" || slices.Contains(keys, key) {
			return literal
		}
		keys, arguments = append(keys, key), append(arguments, value)
	}
	if keys == nil {
		return literal
	}
	m.shapes = append(m.shapes, keys)
	return &ast.CallExpression{
		Callee: &ast.Identifier{Name: leanHelper, Idx: literal.Idx0()}, ArgumentList: arguments,
		LeftParenthesis: literal.LeftBrace, RightParenthesis: literal.RightBrace,
	}
}

func nameAndValue(property ast.Property) (string, ast.Expression) {
	switch property := property.(type) {
	case *ast.PropertyShort:
		return property.Name.Name.String(), &property.Name
	case *ast.PropertyKeyed:
		if name, isName := property.Key.(*ast.StringLiteral); isName && !property.Computed && property.Kind == ast.PropertyKindValue {
			return name.Value.String(), property.Value
		}
	}
	return "", nil
}

// leanMaker is what the module's function gets as its leanHelper.
func (m *Module) leanMaker(rt *goja.Runtime) goja.Value {
	if m.shapes == nil {
		return goja.Undefined()
	}
	return rt.ToValue(func(call goja.FunctionCall) goja.Value {
		return lean.New(rt, m.shapes[call.Arguments[0].ToInteger()], call.Arguments[1:])
	})
}

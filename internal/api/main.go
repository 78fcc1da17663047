// Api prints the exported names of the public packages in the current module, one sorted line for
// each, in the manner of Go's api/*.txt. CI compares that with .ci/api.txt.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	list := exec.Command("go", "list", "-deps", "-export", "-f", "{{.ImportPath}}\t{{.Export}}\t{{if not .DepOnly}}{{.Module.Path}}{{end}}", "./...")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		log.Fatal(err)
	}
	compiled := map[string]string{}
	compiler := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var lines []string
	for row := range strings.Lines(string(out)) {
		fields := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		path, module := fields[0], fields[2]
		if compiled[path] = fields[1]; module == "" || fields[1] == "" || strings.Contains(path+"/", "/internal/") {
			continue
		}
		pkg, err := compiler.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		if pkg.Name() == "main" {
			continue
		}
		for _, feature := range features(pkg) {
			lines = append(lines, fmt.Sprintf("pkg %s, %s", strings.TrimPrefix(path, module+"/"), feature))
		}
	}
	slices.Sort(lines)
	fmt.Println(strings.Join(lines, "\n"))
}

// features describes each exported name, field and method of a package.
func features(pkg *types.Package) []string {
	d := describer{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			d.add("const %s %s = %s", name, d.text(object.Type()), object.Val())
		case *types.Var:
			d.add("var %s %s", name, d.text(object.Type()))
		case *types.Func:
			d.add("func %s%s", name, d.signature(object))
		case *types.TypeName:
			d.addType(object)
		}
	}
	return d.lines
}

type describer struct {
	pkg   *types.Package
	lines []string
}

func (d *describer) add(format string, args ...any) {
	d.lines = append(d.lines, fmt.Sprintf(format, args...))
}

func (d *describer) text(t types.Type) string {
	return types.TypeString(t, func(other *types.Package) string {
		if other == d.pkg {
			return ""
		}
		return other.Name()
	})
}

// signature leaves out the names of parameters and results, which no caller depends on.
func (d *describer) signature(f *types.Func) string {
	unnamed := func(tuple *types.Tuple) *types.Tuple {
		var vars []*types.Var
		for v := range tuple.Variables() {
			vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
		}
		return types.NewTuple(vars...)
	}
	s := f.Signature()
	text := strings.TrimPrefix(d.text(types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())), "func")
	if s.TypeParams() == nil {
		return text
	}
	var params []string
	for p := range s.TypeParams().TypeParams() {
		params = append(params, d.text(p)+" "+d.text(p.Constraint()))
	}
	return "[" + strings.Join(params, ", ") + "]" + text
}

func (d *describer) addType(object *types.TypeName) {
	name := d.text(object.Type())
	if alias, ok := object.Type().(*types.Alias); ok {
		d.add("type %s = %s", name, d.text(alias.Rhs()))
		return
	}
	switch t := object.Type().Underlying().(type) {
	case *types.Struct:
		d.add("type %s struct", name)
		for field := range t.Fields() {
			if field.Exported() && field.Embedded() {
				d.add("type %s struct, embedded %s", name, d.text(field.Type()))
			} else if field.Exported() {
				d.add("type %s struct, %s %s", name, field.Name(), d.text(field.Type()))
			}
		}
	case *types.Interface:
		d.add("type %s interface", name)
		for method := range t.Methods() {
			if method.Exported() {
				d.add("type %s interface, %s%s", name, method.Name(), d.signature(method))
			}
		}
	default:
		d.add("type %s %s", name, d.text(t))
	}
	for method := range object.Type().(*types.Named).Methods() {
		if method.Exported() {
			d.add("method (%s) %s%s", d.text(method.Signature().Recv().Type()), method.Name(), d.signature(method))
		}
	}
}

package markov

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/phraseloom/phraseloom/internal/modelfile"
)

// A stateCodec saves a state as its scalar fields, in order. Unlike gob and JSON it keeps unexported
// fields and every byte of a string, and always writes the same bytes.
type stateCodec[S comparable] struct {
	state  S
	fields []reflect.Value // the scalars of state
	shape  string          // their kinds, such as "string, string"
}

func newStateCodec[S comparable]() (*stateCodec[S], error) {
	c := new(stateCodec[S])
	c.fields = appendScalars(nil, reflect.ValueOf(&c.state).Elem())
	kinds := make([]string, len(c.fields))
	for i, field := range c.fields {
		switch {
		case field.CanInt():
			kinds[i] = "int"
		case field.CanUint():
			kinds[i] = "uint"
		case field.CanFloat():
			kinds[i] = "float"
		case field.Kind() == reflect.String || field.Kind() == reflect.Bool:
			kinds[i] = field.Kind().String()
		default:
			return nil, fmt.Errorf("a file cannot hold states of type %v, because of the %v", reflect.TypeFor[S](), field.Kind())
		}
	}
	c.shape = strings.Join(kinds, ", ")
	return c, nil
}

func appendScalars(dst []reflect.Value, v reflect.Value) []reflect.Value {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			dst = appendScalars(dst, v.Field(i))
		}
	case reflect.Array:
		for i := range v.Len() {
			dst = appendScalars(dst, v.Index(i))
		}
	default: // NewAt makes an unexported field settable
		dst = append(dst, reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem())
	}
	return dst
}

func (c *stateCodec[S]) write(e *modelfile.Encoder, state S) {
	c.state = state
	for _, field := range c.fields {
		switch {
		case field.Kind() == reflect.String:
			e.Text(field.String())
		case field.CanInt():
			e.Uint(uint64(field.Int()))
		case field.CanUint():
			e.Uint(field.Uint())
		case field.CanFloat():
			e.Float64(field.Float())
		default:
			e.Uint(uint64(oneIf(field.Bool())))
		}
	}
}

func (c *stateCodec[S]) read(d *modelfile.Decoder) S {
	const overflow = "a state does not fit its type"
	for _, field := range c.fields {
		switch {
		case field.Kind() == reflect.String:
			field.SetString(d.Text())
		case field.CanInt():
			v := int64(d.Uint())
			field.SetInt(v)
			d.Check(field.Int() == v, overflow)
		case field.CanUint():
			v := d.Uint()
			field.SetUint(v)
			d.Check(field.Uint() == v, overflow)
		case field.CanFloat():
			v := d.Float64()
			field.SetFloat(v)
			d.Check(field.Float() == v, overflow)
		default:
			field.SetBool(d.Int(2) == 1)
		}
	}
	return c.state
}

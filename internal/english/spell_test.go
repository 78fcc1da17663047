package english

import "testing"

func TestSpell(t *testing.T) {
	if got, want := Spell("“Don’t,” said the dogs' well-fed owner."), " don't said the dogs well fed owner "; got != want {
		t.Errorf("got %q", got)
	}
}

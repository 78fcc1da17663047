package classify

import "testing"

func TestClassify(t *testing.T) {
	var c Classifier
	if got := c.Classify(Words("anything")); got != "" {
		t.Errorf("with no classes, got %q", got)
	}
	c.Add("sea", Words("The ship left the harbour."))
	c.Add("farm", Words("The cow left the barn, and the hen left the barn too."))
	c.Add("sea", Words("A sail!"))
	for text, want := range map[string]string{"the SAIL of a yacht": "sea", "the hen's barn": "farm", "unheard-of": "sea"} {
		if got := c.Classify(Words(text)); got != want {
			t.Errorf("Classify(%q) = %q, want %q", text, got, want)
		}
	}
}

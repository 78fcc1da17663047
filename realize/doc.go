// Package realize writes correct English from phrases that you build, or from Penn-style trees.
package realize

// Package ranking is only tests. They ask whether a generated corpus ranks opinion extractors as
// corpora labelled by people do.
package ranking

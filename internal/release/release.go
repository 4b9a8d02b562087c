// Package release holds the number that the server reports and that names its archives.
package release

// Number is the release that this source is, or follows.
const Number = "1.0.0"

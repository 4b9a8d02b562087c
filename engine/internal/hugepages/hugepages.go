// Package hugepages has Linux back a busy server's heap with pages of 2 MB. Rules chase pointers all over the heap, and
// on a virtual machine finding a small page can cost as much as reading from it. Go does not ask for them by itself.
package hugepages

package play

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"

	"realmsmith/content"
)

// farthest is beyond the edge of any map, in yards.
const farthest = 20_000

// answer makes a handler of a function whose only failure is a bad request.
func answer(read func(*http.Request) (any, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		result, err := read(r)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		// A reload may change any of it.
		w.Header().Set("Cache-Control", "no-cache")
		_ = json.NewEncoder(w).Encode(result) // fails only if the browser has gone
	})
}

func parseID(text string) (content.ID, error) {
	id, err := strconv.ParseUint(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%q is not an id", text)
	}
	return content.ID(id), nil
}

// coordinates reads a parameter such as at=-9355,-700.
func coordinates(r *http.Request, name string, count int) ([]float32, error) {
	parts := strings.SplitN(r.URL.Query().Get(name), ",", count+1)
	var numbers []float32
	for _, part := range parts {
		if number, err := strconv.ParseFloat(part, 32); err == nil && math.Abs(number) <= farthest {
			numbers = append(numbers, float32(number))
		}
	}
	if len(parts) != count || len(numbers) != count {
		return nil, fmt.Errorf("%s takes %d coordinates on the map, with commas between them", name, count)
	}
	return numbers, nil
}

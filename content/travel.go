package content

// FlightNode is a place that flights leave from. Its number is its bit, from 1, among those that a player knows.
type FlightNode struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name     string   `json:"name" is:"required"`
	Map      ID       `json:"map" ref:"map"`
	Position Position `json:"position" is:"required"`
	// What the Alliance rides from here; 0 if it cannot.
	AllianceMount ID `json:"allianceMount" ref:"creature"`
	// What the Horde rides from here; 0 if it cannot.
	HordeMount ID `json:"hordeMount" ref:"creature"`
}

// FlightPath is a flight in one direction, or the route of a ship.
type FlightPath struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	From   ID          `json:"from" ref:"flight_node"`
	To     ID          `json:"to" ref:"flight_node"`
	Cost   uint32      `json:"cost"`
	Points []PathPoint `json:"points" is:"required"`
}

// PathPoint is a point along a flight path.
type PathPoint struct {
	Position Position `json:"position" is:"required"`
	Map      ID       `json:"map" ref:"map"`
	// How long a ship stops here.
	Wait uint32 `json:"wait"`
	// A ship leaps from here to the next point, as it does wherever the map changes.
	Leaps bool `json:"leaps"`
}

// Location is a place that game masters can go to by name.
type Location struct {
	ID  ID     `json:"id"`
	Key string `json:"key"`

	Name        string   `json:"name" is:"required"`
	Map         ID       `json:"map" ref:"map"`
	Position    Position `json:"position" is:"required"`
	Orientation float32  `json:"orientation"`
}

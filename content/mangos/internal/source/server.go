package source

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/go-sql-driver/mysql"
)

// errBadURL repeats nothing of the URL, in which the password could be anywhere.
var errBadURL = errors.New("a source is neither a file nor a URL of the form mysql://USER:PASSWORD@HOST:PORT/DATABASE, " +
	"to which only ?tls=true, ?tls=skip-verify or ?socket=PATH may be added")

// looksLikeURL also takes what was meant for one, so that no message shows it as a path.
func looksLikeURL(source string) bool {
	credentials, _, hasHost := strings.Cut(source, "@")
	const afterDriveLetter = 1
	return strings.Contains(source, "://") || hasHost && strings.LastIndex(credentials, ":") > afterDriveLetter
}

func serverConfig(address string) (*mysql.Config, error) {
	const dialTimeout = 10 * time.Second
	scheme, rest, _ := strings.Cut(address, "://")
	// People paste passwords without escaping them, so the URL parser does not get to see one.
	at := strings.LastIndex(rest, "@")
	place, err := url.Parse("//" + rest[at+1:])
	if scheme != "mysql" && scheme != "mariadb" || at < 0 || err != nil || len(place.Path) <= len("/") {
		return nil, errBadURL
	}
	config := mysql.NewConfig()
	user, password, _ := strings.Cut(rest[:at], ":")
	config.User, config.Passwd = unescaped(user), cmp.Or(unescaped(password), os.Getenv("MYSQL_PWD"))
	config.Net, config.Addr, config.DBName = "tcp", place.Host, place.Path[1:]
	config.Timeout, config.Logger, config.TLSConfig = dialTimeout, &mysql.NopLogger{}, "preferred"
	config.Params = map[string]string{"time_zone": "'+00:00'"} // As in dumps.
	for name, values := range place.Query() {
		switch value := values[0]; {
		case name == "tls" && (value == "true" || value == "skip-verify"):
			config.TLSConfig = value
		case name == "socket":
			config.Net, config.Addr = "unix", value
		default:
			return nil, errBadURL
		}
	}
	return config, nil
}

func unescaped(text string) string {
	plain, _ := url.PathUnescape(text)
	return cmp.Or(plain, text)
}

// serverTable is the origin of a table on a MySQL or MariaDB server.
type serverTable struct {
	db               *Database
	snapshot         *sql.Tx
	server, spelling string
}

func (db *Database) addServer(address string) error {
	config, err := serverConfig(address)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("mysql://%s@%s/%s", config.User, config.Addr, config.DBName)
	if err := db.connect(name, config); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (db *Database) connect(name string, config *mysql.Config) error {
	connector, err := mysql.NewConnector(config)
	if err != nil {
		return err
	}
	server := sql.OpenDB(connector)
	db.closers = append(db.closers, server.Close)
	snapshot, err := server.BeginTx(db.ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	db.closers = append(db.closers, func() error {
		_ = snapshot.Rollback() // Nothing was written, so nothing is lost if the server has gone.
		return nil
	})
	return db.query(snapshot, "SHOW TABLES", func(values []any) error {
		spelling := Text(values[0])
		return db.borrow(&table{name: spelling, origin: serverTable{db, snapshot, name, spelling}})
	})
}

func (s serverTable) String() string { return s.server }

func (s serverTable) describe(t *table) error {
	return s.db.query(s.snapshot, "SHOW COLUMNS FROM "+quote(s.spelling), func(values []any) error {
		name, mysqlType, inKey, fallback, extra := values[0], values[1], values[3], values[4], values[5]
		c := column{name: strings.ToLower(Text(name)), affinity: affinityOf(Text(mysqlType)), counts: Text(extra) == "auto_increment"}
		if fallback != nil {
			c.fallback = textLiteral(Text(fallback))
		}
		if t.columns = append(t.columns, c); Text(inKey) == "PRI" {
			t.addToPrimaryKey(c.name)
		}
		return nil
	})
}

func (s serverTable) copy(t *table) error {
	if _, err := s.db.exec(t.definition()); err != nil {
		return err
	}
	// Arithmetic turns a BIT column's bytes into their number.
	selected := make([]string, len(t.columns))
	for i, c := range t.columns {
		if selected[i] = quote(c.name); c.affinity == integer {
			selected[i] += " + 0"
		}
	}
	var rows batches
	insert := func() error {
		_, err := s.db.insert("INSERT INTO "+t.address(), rows, "")
		rows = batches{}
		return err
	}
	err := s.db.query(s.snapshot, "SELECT "+strings.Join(selected, ", ")+" FROM "+quote(s.spelling), func(values []any) error {
		for i, value := range values {
			rows.addValue(i, serverLiteral(value, t.columns[i]))
		}
		if rows.endRow(); rows.count == rowsInBatch {
			return insert()
		}
		return nil
	})
	if err != nil {
		return err
	}
	return insert()
}

func serverLiteral(value any, c column) string {
	if short, isFloat := value.(float32); isFloat {
		return strconv.FormatFloat(float64(short), 'g', -1, 32)
	}
	if spelled, isBytes := value.([]byte); isBytes && c.affinity == integer {
		return numberLiteral(string(spelled))
	}
	return literal(value)
}

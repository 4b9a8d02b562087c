package mangos_test

import (
	"database/sql"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// mariaDB is a server of the test's own, on loopback.
type mariaDB struct{ address, socket string }

// serverPassword has what a URL would want escaped.
const serverPassword = "p@ss/w:rd#1"

func startMariaDB(t *testing.T) *mariaDB {
	t.Helper()
	t.Setenv("PATH", os.Getenv("PATH")+string(os.PathListSeparator)+"/usr/sbin")
	if _, err := exec.LookPath("mariadbd"); err != nil && os.Getenv("CI") != "" {
		t.Fatal("CI must install mariadb-server")
	} else if err != nil {
		t.Log("skipped: install mariadb-server to test imports from a server, and from the SQLite files converted from it")
		return nil
	}
	me, err := user.Current()
	must(t, err)
	dir := t.TempDir()
	m := &mariaDB{freeAddress(t), filepath.Join(dir, "s")}
	common := []string{"--no-defaults", "--datadir=" + filepath.Join(dir, "data"), "--user=" + me.Username, "--innodb-log-file-size=16M"}
	run(t, "", "mariadb-install-db", append(common, "--auth-root-authentication-method=normal", "--skip-test-db")...)
	host, port, _ := net.SplitHostPort(m.address)
	log := filepath.Join(dir, "log")
	server := exec.Command("mariadbd", append(common, "--bind-address="+host, "--port="+port, "--socket="+m.socket, "--log-error="+log,
		"--skip-name-resolve", "--debug-no-sync", "--innodb-flush-log-at-trx-commit=0", "--default-time-zone=+00:00")...)
	must(t, server.Start())
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		if _, err := os.Stat(m.socket); err == nil {
			break
		} else if time.Now().After(deadline) {
			t.Fatal(read(t, log))
		}
	}
	m.execute(t, fmt.Sprintf("CREATE USER reader IDENTIFIED BY '%s'; GRANT SELECT ON *.* TO reader", serverPassword))
	return m
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func run(t *testing.T, input, program string, arguments ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, arguments...)
	command.Stdin = strings.NewReader(input)
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", program, err, output[max(len(output)-2000, 0):])
	}
}

func (m *mariaDB) execute(t *testing.T, script string, database ...string) {
	t.Helper()
	run(t, script, "mariadb", append([]string{"--no-defaults", "--socket=" + m.socket, "--user=root", "--default-character-set=utf8mb4"}, database...)...)
}

// load has the server run some dumps, and returns the database's URL.
func (m *mariaDB) load(t *testing.T, database string, dumps []string) string {
	t.Helper()
	m.execute(t, "CREATE DATABASE "+database+" CHARACTER SET utf8mb4")
	for _, path := range dumps {
		m.execute(t, read(t, path), database)
	}
	return fmt.Sprintf("mysql://reader:%s@%s/%s", serverPassword, m.address, database)
}

// convert writes a database out as a careless converter would: every value as text, and every name in capitals.
func (m *mariaDB) convert(t *testing.T, database string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), database+".sqlite")
	from, err := sql.Open("mysql", "root@unix("+m.socket+")/"+database)
	must(t, err)
	to, err := sql.Open("sqlite3", path+"?_sync=OFF")
	must(t, err)
	writing, err := to.Begin()
	must(t, err)
	_, tables := selectAll(t, from, "SHOW TABLES")
	for _, table := range tables {
		name := fmt.Sprintf("`%s`", table[0])
		columns, rows := selectAll(t, from, "SELECT * FROM "+name)
		_, err := writing.Exec(strings.ToUpper("CREATE TABLE " + name + " (`" + strings.Join(columns, "` TEXT, `") + "` TEXT)"))
		must(t, err)
		insert, err := writing.Prepare("INSERT INTO " + name + " VALUES (?" + strings.Repeat(", ?", len(columns)-1) + ")")
		must(t, err)
		for _, row := range rows {
			_, err := insert.Exec(row...)
			must(t, err)
		}
	}
	must(t, errors.Join(writing.Commit(), to.Close(), from.Close()))
	return path
}

// selectAll prepares its query, since the server otherwise rounds floats.
func selectAll(t *testing.T, db *sql.DB, query string) (columns []string, all [][]any) {
	t.Helper()
	statement, err := db.Prepare(query)
	must(t, err)
	defer statement.Close()
	rows, err := statement.Query()
	must(t, err)
	defer rows.Close()
	columns, err = rows.Columns()
	must(t, err)
	values, targets := make([]sql.NullString, len(columns)), make([]any, len(columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for rows.Next() {
		must(t, rows.Scan(targets...))
		row := make([]any, len(values))
		for i, value := range values {
			if value.Valid {
				row[i] = value.String
			}
		}
		all = append(all, row)
	}
	must(t, rows.Err())
	return columns, all
}

package content

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"realmsmith/content/internal/tomlfile"
)

// notData matches notes, and what editors and file managers leave beside the files being edited.
var notData = regexp.MustCompile(`(?i)(~|#|___|\.(sw.|crswap|bak|orig|md)|\.te?mp\b.*|^thumbs\.db|^desktop\.ini)$`)

func isHidden(name string) bool { return strings.HasPrefix(name, ".") }

// CheckSyntax reports the first data file that is not TOML.
func (p *Pack) CheckSyntax() error {
	_, err := p.readData()
	return err
}

// readData parses every file under the pack's data folder, in order of path.
func (p *Pack) readData() ([]*tomlfile.File, error) {
	root, err := p.topLevel("data")
	if root == "" {
		return nil, err
	}
	var files []*tomlfile.File
	err = fs.WalkDir(p.Files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", p.fileName(name), err)
		case entry.IsDir() && isHidden(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || isHidden(entry.Name()) || notData.MatchString(entry.Name()):
			return nil
		}
		file, err := tomlfile.Read(p.Files, name, p.fileName(name))
		if err != nil && !strings.EqualFold(path.Ext(name), ".toml") {
			return fmt.Errorf("%w (every file under data/ is read as TOML)", err)
		}
		files = append(files, file)
		return err
	})
	return files, err
}

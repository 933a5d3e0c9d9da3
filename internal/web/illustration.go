package web

import (
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
)

// imagePolicy disarms an SVG that is opened as a page. It has no default-src,
// which would also take away the inline styles that drawing programs write.
const imagePolicy = "sandbox; script-src 'none'; object-src 'none'; frame-src 'none'; connect-src 'none'; " +
	"media-src 'none'; img-src data:; font-src data:; form-action 'none'; frame-ancestors 'none'"

func (h *handler) serveIllustration(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("path")
	mediaType := mime.TypeByExtension(path.Ext(name))
	if !fs.ValidPath(name) || !strings.HasPrefix(mediaType, "image/") {
		http.NotFound(w, r)
		return
	}
	file, err := h.OpenIllustration(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	info, err := file.Stat()
	content, seekable := file.(io.ReadSeeker)
	if err != nil || !info.Mode().IsRegular() || !seekable {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Security-Policy", imagePolicy)
	http.ServeContent(w, r, "", info.ModTime(), content)
}

#!/bin/sh
# Put argdesk in this user's application menu, and let it open .argdesk files. The app stays in this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -Dm644 "$here/argdesk.svg" "$data/icons/hicolor/scalable/apps/argdesk.svg"
install -Dm644 "$here/argdesk-mime.xml" "$data/mime/packages/argdesk.xml"
mkdir -p "$data/applications"
{
  grep -v '^Exec=' "$here/argdesk.desktop"
  printf 'Exec="%s/argdesk" %%f\n' "$here"
} >"$data/applications/argdesk.desktop"

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "argdesk is in your application menu."

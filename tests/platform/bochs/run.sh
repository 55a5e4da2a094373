#!/usr/bin/env bash
# run.sh PROGRAM ARGUMENT: prints what a static program prints on an emulated CPU with AVX-512.
# The program's exit status is lost.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
strip -o "$work/program" "$1"
cd "$work"

gcc -c -DPROGRAM='"program"' -DARGUMENT="\"$2\"" "$here/boot.S" -o boot.o
ld -Ttext=0x7C00 --oformat=binary boot.o -o disk.img
# Whole cylinders of 16 heads and 63 sectors.
truncate --size=%$((16 * 63 * 512)) disk.img

# Debian's Bochs starts in its debugger, and exits with 1 even after a clean shutdown.
printf 'continue\nquit\n' >commands
TERM=vt100 timeout --signal=KILL 300 bochs -q -f "$here/bochsrc" -rc commands </dev/null 2>&1 || true
grep -q 'Shutdown port' bochs.log || {
  tail -n 40 bochs.log >&2
  exit 1
}

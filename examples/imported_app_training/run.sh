#!/bin/sh
# From recordings to a trained agent. Usage: run.sh OUT [RECORDINGS]
# With no recordings, it first records a few Meituan episodes to stand in for a real phone's.
set -eu
out=${1:?give a folder to work in}
recordings=${2:-$out/recorded/episodes}

[ $# -gt 1 ] || phoneworld eval meituan --agent solution --task meituan.flip_setting --episodes 6 \
    --screen 360x800 --out "$out/recorded"

phoneworld import-trace "$recordings" --out "$out/app"
phoneworld collect "$out/app" --episodes 12 --screen 90x200 --out "$out/data"
phoneworld train --recipe "$(dirname "$0")/recipe.toml" --out "$out/run" \
    --set "mock.app='$out/app'" --set "sft.data=['$out/data']"
phoneworld eval "$out/app" --agent "$out/run/mixed" --split train --episodes 20 --screen 90x200 --out "$out/eval"

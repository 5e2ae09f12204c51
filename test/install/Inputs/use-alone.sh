#!/bin/sh
# use-alone.sh PREFIX FOLDER...
# Uses the installation in PREFIX while each FOLDER looks empty. It changes
# mounts, so run it under `unshare -rm`.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "$1" "$work/prefix"
shift
mkdir "$work/any folder"
inputs=$(dirname "$0")/../../driver/Inputs
cp "$inputs/hello.pas" "$inputs/Hello.mod" "$work/any folder"
cd "$work/any folder"
for folder in "$@"; do
  [ ! -d "$folder" ] || mount -t tmpfs none "$folder"
done

PATH="$work/prefix/bin:/usr/bin:/bin"
clsc hello.pas && ./hello
clsc Hello.mod && ./Hello
echo 'uses SysUtils; begin WriteLn(IntToHex(48879, 4)) end.' > library.pas
clsc -O0 --target=aarch64 --run library.pas
clsc --emit=cls hello.pas | cls-opt --cls-optimize -o stored.mlir
clsc --run stored.mlir

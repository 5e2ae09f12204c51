#!/bin/sh
# Prints the packages that hold the shared libraries which these files name.
set -eu
readelf --dynamic "$@" | sed -n 's/.*NEEDED.*\[\(.*\)\]/\1/p' | sort -u |
  while read -r library; do
    dpkg-query --search "*/x86_64-linux-gnu/$library" "*/llvm-22/lib/$library" \
      2>/dev/null | cut -d: -f1 | grep -v -e '-dev$'
  done | sort -u

#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

source_folder=${AUTOGRADER_ROOT:-/autograder}/source
if ! command -v make >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends make
fi
# Not every way of unpacking a zip keeps the files' modes.
chmod -R +x "$source_folder/kingfall/scripts"
make -C "$source_folder/kingfall" deps
[[ -e $source_folder/no-csharp ]] || make -C "$source_folder/kingfall" deps-csharp
make -C "$source_folder/kingfall" BUILD=build

#!/bin/sh
# Usage: fetch-sysroot.sh FOLDER ARCHITECTURE PACKAGE...
# Unpacks Debian's packages for another architecture, and all that they depend on, into FOLDER.
# apt checks their signatures. It gets a state of its own, so that nothing outside FOLDER changes.
set -eu

folder=$1 architecture=$2
shift 2
mkdir -p "${folder%/*}"
work=$(mktemp -d "$folder.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache/archives/partial parts root
touch status

# Only the distribution's own archives are sure to have every architecture.
for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
    [ ! -f "$file" ] || cp "$file" parts
done

apt() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$work/parts" \
        -o Dir::State="$work" -o Dir::State::lists="$work/lists" \
        -o Dir::State::status="$work/status" -o Dir::Cache="$work/cache" \
        -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=true "$@"
}

echo "Fetching for $architecture: $*"
apt update
apt install --download-only --no-install-recommends "$@" >/dev/null
for package in cache/archives/*.deb; do
    dpkg-deb -x "$package" root
done

# An absolute link would lead out of the folder.
find root -type l -lname '/*' | while read -r link; do
    ln -sfnr "root$(readlink "$link")" "$link"
done
mv -T root "$folder" || [ -d "$folder" ]

#!/usr/bin/env bash
# Usage: installed_test.sh BUILD VERSION
# Installs the engine and the library, moves them, and runs the manual's examples against them.
# shellcheck source=tests/library/manual.sh
source "$(dirname "$0")/manual.sh"
build=$1 version=$2

# Folder by folder, as installing the whole would overwrite the build's install_manifest.txt.
for folder in protocol/cli protocol/capi; do
  cmake --install "$build/$folder" --prefix "$work/first" >/dev/null
done
mv first prefix
libdir=$(dirname "$(find "$work/prefix" -name "libamazons.so.$version")")

readelf -d "$libdir/libamazons.so" >dynamic.txt
grep -qF "soname: [libamazons.so.${version%%.*}]" dynamic.txt || fail 'The soname is wrong.'
if grep -i boost dynamic.txt; then fail 'The library needs Boost.'; fi
diff <(nm -D --defined-only "$libdir/libamazons.so" | awk '{ print $3 }' | sort) \
  <(sed -n 's/^AMAZONS_API .*\(amazons_[a-z_]*\)(.*/\1/p' prefix/include/amazons/amazons.h | sort)

example python >example.py
PATH=$work/prefix/bin:$PATH expect_python_example python3 -I example.py

example c >example.c
export PKG_CONFIG_PATH=$libdir/pkgconfig
expect "$version" pkg-config --modversion amazons
read -ra flags < <(pkg-config --cflags --libs amazons)
cc -std=c99 -Wall -Wextra -Wpedantic -Werror example.c "${flags[@]}" -o example
LD_LIBRARY_PATH=$libdir expect_c_example ./example

example cmake 1 >CMakeLists.txt
cmake -S . -B build -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build build
expect_c_example build/example

# Prints "LIBRARY SYMBOL" for what some shared libraries export. Each library contains those named
# before it, whose symbols are not repeated.
for library; do
    nm -D --defined-only "$library" | sed "s/.* /$(basename "$library" .so) /"
done | awk '!seen[$2]++' | LC_ALL=C sort

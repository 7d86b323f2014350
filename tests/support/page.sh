# For tests that run the commands in a page of docs/.

# code_in PAGE HEADING LANGUAGE prints those code blocks of the section whose heading starts so.
code_in() {
    awk -v heading="## $2" -v opening="\`\`\`$3" '
        /^## / { is_wanted = index($0, heading) == 1 }
        /^```/ { is_inside = is_wanted && $0 == opening; next }
        is_inside' "$ROOT/docs/$1"
}

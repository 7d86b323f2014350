# Sourced after common.sh.

# generate_corpus DIR generates each well-formed shared schema under a prefix of its own, so that
# one run of a compiler can check them all.
generate_corpus() {
    local number=0 schema
    mkdir "$1"
    for schema in "$SHARED"/schemas/{manifests,mof,eventsource}/*; do
        number=$((number + 1))
        if etwgen generate --writers --prefix "s${number}_" -o "$1.$number" "$schema" 2>faults; then
            mv "$1.$number"/* "$1"
        else
            expect_in faults "ill-formed XML"
            basename "$schema" >>ill-formed
        fi
    done
    expect_equal "$(xargs <ill-formed)" \
        "ese--Microsoft-ETW-ESE.mc msdocs--defining-event-data-templates.man"
}

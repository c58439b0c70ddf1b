# shellcheck shell=bash
# Source it after test.sh.
# shellcheck disable=SC2154

# valid SCHEMA FILE... leaves its complaints in errors.txt.
valid() {
    local schema=$1 files=("${@:2}")
    /usr/bin/jsonschema --base-uri "file://$root/schemas/" "${files[@]/#/--instance=}" "$root/schemas/$schema.json" 2>errors.txt
}

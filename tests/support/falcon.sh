# shellcheck shell=bash
# Builds small demos for the Falcon. Sourced after test.sh.

# falcon_make ARGUMENT...: builds parts from the sources in this folder.
falcon_make() {
    make -s -f "$(make-step home)/trackmill.mk" MACHINE=Falcon "$@"
}

# falcon_layout PART...: writes layout.json. Each argument holds the keys of a part; they are called
# p1, p2 and so on, and last for $part_frames unless they say otherwise. $layout_keys go in as well.
falcon_layout() {
    printf '{%s}\n' "$@" | jq -s --argjson frames "${part_frames:-50}" \
        "{${layout_keys:-} machine: \"Falcon\",
          parts: [to_entries[] | {id: \"p\(.key + 1)\", duration: \$frames} + .value]}" >layout.json
}
